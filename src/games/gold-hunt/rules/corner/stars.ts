// What the rest of the arcade may know of the numbered puzzles without fetching them.

import { CORNER_PUZZLE } from '../mode.ts';

export const PUZZLES = 60;
export const CHAPTER_SIZE = 10;
export const MOST_STARS = 3;

export const starsFor = (overPar: number): number => Math.max(1, MOST_STARS - overPar);

/** The most stars won on each puzzle. A finished one is a run whose seed is the puzzle's number. */
export function starsIn(runs: readonly { game: string; seed: unknown; score: number }[]): Map<unknown, number> {
  const stars = new Map<unknown, number>();
  for (const { game, seed, score } of runs)
    if (game === CORNER_PUZZLE.id) stars.set(seed, Math.max(starsFor(score), stars.get(seed) ?? 0));
  return stars;
}
