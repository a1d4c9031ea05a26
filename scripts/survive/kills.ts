import { deepEqual, equal, ok } from 'node:assert/strict';
import { range } from '../../src/core/numbers.ts';
import { between, createRandom } from '../../src/core/random.ts';
import { expectExactly, isReceipt, linesIn, type Played, played, send } from './client.ts';
import { inTempFolder, launch, type Server, serveArgs, withServer } from './command.ts';

const CLIENTS = 8;
const RUNS_A_ROUND = 24;

/** Sends until `receipts` have come, then kills the server amid the others. */
async function sendAndKill(server: Server, unacknowledged: Set<Played>, receipts: number): Promise<void> {
  const queue = [...unacknowledged];
  let left = receipts;
  async function client(): Promise<void> {
    for (let run = queue.shift(); run && left > 0; run = queue.shift()) {
      if (!isReceipt(await send(server, run))) continue;
      unacknowledged.delete(run);
      if (--left === 0) server.child.kill('SIGKILL');
    }
  }
  await Promise.all(range(CLIENTS).map(client)).finally(server.kill);
}

/** `kill -9` during submissions. Whatever was not acknowledged is sent again to the next server. */
export function kills(command: string, rounds: number): Promise<string> {
  return inTempFolder(async (data) => {
    const random = createRandom(1);
    const all: Played[] = [];
    const unacknowledged = new Set<Played>();
    let filedUnacknowledged = 0;
    for (let round = 0; round < rounds; round++) {
      for (let seed = all.length; unacknowledged.size < RUNS_A_ROUND; seed++) {
        const run = played(seed);
        all.push(run);
        unacknowledged.add(run);
      }
      await sendAndKill(
        await launch(serveArgs(command, data)),
        unacknowledged,
        between(random, 1, RUNS_A_ROUND - CLIENTS),
      );
      const lines = linesIn(data);
      const filed = new Set(lines);
      equal(filed.size, lines.length, 'A line is there twice.');
      deepEqual(
        all.filter((run) => run.line && !unacknowledged.has(run) && !filed.has(run.line)),
        [],
      );
      filedUnacknowledged += [...unacknowledged].filter(({ line }) => line && filed.has(line)).length;
    }
    return withServer(serveArgs(command, data), async (server) => {
      for (const run of unacknowledged) {
        const answer = await send(server, run);
        ok(isReceipt(answer), answer.text);
      }
      await expectExactly(server, data, all);
      return `${rounds} kills, ${all.length} runs each there once; ${filedUnacknowledged} times a line was written but its receipt lost`;
    });
  });
}
