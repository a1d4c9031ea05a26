import * as v from 'valibot';
import { readJsonFile } from '../../core/json-file.ts';
import { NameSchema } from '../../core/name-schema.ts';
import { missingRows } from '../../core/ranking.ts';
import { readFile } from '../files.ts';
import { player, setPlayer } from '../player.ts';
import { settings } from '../settings.ts';
import { isOutOfSpace, write } from './database.ts';
import { deliver, isForServer } from './outbox.ts';
import { KeptRunSchema, RowSchema } from './records.ts';
import { fileRows, loadRuns, replayOfRun, runs } from './runs.ts';

const KIND = { format: 'study-break-export', version: 1, what: 'export' };
const MAX_BYTES = 100_000_000;

const Export = v.object({
  player: v.union([v.literal(''), NameSchema]),
  settings: v.record(v.string(), v.unknown()),
  runs: v.array(
    v.object({ ...v.omit(KeptRunSchema, ['unsent']).entries, name: NameSchema, replay: v.optional(v.string()) }),
  ),
  fileRows: v.array(RowSchema),
});

export async function exportEverything(): Promise<string> {
  const withReplays = runs.value.map(async ({ unsent: _, ...run }) => ({ ...run, replay: await replayOfRun(run.id) }));
  const contents: v.InferInput<typeof Export> = {
    player: player.value,
    settings: Object.fromEntries(Object.entries(settings).map(([key, { current }]) => [key, current.value])),
    runs: await Promise.all(withReplays),
    fileRows: [...fileRows.value],
  };
  return JSON.stringify({ format: KIND.format, version: KIND.version, ...contents }, null, 1);
}

/** Adds what this device lacks, all at once or not at all, and returns how many scores that was. */
export async function importEverything(file: File): Promise<number> {
  const contents = readJsonFile(await readFile(file, MAX_BYTES), KIND, Export);
  const added = await write(async (writing) => {
    const [runStore, rowStore] = [writing.objectStore('runs'), writing.objectStore('fileRows')];
    const held = new Set((await runStore.getAll()).filter((run) => v.is(KeptRunSchema, run)).map(({ id }) => id));
    const newRuns = contents.runs.filter(({ id }) => !held.has(id));
    const newRows = missingRows(
      (await rowStore.getAll()).filter((row) => v.is(RowSchema, row)),
      contents.fileRows,
    );
    for (const { replay, ...run } of newRuns) {
      await runStore.put({ ...run, unsent: isForServer(run) && replay !== undefined });
      if (replay) await writing.objectStore('replays').put(replay, run.id);
    }
    await Promise.all(newRows.map((row) => rowStore.add(row)));
    return newRuns.length + newRows.length;
  }).catch((error: unknown) => {
    throw new Error(`Nothing was imported: this browser's storage is ${isOutOfSpace(error) ? 'full' : 'blocked'}.`);
  });

  for (const [key, setting] of Object.entries(settings)) setting.offer(contents.settings[key]);
  if (!player.value && contents.player) setPlayer(contents.player);
  await loadRuns();
  void deliver();
  return added;
}
