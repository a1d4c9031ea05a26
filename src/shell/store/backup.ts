import * as v from 'valibot';
import { messageOf } from '../../core/input-error.ts';
import { readJsonFile } from '../../core/json-file.ts';
import { NameSchema } from '../../core/name-schema.ts';
import { missingRows, type Row } from '../../core/ranking.ts';
import { writeScoreFile } from '../../scorefile/write.ts';
import { readFile } from '../files.ts';
import { findMode, switches } from '../game.ts';
import { notify } from '../notices.ts';
import { player, setPlayer } from '../player.ts';
import { settings } from '../settings.ts';
import { isOutOfSpace, type Writing, write } from './database.ts';
import { deliver, isForServer } from './outbox.ts';
import { isRanked, type KeptRun, KeptRunSchema, RowSchema } from './records.ts';
import type { Remembered } from './remembered.ts';
import { fileRows, loadRuns, replayOfRun, runs } from './runs.ts';
import { postScoreFile } from './score-file.ts';
import { hasServer } from './server.ts';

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

const allSettings = (): [string, Pick<Remembered<unknown>, 'current' | 'offer'>][] => [
  ...Object.entries(settings),
  ...Object.entries(switches()).map(([key, { setting }]): [string, Remembered<boolean>] => [key, setting]),
];

export async function exportEverything(): Promise<string> {
  const withReplays = runs.value.map(async ({ unsent: _, ...run }) => ({ ...run, replay: await replayOfRun(run.id) }));
  const contents: v.InferInput<typeof Export> = {
    player: player.value,
    settings: Object.fromEntries(allSettings().map(([key, { current }]) => [key, current.value])),
    runs: await Promise.all(withReplays),
    fileRows: [...fileRows.value],
  };
  return JSON.stringify({ format: KIND.format, version: KIND.version, ...contents }, null, 1);
}

async function merge(writing: Writing, contents: v.InferOutput<typeof Export>): Promise<number> {
  const [runStore, rowStore] = [writing.objectStore('runs'), writing.objectStore('fileRows')];
  const heldRuns = (await runStore.getAll()).filter((run) => v.is(KeptRunSchema, run));
  const heldRows = (await rowStore.getAll()).filter((row) => v.is(RowSchema, row));
  const ids = new Set(heldRuns.map(({ id }) => id));
  const newRuns = contents.runs.filter(({ id }) => !ids.has(id));
  for (const { replay, ...run } of newRuns) {
    await runStore.put({ ...run, unsent: isForServer(run) && replay !== undefined });
    if (replay) await writing.objectStore('replays').put(replay, run.id);
  }

  // A game that came earlier as a line of scores.txt, and now comes with its replay, is one game.
  const linesOf = (among: readonly Omit<KeptRun, 'unsent'>[]): Row[] =>
    among.filter((run) => findMode(run.game)?.inScoreFile && isRanked(run));
  const rows = missingRows(linesOf(newRuns), heldRows);
  const known = [...rows, ...linesOf(heldRuns.filter(({ id }) => !contents.runs.some((run) => run.id === id)))];
  rows.push(...missingRows(known, contents.fileRows));
  if (rows.length > heldRows.length || newRuns.length > 0) {
    await rowStore.clear();
    await Promise.all(rows.map((row) => rowStore.add(row)));
  }
  return newRuns.length + rows.length - heldRows.length;
}

/** Adds what this device lacks, all at once or not at all, and returns how many scores that was. */
export async function importEverything(file: File): Promise<number> {
  const contents = readJsonFile(await readFile(file, MAX_BYTES), KIND, Export);
  const added = await write((writing) => merge(writing, contents)).catch((error: unknown) => {
    throw new Error(`Nothing was imported: this browser's storage is ${isOutOfSpace(error) ? 'full' : 'blocked'}.`);
  });

  for (const [key, setting] of allSettings()) setting.offer(contents.settings[key]);
  if (!player.value && contents.player) setPlayer(contents.player);
  await loadRuns();
  void deliver();
  if (hasServer && contents.fileRows.length > 0) {
    await postScoreFile(new TextEncoder().encode(writeScoreFile(contents.fileRows))).catch((error: unknown) =>
      notify('import', `The lines of scores.txt in that export are kept on this device only. ${messageOf(error)}`),
    );
  }
  return added;
}
