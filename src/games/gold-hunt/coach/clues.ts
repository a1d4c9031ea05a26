// What a round's clues tell. The board needs this, but not the coach's search.

import { range } from '../../../core/numbers.ts';
import { CELLS, type Clue, clueAt } from '../rules/grid.ts';

export type Clues = readonly (readonly [cell: number, clue: Clue])[];

export const placesFitting = (clues: Clues): number[] =>
  range(CELLS).filter((place) => clues.every(([cell, clue]) => clueAt(cell, place) === clue));

/** How many of these clicks ruled out any place. */
export function usefulClicks(clues: Clues): number {
  let places = range(CELLS);
  return clues.filter(([cell, clue]) => {
    const before = places.length;
    places = places.filter((place) => clueAt(cell, place) === clue);
    return places.length < before || clue === 'gold';
  }).length;
}

/** After this many clicks in one round that told nothing new, a match offers hints. */
const WASTED_CLICKS = 5;
/** Or after this many in all, as when each click is next to the last, and tells very little. */
const LONG_SEARCH = 18;

export const isStuck = (clues: Clues): boolean =>
  clues.length >= LONG_SEARCH || clues.length - usefulClicks(clues) >= WASTED_CLICKS;
