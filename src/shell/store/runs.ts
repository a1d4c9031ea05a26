import { signal } from '@preact/signals';
import { type Row, ranked } from '../../core/ranking.ts';
import { findMode } from '../game.ts';
import { notify } from '../notices.ts';
import { database, isOutOfSpace, readAll, write } from './database.ts';
import { isRanked, type KeptRun, KeptRunSchema, RowSchema } from './records.ts';

/** Every run finished on this device, oldest first. */
export const runs = signal<readonly KeptRun[]>([]);
/** Rows imported from a scores.txt where there is no server to hold them. */
export const fileRows = signal<readonly Row[]>([]);

/** What the database does not have yet, or would not take. It lasts as long as the page. */
const unstored = new Map<string, { run: KeptRun; replay: string | undefined }>();

export const hasUnstoredRuns = (): boolean => unstored.size > 0;

function show(stored: readonly KeptRun[]): void {
  const byId = new Map(stored.map((run) => [run.id, run]));
  for (const { run } of unstored.values()) byId.set(run.id, run);
  runs.value = [...byId.values()].sort((a, b) => a.finishedAt - b.finishedAt);
}

export async function loadRuns(): Promise<void> {
  try {
    fileRows.value = await readAll('fileRows', RowSchema);
    show(await readAll('runs', KeptRunSchema));
  } catch (error) {
    reportUnsaved(error);
  }
}

function reportUnsaved(error: unknown): void {
  const cause = isOutOfSpace(error) ? 'full' : 'blocked';
  notify(
    'storage',
    `This browser's storage is ${cause}, so it is not saving scores or replays. They last until you close this page.`,
  );
}

export async function replayOfRun(id: string): Promise<string | undefined> {
  const replay: unknown =
    unstored.get(id)?.replay ??
    (await database()
      .then((db) => db.get('replays', id))
      .catch(() => undefined));
  return typeof replay === 'string' ? replay : undefined;
}

export function bestRun(game: string, name: string, among: readonly KeptRun[] = runs.value): KeptRun | undefined {
  const own = among.filter((run) => run.game === game && run.name === name && isRanked(run));
  return ranked(findMode(game)?.best ?? 'highest', own)[0];
}

/** Drops the older half of the replays that are neither a best nor on their way to the server. */
async function dropOldReplays(): Promise<boolean> {
  const stored = new Set(await (await database()).getAllKeys('replays'));
  const spare = runs.value.filter((run) => stored.has(run.id) && !run.unsent && run !== bestRun(run.game, run.name));
  if (spare.length === 0) return false;
  const oldest = spare.slice(0, Math.ceil(spare.length / 2));
  await write((writing) => Promise.all(oldest.map(({ id }) => writing.objectStore('replays').delete(id))));
  notify(
    'space',
    'Storage was full, so your oldest replays were removed. Every score and each best replay is still here.',
  );
  return true;
}

async function store(run: KeptRun, replay: string | undefined): Promise<void> {
  try {
    await write(async (writing) => {
      await writing.objectStore('runs').put(run);
      if (replay) await writing.objectStore('replays').put(replay, run.id);
    });
  } catch (error) {
    if (!isOutOfSpace(error) || !replay) throw error;
    if (await dropOldReplays()) return store(run, replay);
    await store(run, undefined);
    throw error;
  }
}

/** Adds a run or changes one. It shows at once; if it cannot be stored the player is told. */
export async function saveRun(run: KeptRun, replay = unstored.get(run.id)?.replay): Promise<void> {
  const entry = { run, replay };
  unstored.set(run.id, entry);
  show(runs.peek());
  try {
    await store(run, replay);
    if (unstored.get(run.id) === entry) unstored.delete(run.id);
  } catch (error) {
    reportUnsaved(error);
  }
}
