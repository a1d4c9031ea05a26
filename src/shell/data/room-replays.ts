// The replays of runs that were copied from the class. They are fetched when wanted, and last as long as the page.

import { oneAtATime } from '../../core/queue.ts';
import { MAX_REPLAYS_A_REQUEST } from '../../protocol/progress.ts';
import type { StoredRun } from './records.ts';
import { ask, withKey } from './server.ts';

/** Keeps even an export of a whole class within the server's rate limit. */
const PAUSE_MS = 60;

const fetched = new Map<string, string>();
const inTurn = oneAtATime();

/** Whatever goes through a player's games takes them in order of time, so the nearest come along. */
async function fetchAround(run: StoredRun, all: readonly StoredRun[], playerKey: string | undefined): Promise<void> {
  if (fetched.has(run.id)) return;
  const distance = ({ finishedAt }: StoredRun): number => Math.abs(finishedAt - run.finishedAt);
  const others = all
    .filter(({ isCopy, player, game }) => isCopy && player === run.player && game === run.game)
    .filter(({ id }) => id !== run.id && !fetched.has(id))
    .sort((a, b) => distance(a) - distance(b));
  const wanted = [run, ...others].slice(0, MAX_REPLAYS_A_REQUEST);
  const query = { keys: wanted.map(({ key }) => key).join() };
  if (fetched.size > 0) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  const { replays } = await ask('GET /api/progress/replays', { query, ...withKey(playerKey) });
  for (const [at, { id }] of wanted.slice(0, replays.length).entries()) fetched.set(id, replays[at] ?? '');
}

/** Undefined if the class has not kept it. Throws if the class cannot be asked. */
export async function replayOfCopy(...request: Parameters<typeof fetchAround>): Promise<string | undefined> {
  await inTurn(() => fetchAround(...request));
  return fetched.get(request[0].id) || undefined;
}
