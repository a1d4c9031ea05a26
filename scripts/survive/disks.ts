import { deepEqual, equal, match, ok, rejects } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../src/core/numbers.ts';
import { ask, expectExactly, isReceipt, linesIn, type Played, played, send } from './client.ts';
import { inTempFolder, type Server, serveArgs, withServer } from './command.ts';

const DISK_BYTES = 4_000_000;
const MOST_RUNS = 200;
const REFUSALS_WANTED = 8;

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

/** Plays until several runs are refused, mends the disk, and delivers those to the same server. */
async function refusedThenDelivered(server: Server, data: string, cause: RegExp, mend: () => void): Promise<string> {
  const [acknowledged, refused]: [Played[], Played[]] = [[], []];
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

/** Without a small disk, a limit on the size of the server's files stands in. */
export function fullDisk(command: string, mayMount: boolean): Promise<string> {
  return onSmallDisk(mayMount, (data, isMounted) =>
    withServer(serveArgs(command, data), async (server) => {
      const filler = join(data, 'filler');
      const limit = (bytes: string): boolean => succeeds('prlimit', `--pid=${server.child.pid}`, `--fsize=${bytes}:`);
      if (isMounted) writeFileSync(filler, Buffer.alloc(DISK_BYTES - 600_000));
      else if (!limit('400000')) return 'skipped: it needs mount or prlimit';
      return refusedThenDelivered(server, data, /disk is full/, () =>
        isMounted ? rmSync(filler) : limit('unlimited'),
      );
    }),
  );
}

export function readOnlyFolder(command: string, mayMount: boolean): Promise<string> {
  return onSmallDisk(mayMount, async (data, isMounted) => {
    const obeysModes = (process.getuid?.() ?? 0) !== 0;
    if (!isMounted && !obeysModes) return 'skipped: it needs mount, or a user other than root';
    const setWritable = (is: boolean): unknown =>
      isMounted ? succeeds('mount', '-o', `remount,${is ? 'rw' : 'ro'}`, data) : chmodSync(data, is ? 0o700 : 0o500);
    setWritable(false);
    return withServer(serveArgs(command, data), (server) =>
      refusedThenDelivered(server, data, /read-only/, () => setWritable(true)),
    );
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
