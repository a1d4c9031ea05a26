import { deepEqual, equal, match, ok, rejects, throws } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { unzipSync } from 'fflate';
import { WebSocket } from 'ws';
import { range } from '../../src/core/numbers.ts';
import type { FromServer } from '../../src/protocol/live.ts';
import type { MatchCommand } from '../../src/protocol/match.ts';
import type { ToServer } from '../../src/protocol/to-server.ts';
import { ALL_SERIES, expectStored, openClass } from './class-writes.ts';
import {
  ask,
  askAsHost,
  backupOf,
  expectExactly,
  isReceipt,
  keyFor,
  linesIn,
  type Played,
  played,
  restore,
  send,
} from './client.ts';
import { inTempFolder, type Server, serveArgs, withServer } from './command.ts';
import { until } from './matches.ts';

const DISK_BYTES = 4_000_000;
const SPARE_BYTES = 30_000;
const MOST_RUNS = 200;
const REFUSALS_WANTED = 8;
const NO_FULL = 'skipped: it needs mount or prlimit';
const NO_READ_ONLY = 'skipped: it needs mount, or a user other than root';

function succeeds(program: string, ...args: string[]): boolean {
  try {
    execFileSync(program, args, { stdio: 'ignore' });
    return true;
  } catch {
    return false;
  }
}

/** Tells `work` whether the folder is a small disk of its own, which takes Linux and root. */
function onSmallDisk(mayMount: boolean, work: (data: string, isMounted: boolean) => Promise<string>): Promise<string> {
  return inTempFolder((data) => {
    const isMounted = mayMount && succeeds('mount', '-t', 'tmpfs', '-o', `size=${DISK_BYTES}`, 'tmpfs', data);
    return work(data, isMounted).finally(() => isMounted && succeeds('umount', data));
  });
}

const limitFiles = (server: Server, bytes: string): boolean =>
  succeeds('prlimit', `--pid=${server.child.pid}`, `--fsize=${bytes}:`);

/** Says whether it could. Without a small disk, a limit on the size of the server's files stands in. */
function setFull(server: Server, data: string, isMounted: boolean, is: boolean): boolean {
  if (!isMounted) return limitFiles(server, is ? '0' : 'unlimited');
  if (is) throws(() => writeFileSync(join(data, 'filler'), Buffer.alloc(DISK_BYTES)));
  else rmSync(join(data, 'filler'));
  return true;
}

/** Says whether it could. */
function setWritable(data: string, isMounted: boolean, is: boolean): boolean {
  if (isMounted) return succeeds('mount', '-o', `remount,${is ? 'rw' : 'ro'}`, data);
  const obeysModes = (process.getuid?.() ?? 0) !== 0;
  return obeysModes && succeeds('chmod', '-R', is ? 'u+w' : 'u-w', data);
}

/** Plays until several runs are refused, mends the disk, and delivers those to the same server. */
async function refusedThenDelivered(
  server: Server,
  data: string,
  cause: RegExp,
  mend: () => void,
  before: Played[] = [],
): Promise<string> {
  const acknowledged = [...before];
  const refused: Played[] = [];
  let error = '';
  for (let seed = 0; seed < MOST_RUNS && refused.length < REFUSALS_WANTED; seed++) {
    const run = played(seed);
    const answer = await send(server, run);
    (isReceipt(answer) ? acknowledged : refused).push(run);
    if (isReceipt(answer)) continue;
    equal(answer.status, 503, answer.text);
    error = answer.text;
    match(error, cause);
  }
  ok(refused.length > 0, 'Nothing was refused.');
  const lines = linesIn(data);
  deepEqual(
    acknowledged.filter(({ line }) => line && !lines.includes(line)),
    [],
  );
  equal((await ask(server, 'reader', 'api/boards/gold-hunt')).status, 200);
  mend();
  for (const run of refused) ok(isReceipt(await send(server, run)));
  await expectExactly(server, data, [...acknowledged, ...refused]);
  return `${acknowledged.length} stored, ${refused.length} refused and delivered later: ${error}`;
}

export function fullDisk(command: string, mayMount: boolean): Promise<string> {
  return onSmallDisk(mayMount, (data, isMounted) =>
    withServer(serveArgs(command, data), async (server) => {
      const before = range(5).map((index) => played(MOST_RUNS + index));
      for (const run of before) ok(isReceipt(await send(server, run)));
      if (!setFull(server, data, isMounted, true)) return NO_FULL;
      // A little room, so that it runs out in the middle of a write.
      if (isMounted) truncateSync(join(data, 'filler'), statSync(join(data, 'filler')).size - SPARE_BYTES);
      else limitFiles(server, String(SPARE_BYTES));
      return refusedThenDelivered(server, data, /disk is full/, () => setFull(server, data, isMounted, false), before);
    }),
  );
}

/** A match ends on a full disk, and the host presses Ctrl-C. */
export function matchOnFullDisk(command: string, mayMount: boolean): Promise<string> {
  return onSmallDisk(mayMount, async (data, isMounted) => {
    const matchesIn = (folder: string): Promise<unknown> =>
      withServer(serveArgs(command, folder), async (server) => {
        const past = await askAsHost(server, 'GET /api/host/matches');
        return past.map(({ players }) => players.map(({ name }) => name));
      });
    const isDone = await withServer(serveArgs(command, data), async (server) => {
      if (!isMounted && !limitFiles(server, 'unlimited')) return false;
      await moveInMatch(server);
      setFull(server, data, isMounted, true);
      await askAsHost(server, 'POST /api/host/match', { body: { type: 'end', match: 1 } });
      const troubles = async (): Promise<string> => JSON.stringify(await askAsHost(server, 'GET /api/health'));
      await until('told of the match', async () => (await troubles()).includes('match-not-stored'));

      server.child.kill('SIGINT');
      await until('warned', () => server.output().includes('lose the match'));
      const zip = new Uint8Array(await (await backupOf(server)).arrayBuffer());
      await inTempFolder(async (restored) => {
        for (const [name, bytes] of Object.entries(unzipSync(zip))) writeFileSync(join(restored, name), bytes);
        deepEqual(await matchesIn(restored), [['Maya']]);
      });

      const exited = once(server.child, 'exit');
      setFull(server, data, isMounted, false);
      equal((await exited)[0], 0);
      return true;
    });
    if (!isDone) return NO_FULL;
    deepEqual(await matchesIn(data), [['Maya']]);
    return 'the match was in a backup, and Ctrl-C waited until it was stored';
  });
}

/** Opens a match of Gold Hunt, in which Maya clicks once. */
async function moveInMatch(server: Server): Promise<void> {
  const command = (body: MatchCommand): Promise<unknown> => askAsHost(server, 'POST /api/host/match', { body });
  await command({ type: 'new', mode: 'gold-hunt', format: 'alone' });
  const socket = new WebSocket(`${server.url.replace('http', 'ws')}api/live`);
  const heard: FromServer[] = [];
  const say = (message: ToServer): void => socket.send(JSON.stringify(message));
  socket.on('message', (data) => heard.push(JSON.parse(String(data))));
  await once(socket, 'open');
  say({ type: 'hello', as: 'player', key: keyFor(1), name: 'Maya', avatar: 1 });
  await until('joined', () => heard.some((message) => message.type === 'match' && message.own));
  await command({ type: 'start', match: 1 });
  await until('moved', async () => {
    const game = heard.find((message) => message.type === 'dealt')?.game.id;
    // It is refused until the countdown is over.
    if (game) say({ type: 'moves', game, from: 0, moves: [{ tick: 0, action: 0 }], ticks: 0 });
    await setTimeout(1000);
    return heard.some(({ type }) => type === 'played');
  });
  socket.terminate();
}

export function readOnlyFolder(command: string, mayMount: boolean): Promise<string> {
  return onSmallDisk(mayMount, async (data, isMounted) => {
    if (!setWritable(data, isMounted, false)) return NO_READ_ONLY;
    return withServer(serveArgs(command, data), (server) =>
      refusedThenDelivered(server, data, /read-only/, () => setWritable(data, isMounted, true)),
    );
  });
}

/** A class's writes and a restore are refused, change nothing, and go through once the disk is mended. */
export function classOnBadDisk(command: string, mayMount: boolean, fault: 'full' | 'read-only'): Promise<string> {
  return onSmallDisk(mayMount, async (data, isMounted) => {
    const args = serveArgs(command, data);
    const [schoolOn, zip] = await withServer(
      args,
      async (first) => [await openClass(first), await backupOf(first)] as const,
    );
    if (fault === 'read-only' && !setWritable(data, isMounted, false)) return NO_READ_ONLY;
    const outcome = await withServer(args, async (server) => {
      if (fault === 'full' && !setFull(server, data, isMounted, true)) return NO_FULL;
      const school = schoolOn(server);
      const refusal = fault === 'full' ? /503: .*disk is full/ : /503: .*read-only/;
      for (const [kind, series] of ALL_SERIES) await rejects(series.send(school, 2), refusal, kind);
      await rejects(restore(server, zip), refusal);
      if (fault === 'full') setFull(server, data, isMounted, false);
      else setWritable(data, isMounted, true);
      await expectStored(school, () => 1);
      for (const [, series] of ALL_SERIES) await series.send(school, 2);
      return undefined;
    });
    if (outcome) return outcome;
    await withServer(args, (server) => expectStored(schoolOn(server), () => 2));
    return `a restore and ${ALL_SERIES.length} kinds of write were refused, and each write was stored once when sent again`;
  });
}

export function secondServer(command: string): Promise<string> {
  return inTempFolder((data) =>
    withServer(serveArgs(command, data), async (first) => {
      await rejects(
        withServer(serveArgs(command, data), async () => undefined),
        /Another Study Break server/,
      );
      const runs = range(3).map(played);
      for (const run of runs) await send(first, run);
      await expectExactly(first, data, runs);
      return 'refused, and the first goes on';
    }),
  );
}
