// Which stickers a player has. Nothing is stored but runs, so earlier games earn them and an export carries them.

import { dayOf } from '../../core/calendar.ts';
import { decodeReplay } from '../../core/playback.ts';
import type { Season } from '../../protocol/season.ts';
import { stickerText } from '../../text/en/menus.ts';
import { findMode, games, modes, type Sticker } from '../data/games.ts';
import type { KeptRun, StoredRun } from '../data/records.ts';
import { replayOfRun, runsOf, runWithId, saveRuns } from '../data/runs.ts';
import art from './art/stickers.svg';
import { medalOf } from './medals.tsx';
import { stickersOf, storyOf } from './sticker.ts';

/** They need not be in a row, so a class that meets once a week gets there. */
const daysIn = (played: readonly StoredRun[]): number =>
  new Set(played.map(({ day, finishedAt }) => day ?? dayOf(finishedAt))).size;

const OF_MATCHES = ['first-match', 'team-player', 'improved', 'regular', 'played-on', 'podium'] as const;

const DRAWN = stickersOf(art, stickerText, [
  { id: 'first-game', hat: 'party', progress: (played) => [played.length, 1] },
  {
    id: 'all-rounder',
    progress: (played) => [modes().filter(({ id }) => played.some(({ game }) => game === id)).length, modes().length],
  },
  { id: 'daily', progress: (played) => [Number(played.some(({ day }) => day)), 1] },
  { id: 'three-days', hat: 'propeller', progress: (played) => [daysIn(played), 3] },
  { id: 'seven-days', progress: (played) => [daysIn(played), 7] },
  {
    id: 'medal-set',
    hat: 'crown',
    progress: (played) => [modes().filter((mode) => medalOf(mode, played) > 0).length, modes().length],
  },
  ...OF_MATCHES.map((id) => ({ id })),
]);
const ARCADE = DRAWN.slice(0, -OF_MATCHES.length);

/** The room works these out, from its matches. */
export const matchStickers = (you: Season['you']): Sticker[] =>
  DRAWN.slice(ARCADE.length).map((sticker) => {
    const { have = 0, need = 1 } = you?.stickers[sticker.id] ?? {};
    return { ...sticker, progress: () => [have, need] };
  });

export async function loadStickers(): Promise<Sticker[]> {
  const own = await Promise.all(games.map((game) => game.loadStickers?.()));
  return [...ARCADE, ...own.flatMap((each) => each?.stickers ?? [])];
}

export function progressOf({ id, progress }: Sticker, played: readonly StoredRun[]): [have: number, need: number] {
  const [have, need] = progress?.(played) ?? [Number(played.some(({ stickers }) => stickers?.includes(id))), 1];
  return [Math.min(have, need), need];
}

export function isEarned(sticker: Sticker, played: readonly StoredRun[]): boolean {
  const [have, need] = progressOf(sticker, played);
  return have === need;
}

async function stickersIn(run: KeptRun, sought: readonly Sticker[]): Promise<string[]> {
  const [text, code] = await Promise.all([replayOfRun(run.id), findMode(run.game)?.load()]);
  try {
    const story = text && code ? storyOf(code.versions, decodeReplay(text)) : [];
    return sought.flatMap(({ id, happensIn }) => (story.length > 0 && happensIn?.(story) ? id : []));
  } catch {
    // A damaged replay earns nothing, and says what is wrong when it is watched.
    return [];
  }
}

const BATCH = 10;

/** Looks through a player's replays that may hold a sticker which they lack, oldest first, and notes what each earns. */
export async function lookThrough(
  player: string | undefined,
  stickers: readonly Sticker[],
  signal: AbortSignal,
): Promise<void> {
  for (const mode of new Set(stickers.map(({ mode }) => mode))) {
    const sought = stickers.filter((sticker) => sticker.mode === mode && sticker.happensIn);
    const unread = runsOf(player).filter((run) => run.game === mode && !run.stickers && run.origin !== 'practice');
    while (unread.length > 0 && !signal.aborted && !sought.every((sticker) => isEarned(sticker, runsOf(player)))) {
      const found = new Map<string, string[]>();
      for (const run of unread.splice(0, BATCH)) found.set(run.id, await stickersIn(run, sought));
      // Each may have been named or sent meanwhile.
      await saveRuns(
        [...found].flatMap(([id, earned]) => {
          const run = runWithId(id);
          return run ? { ...run, stickers: earned } : [];
        }),
      );
    }
  }
}
