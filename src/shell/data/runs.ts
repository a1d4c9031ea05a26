// What the database holds, as signals. A change shows at once, and is stored after.

import { batch, computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { contestOf, oneContest, type Played, type Verdict, verdictOn } from '../../core/counting.ts';
import { generatedName } from '../../core/names.ts';
import { oneAtATime } from '../../core/queue.ts';
import { seedFrom } from '../../core/random.ts';
import { beats, type Row, ranked } from '../../core/ranking.ts';
import { storageText } from '../../text/en.ts';
import { causeOf, database, readAll, write } from './database.ts';
import { factsOf } from './games.ts';
import { dismiss, inform, notify } from './notices.ts';
import { type KeptRun, type Player, PlayerSchema, RowSchema, RunSchema, type StoredRun } from './records.ts';
import { remembered } from './remembered.ts';

export const players = signal<readonly Player[]>([]);
const storedRuns = signal<readonly StoredRun[]>([]);
/** Rows imported from a scores.txt where there is no server to hold them. */
export const fileRows = signal<readonly Row[]>([]);

/** What the database does not have yet, or would not take. */
const unstoredRuns = new Map<string, { run: StoredRun; replay: string | undefined }>();
const unstoredPlayers = new Map<string, Player>();

export const forgetUnstored = (id: string): boolean => unstoredRuns.delete(id);
export const hasUnstoredRuns = (): boolean => unstoredRuns.size > 0;

const playersById = computed(() => new Map(players.value.map((player) => [player.id, player])));

export function playerWithId(id: string): Player | undefined {
  const player = playersById.value.get(id);
  return player?.mergedInto ? playerWithId(player.mergedInto) : player;
}

/** Every run finished on this device or copied from the class, oldest first. */
export const runs = computed((): readonly KeptRun[] =>
  storedRuns.value.map((run) => {
    const { id, name } = playerWithId(run.player) ?? { id: run.player, name: generatedName(seedFrom(run.player)) };
    return { ...run, player: id, name };
  }),
);

export const runsOf = (player: string | undefined): KeptRun[] => runs.value.filter((run) => run.player === player);

export const runWithId = (id: string): KeptRun | undefined => runs.value.find((run) => run.id === id);

export const verdictOf = (run: Played & { game: string }): Verdict => verdictOn(factsOf(run.game), run);

export function bestRun(game: string, player: string | undefined): KeptRun | undefined {
  const mode = factsOf(game);
  const own = runs.value.filter(
    (run) => run.game === game && run.player === player && verdictOf(run).periods.includes('all'),
  );
  return ranked(mode.best, oneContest(mode, own))[0];
}

const latest = <Item extends { id: string }>(items: Item[]): Item[] => [
  ...new Map(items.map((item) => [item.id, item])).values(),
];

function show(saved = storedRuns.peek(), known = players.peek()): void {
  const waiting = [...unstoredRuns.values()].map(({ run }) => run);
  batch(() => {
    players.value = latest([...known, ...unstoredPlayers.values()]);
    storedRuns.value = latest([...saved, ...waiting]).sort((a, b) => a.finishedAt - b.finishedAt);
  });
}

const reportUnsaved = (error: unknown): void => notify('storage', storageText.unsaved[causeOf(error)]);

export async function loadRuns(): Promise<void> {
  try {
    const [rows, saved, known] = await Promise.all([
      readAll('fileRows', RowSchema),
      readAll('runs', RunSchema),
      readAll('players', PlayerSchema),
    ]);
    fileRows.value = rows;
    show(saved, known);
  } catch (error) {
    reportUnsaved(error);
  }
}

/** A page that goes takes its unfinished writes with it, but can still write to Web Storage. */
const leftBehind = remembered(
  'unstored',
  'game',
  v.array(v.object({ run: RunSchema, replay: v.string(), player: v.optional(PlayerSchema) })),
  [],
);

addEventListener('pagehide', () => {
  const own = [...unstoredRuns.values()].flatMap(({ run, replay }) =>
    replay ? { run, replay, player: unstoredPlayers.get(run.player) } : [],
  );
  if (own.length > 0) leftBehind.set([...leftBehind.current.peek(), ...own]);
});

function storeLeftBehind(): void {
  const left = leftBehind.current.peek();
  if (left.length > 0) leftBehind.set([]);
  for (const { run, replay, player } of left) {
    if (player && !playerWithId(player.id)) unstoredPlayers.set(player.id, player);
    if (!runWithId(run.id)) void saveRuns([{ ...run, name: '' }], replay);
  }
}

let firstLoad: Promise<void> | undefined;

/** Reads only the first time. After that, each write here or in another tab keeps them up to date. */
export function runsLoaded(): Promise<void> {
  firstLoad ??= loadRuns().then(storeLeftBehind);
  return firstLoad;
}

/** Throws if the class has it, and cannot be asked. */
export async function replayOfRun(id: string): Promise<string | undefined> {
  const run = runWithId(id);
  if (run?.isCopy)
    return (await import('./room-replays.ts')).replayOfCopy(run, runs.peek(), playerWithId(run.player)?.key);
  const replay: unknown =
    unstoredRuns.get(id)?.replay ??
    (await database()
      .then((db) => db.get('replays', id))
      .catch(() => undefined));
  return typeof replay === 'string' ? replay : undefined;
}

/** Drops the older half of the replays that are neither a best nor on their way to the server. */
async function dropOldReplays(): Promise<boolean> {
  const stored = new Set(await (await database()).getAllKeys('replays'));
  const bests = new Map<string, KeptRun>();
  for (const run of runs.value.filter((each) => verdictOf(each).periods.includes('all'))) {
    const key = `${run.game} ${run.player} ${contestOf(factsOf(run.game), run)}`;
    const best = bests.get(key);
    if (!best || beats(factsOf(run.game).best, run.score, best.score)) bests.set(key, run);
  }
  const kept = new Set(bests.values());
  const spare = runs.value.filter((run) => stored.has(run.id) && !run.unsent && !kept.has(run));
  if (spare.length === 0) return false;
  const oldest = spare.slice(0, Math.ceil(spare.length / 2));
  await write((writing) => Promise.all(oldest.map(({ id }) => writing.objectStore('replays').delete(id))));
  inform('space', storageText.replaysDropped);
  return true;
}

/** Any player who is new or changed goes in with the run, so that no run is ever stored without its own. */
async function store(run?: StoredRun, replay?: string): Promise<void> {
  const changed = [...unstoredPlayers.values()];
  try {
    await write(async (writing) => {
      for (const player of changed) await writing.objectStore('players').put(player);
      if (run) await writing.objectStore('runs').put(run);
      if (run && replay) await writing.objectStore('replays').put(replay, run.id);
    });
    for (const player of changed) if (unstoredPlayers.get(player.id) === player) unstoredPlayers.delete(player.id);
  } catch (error) {
    if (causeOf(error) !== 'full' || !replay) throw error;
    if (await dropOldReplays()) return store(run, replay);
    await store(run);
    throw error;
  }
}

/** Adds a player or changes one. */
export async function savePlayer(player: Player): Promise<void> {
  unstoredPlayers.set(player.id, player);
  show();
  await store().catch(reportUnsaved);
}

let hasAskedToPersist = false;
/** One at a time, so that a replay is written once, and room is made for it once. */
const inTurn = oneAtATime();

async function storeWaiting(id: string): Promise<void> {
  const entry = unstoredRuns.get(id);
  if (!entry) return;
  await store(entry.run, entry.replay);
  const now = unstoredRuns.get(id);
  if (now === entry) unstoredRuns.delete(id);
  else if (now) now.replay = undefined;
  if (unstoredRuns.size === 0) dismiss('storage');
  // Without this a browser may clear the store when it is short of room, and Safari after seven days away.
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** Adds runs or changes them. `replay` is that of a new one. If they cannot be stored the player is told. */
export function saveRuns(changed: readonly KeptRun[], replay?: string): Promise<void> {
  for (const { name: _, ...run } of changed)
    unstoredRuns.set(run.id, { run, replay: replay ?? unstoredRuns.get(run.id)?.replay });
  // With a new run, any that could not be stored before are tried again.
  const ids = replay ? [...unstoredRuns.keys()] : changed.map((run) => run.id);
  for (const id of ids) inTurn(() => storeWaiting(id).catch(reportUnsaved));
  show();
  return inTurn(() => {});
}
