import * as v from 'valibot';
import { NameSchema, readJsonFile } from '../../core/files.ts';
import { playersText } from '../../text/en.ts';
import { causeOf, type Writing, write } from './database.ts';
import { download, readFile } from './files.ts';
import { switches } from './games.ts';
import { deliver } from './outbox.ts';
import { chooseName, player, playerName } from './players.ts';
import { playerFinder, RowSchema, RunSchema } from './records.ts';
import type { Remembered } from './remembered.ts';
import { classId, hasServer } from './room.ts';
import { fileRows, loadRuns, players, removeRuns, replayOfRun, runs, verdictOf } from './runs.ts';
import { mergeLines, restoreLines, sendLines } from './score-file.ts';
import { settings } from './settings.ts';

const KIND = { format: 'study-break-export', version: 1, code: 'export' } as const;
const MAX_BYTES = 100_000_000;

/** It knows players by name, since another device has ids of its own. */
const Export = v.object({
  player: v.union([v.literal(''), NameSchema]),
  /** The id of the class that it was made in. Its runs are that class's, and are sent to no other room. */
  class: v.optional(v.string()),
  settings: v.record(v.string(), v.unknown()),
  runs: v.array(
    v.object({ ...v.omit(RunSchema, ['player', 'unsent']).entries, name: NameSchema, replay: v.optional(v.string()) }),
  ),
  fileRows: v.array(RowSchema),
});

const allSettings = (): [string, Pick<Remembered<unknown>, 'current' | 'offer'>][] => [
  ...Object.entries(settings),
  ...Object.entries(switches()).map(([key, { setting }]): [string, Remembered<boolean>] => [key, setting]),
];

export async function exportEverything(): Promise<undefined> {
  const withReplays = runs.value.map(async ({ unsent: _, player: _id, ...run }) => ({
    ...run,
    replay: await replayOfRun(run.id),
  }));
  const contents: v.InferInput<typeof Export> = {
    player: playerName.value,
    class: classId || undefined,
    settings: Object.fromEntries(allSettings().map(([key, { current }]) => [key, current.value])),
    runs: await Promise.all(withReplays),
    fileRows: [...fileRows.value],
  };
  download(
    'study-break-export.json',
    JSON.stringify({ format: KIND.format, version: KIND.version, ...contents }, null, 1),
  );
}

async function merge(writing: Writing, contents: v.InferOutput<typeof Export>): Promise<number> {
  const heldIds = new Set(await writing.objectStore('runs').getAllKeys());
  const newRuns = contents.runs.filter(({ id }) => !heldIds.has(id) && heldIds.add(id));
  const playerNamed = playerFinder(players.value);
  const owners = new Set(newRuns.map(({ name }) => playerNamed(name)));
  const puts = [...owners].map((owner) => writing.objectStore('players').put(owner));
  for (const { replay, name, ...run } of newRuns) {
    const unsent = hasServer && !contents.class && verdictOf(run).goesToRoom && replay !== undefined;
    puts.push(writing.objectStore('runs').put({ ...run, player: playerNamed(name).id, unnamed: false, unsent }));
    if (replay) puts.push(writing.objectStore('replays').put(replay, run.id));
  }
  await Promise.all(puts);
  const exported = new Set(contents.runs.map(({ id }) => id));
  return (
    newRuns.length +
    (await mergeLines(
      writing,
      contents.fileRows,
      newRuns,
      runs.value.filter(({ id }) => !exported.has(id)),
    ))
  );
}

/** Adds what this device lacks, all at once or not at all. There is an `undo` if any scores were added. */
export async function importEverything(file: File): Promise<{ added: number; undo?(): Promise<string> }> {
  const contents = readJsonFile(await readFile(file, MAX_BYTES), KIND, Export);
  const [heldIds, linesBefore] = [new Set(runs.peek().map(({ id }) => id)), fileRows.peek()];
  const added = await write((writing) => merge(writing, contents)).catch((error: unknown) => {
    throw new Error(playersText.notImported[causeOf(error)]);
  });

  for (const [key, setting] of allSettings()) setting.offer(contents.settings[key]);
  await loadRuns();
  if (!player.value && contents.player) chooseName(contents.player);
  void deliver();
  const linesAfter = fileRows.peek();
  const takeBackLines = await sendLines(contents.fileRows);

  async function undo(): Promise<string> {
    const newIds = contents.runs.flatMap(({ id }) => (heldIds.has(id) ? [] : id));
    await removeRuns(newIds, (writing) => restoreLines(writing, linesBefore, linesAfter));
    await takeBackLines();
    return hasServer ? playersText.undoneHere : playersText.undone;
  }
  return { added, undo: added > 0 ? undo : undefined };
}
