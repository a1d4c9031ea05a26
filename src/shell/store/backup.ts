import * as v from 'valibot';
import { InputError } from '../../core/input-error.ts';
import { cleanName, nameProblem } from '../../core/names.ts';
import { missingRows } from '../../core/ranking.ts';
import { decodeLines } from '../../scorefile/decode.ts';
import { readFile } from '../files.ts';
import { player, setPlayer } from '../player.ts';
import { settings } from '../settings.ts';
import { isOutOfSpace, write } from './database.ts';
import { deliver } from './outbox.ts';
import { KeptRunSchema, RowSchema } from './records.ts';
import { fileRows, loadRuns, replayOfRun, runs } from './runs.ts';
import { hasServer } from './server.ts';

const FORMAT = 'study-break-export';
const VERSION = 1;
const MAX_BYTES = 100_000_000;

const name = v.pipe(
  v.string(),
  v.transform(cleanName),
  v.check((cleaned) => !nameProblem(cleaned)),
);
const Header = v.object({ format: v.literal(FORMAT), version: v.number() });
const Export = v.object({
  player: v.union([v.literal(''), name]),
  settings: v.record(v.string(), v.unknown()),
  runs: v.array(v.object({ ...v.omit(KeptRunSchema, ['unsent']).entries, name, replay: v.optional(v.string()) })),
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
  return JSON.stringify({ format: FORMAT, version: VERSION, ...contents }, null, 1);
}

async function readExport(file: File): Promise<v.InferOutput<typeof Export>> {
  const text = decodeLines(await readFile(file, MAX_BYTES)).join('\n');
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    if (text.includes(FORMAT)) throw new InputError(`${file.name} is damaged or cut off.`);
  }
  if (!v.is(Header, data)) throw new InputError(`${file.name} is not a Study Break export.`);
  if (data.version !== VERSION) throw new InputError(`${file.name} was made by a newer version of Study Break.`);
  const parsed = v.safeParse(Export, data, { abortEarly: true });
  if (!parsed.success) throw new InputError(`${file.name} is damaged at ${v.getDotPath(parsed.issues[0])}.`);
  return parsed.output;
}

/** Adds what this device lacks, all at once or not at all, and returns how many scores that was. */
export async function importEverything(file: File): Promise<number> {
  const contents = await readExport(file);
  const added = await write(async (writing) => {
    const [runStore, rowStore] = [writing.objectStore('runs'), writing.objectStore('fileRows')];
    const held = new Set((await runStore.getAll()).filter((run) => v.is(KeptRunSchema, run)).map(({ id }) => id));
    const newRuns = contents.runs.filter(({ id }) => !held.has(id));
    const newRows = missingRows(
      (await rowStore.getAll()).filter((row) => v.is(RowSchema, row)),
      contents.fileRows,
    );
    for (const { replay, ...run } of newRuns) {
      await runStore.put({ ...run, unsent: hasServer && replay !== undefined });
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
