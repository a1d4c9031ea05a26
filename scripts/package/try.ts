// npm run try-package [ARCHIVE]: uses a package as a teacher would. A Windows one on another system runs under Wine.

import { deepEqual, doesNotMatch, equal, match, ok } from 'node:assert/strict';
import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { askAsHost } from '../survive/client.ts';
import { inTempFolder } from '../survive/command.ts';
import { until } from '../survive/matches.ts';
import * as lesson from './lesson.ts';
import { type Host, hostOf, type Opened, ownArchive, type Unpacked, unpackIn } from './unpacked.ts';

const done = (what: string): void => console.log(`${(performance.now() / 1000).toFixed(0).padStart(3)} s  ${what}`);

const doubleClick = (unpacked: Unpacked): Opened =>
  unpacked.open('--port', '0', ...(unpacked.hasBrowser ? [] : ['--no-open']));

async function quit(host: Host, { ended, output }: Opened): Promise<void> {
  await askAsHost(host, 'POST /api/host/quit', { body: {} });
  equal(await ended, 0, output());
}

async function openTwiceAtOnce(unpacked: Unpacked): Promise<[Host, Opened]> {
  const both = [doubleClick(unpacked), doubleClick(unpacked)] as const;
  const [host, other] = await Promise.all([hostOf(both[0]), hostOf(both[1])]);
  deepEqual(other, host);
  const second = await Promise.race(both.map((opened) => opened.ended.then(() => opened)));
  equal(await second.ended, 0, second.output());
  if (unpacked.hasBrowser) {
    await until('opened the browser', () => unpacked.visited().length === 2);
    deepEqual(unpacked.visited(), [host.link, host.link]);
  }
  return [host, second === both[0] ? both[1] : both[0]];
}

async function expectRefusal(unpacked: Unpacked, words: RegExp, ...args: string[]): Promise<void> {
  const { ended, output } = unpacked.open('--no-open', ...args);
  equal(await ended, 1, output());
  match(output(), words);
  doesNotMatch(output(), /\s--\w|\n\s+at /);
}

async function meetAnotherVersion(unpacked: Unpacked): Promise<void> {
  const path = join(unpacked.data, 'running.json');
  const note = readFileSync(path, 'utf8');
  writeFileSync(path, JSON.stringify({ ...JSON.parse(note), release: '1.9.0' }));
  await expectRefusal(unpacked, /Version 1\.9\.0 is still running.*Press Quit/);
  writeFileSync(path, note);
}

async function failToStart(unpacked: Unpacked): Promise<void> {
  writeFileSync(join(unpacked.folder, 'a-file'), '');
  await expectRefusal(unpacked, /cannot save in its data folder/, '--data', 'a-file');
  const other = createServer().listen(0, '127.0.0.1');
  await once(other, 'listening');
  const port = String((other.address() as AddressInfo).port);
  await expectRefusal(unpacked, /no free port/, '--data', 'other', '--port', port).finally(() => other.close());
  if (!unpacked.hasBrowser || !existsSync(join(unpacked.folder, 'study-break'))) return;

  // With no terminal, as after a double click on Linux.
  const seen = unpacked.visited().length;
  const { ended } = unpacked.open('--data', 'a-file');
  await until('opened the browser', () => unpacked.visited().length > seen);
  match(await (await fetch(unpacked.visited()[seen] ?? '')).text(), /<h1>Study Break could not start.*cannot save/);
  equal(await ended, 1);
}

async function tryPackage(unpacked: Unpacked): Promise<void> {
  const inTemp = readdirSync(unpacked.temp);
  lesson.expectHandoutAlone(unpacked);
  match(await lesson.run(unpacked, 'scores'), /No scores yet/);
  const [host] = await openTwiceAtOnce(unpacked);
  await lesson.loadPage(host);
  await lesson.saveScore(host);
  equal(readFileSync(join(unpacked.data, 'scores.txt'), 'utf8'), 'P0,5\n');
  done("opened twice at once, showed one host's page, and saved a score in the user's folder");

  const room = await lesson.fillClass(host);
  await Promise.all([
    lesson.playMatch(room).then(() => done('made a class, and played a match in it')),
    (async () => {
      await lesson.useCommands(unpacked);
      done('ran scores, backup, and a bot in JavaScript');
      await meetAnotherVersion(unpacked);
      await failToStart(unpacked);
      done('said why it could not start: another version, a barred folder, no port');
    })(),
  ]);
  const backup = await lesson.downloadBackup(host);
  await lesson.deleteClass(unpacked, room);
  done('downloaded a backup, and deleted the class');

  await unpacked.kill();
  const again = doubleClick(unpacked);
  const sameHost = await hostOf(again);
  equal(sameHost.secret, host.secret);
  await lesson.expectScore(unpacked);
  await quit(sameHost, again);
  done("came back from a crash with the same host's link, and quit");

  writeFileSync(join(unpacked.data, 'study-break.db'), 'This is no database.'.repeat(100));
  const damaged = doubleClick(unpacked);
  const lastHost = await hostOf(damaged);
  match(damaged.output(), /database is damaged.*Restore/);
  await lesson.restoreBackup(lastHost, backup);
  await quit(lastHost, damaged);
  done('started on a damaged database, said so, and restored the backup');

  ok(!existsSync(join(unpacked.data, 'running.json')));
  deepEqual(readdirSync(unpacked.temp), inTemp);
  done('left nothing in the temp folder');
}

const archive = process.argv[2] ?? ownArchive();
if (!existsSync(archive)) throw new Error(`${archive} does not exist. Make it with npm run package.`);
console.log(`Trying ${archive}`);
await inTempFolder(async (scratch) => {
  const unpacked = unpackIn(scratch, archive);
  await tryPackage(unpacked).finally(unpacked.kill);
});
