// `kill -9` amid a class's writes, and amid restores.

import { deepEqual, equal, ok } from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { range } from '../../src/core/numbers.ts';
import { between, createRandom } from '../../src/core/random.ts';
import { ALL_SERIES, CLASS_WRITES, expectStored, openClass } from './class-writes.ts';
import { askAsHost, backupOf, csvOf, isReceipt, linesIn, played, restore, send } from './client.ts';
import { inTempFolder, launch, type Server, serveArgs } from './command.ts';

const MOST_WRITES_A_LIFE = 16;

const expectNoTrouble = async (server: Server): Promise<void> =>
  deepEqual((await askAsHost(server, 'GET /api/host')).troubles, []);

/** Only the kill may cut a request off. */
function unlessKilled(server: Server, error: unknown): void {
  if (!server.child.killed || !(error instanceof TypeError)) throw error;
}

/** Every kind is written at once, and the host's link changed. What was not acknowledged is sent to the next server. */
export function classKills(command: string, rounds: number): Promise<string> {
  return inTempFolder(async (data) => {
    const random = createRandom(1);
    const counts = new Map<string, number>();
    const acknowledged = (kind: string): number => counts.get(kind) ?? 1;
    const endedLinks: string[] = [];
    let server = await launch(serveArgs(command, data));
    try {
      const schoolOn = await openClass(server);
      for (const _ of range(rounds)) {
        let left = between(random, 1, MOST_WRITES_A_LIFE);
        const writers = ALL_SERIES.map(async ([kind, series]) => {
          while (left > 0) {
            await series.send(schoolOn(server), acknowledged(kind) + 1);
            counts.set(kind, acknowledged(kind) + 1);
            if (--left === 0) server.child.kill('SIGKILL');
          }
        });
        async function changeLinks(): Promise<void> {
          while (left > 0) {
            const { secret } = await askAsHost(server, 'POST /api/host/link');
            endedLinks.push(server.secret);
            server.secret = secret;
          }
        }
        await Promise.all(
          [...writers, changeLinks()].map((work) => work.catch((error) => unlessKilled(server, error))),
        );
        await server.kill();
        server = await launch(serveArgs(command, data));
        ok(!endedLinks.includes(server.secret), "A host's link that was ended works again.");
        await expectNoTrouble(server);
        await expectStored(schoolOn(server), acknowledged, true);
      }
      for (const [kind, series] of ALL_SERIES) await series.send(schoolOn(server), acknowledged(kind) + 1);
      await expectStored(schoolOn(server), (kind) => acknowledged(kind) + 1);
      const kinds = ALL_SERIES.map(([kind]) => `${kind} ${acknowledged(kind) + 1}`);
      return `${rounds} kills and ${endedLinks.length} new links; each write is there once: ${kinds.join(', ')}`;
    } finally {
      await server.kill();
    }
  });
}

/** Two rooms are restored together. Both must be as they were or as the backup has them, with what it replaced kept. */
export function restoreKills(command: string, rounds: number): Promise<string> {
  return inTempFolder(async (data) => {
    const random = createRandom(1);
    const listing = CLASS_WRITES['class list'];
    let server = await launch(serveArgs(command, data));
    try {
      const schoolOn = await openClass(server);
      const state = async (): Promise<string> =>
        JSON.stringify([await csvOf(server), linesIn(data), await listing.stored(schoolOn(server))]);
      async function write(number: number): Promise<string> {
        ok(isReceipt(await send(server, played(4 * number))));
        await listing.send(schoolOn(server), number);
        return state();
      }
      const backedUp = await write(1);
      const zip = await backupOf(server);
      const outcomes = { restored: 0, undone: 0 };
      let wait = 200;
      for (const round of range(rounds)) {
        const before = await write(round + 2);
        const restoring = restore(server, zip).then(Boolean, (error) => unlessKilled(server, error));
        await Promise.race([restoring, setTimeout(wait + between(random, 0, 10))]);
        await server.kill();
        const isAcknowledged = await restoring;
        server = await launch(serveArgs(command, data));
        await expectNoTrouble(server);
        const isRestored = isAcknowledged || (await state()) !== before;
        equal(await state(), isRestored ? backedUp : before);
        outcomes[isRestored ? 'restored' : 'undone']++;
        // This closes in on the moment when the files are moved, on any machine.
        wait *= (1 + 1 / (round + 1)) ** (isRestored ? -1 : 1);
        const kept = await askAsHost(server, 'GET /api/host/kept');
        equal(kept.length, Number(isRestored), 'What a restore replaced is kept, and nothing else.');
        for (const { at } of kept) {
          await askAsHost(server, 'POST /api/host/kept', { body: { type: 'put-back', at } });
          equal(await state(), before);
        }
        for (const { at } of await askAsHost(server, 'GET /api/host/kept'))
          await askAsHost(server, 'POST /api/host/kept', { body: { type: 'delete', at } });
      }
      return `${rounds} kills: ${outcomes.restored} times both rooms were restored and could be put back, and ${outcomes.undone} times neither was`;
    } finally {
      await server.kill();
    }
  });
}
