// Taking players or their runs off this device. No game's page needs this.

import { type Writing, write } from './database.ts';
import { choosePlayer, player } from './players.ts';
import type { Player } from './records.ts';
import { forgetUnstored, loadRuns, players, playerWithId, runs } from './runs.ts';

/** Takes runs off this device for good, with their replays, and whatever `more` removes. */
export async function removeRuns(ids: readonly string[], more: (writing: Writing) => Promise<unknown>): Promise<void> {
  await write(async (writing) => {
    const stores = [writing.objectStore('runs'), writing.objectStore('replays')];
    await Promise.all(ids.flatMap((id) => stores.map((store) => store.delete(id))));
    await more(writing);
  });
  for (const id of ids) forgetUnstored(id);
  await loadRuns();
}

/** Takes players and their runs off this device, all at once. */
export async function removePlayers(...leavers: Player[]): Promise<undefined> {
  const isLeaving = (id: string | undefined): boolean => leavers.some((leaver) => leaver.id === id);
  const records = players.peek().filter((each) => isLeaving(playerWithId(each.id)?.id));
  if (isLeaving(player.peek()?.id)) choosePlayer(null);
  await removeRuns(
    runs.peek().flatMap((run) => (isLeaving(run.player) ? run.id : [])),
    (writing) => Promise.all(records.map((each) => writing.objectStore('players').delete(each.id))),
  );
}
