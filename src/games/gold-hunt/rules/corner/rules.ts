import { sum } from '../../../../core/numbers.ts';
import type { Seed } from '../../../../core/random.ts';
import type { ModeFacts, Rules } from '../../../../core/rules.ts';
import type { Clue } from '../grid.ts';
import { CORNER_THE_GOLD } from '../mode.ts';
import { makePuzzle, type Puzzle, type Recipe, solverFor } from './puzzle.ts';
import type { PlaceSet } from './solver.ts';

/** Every lower action clicks that cell: its row times the board's size, plus its column. */
export const NEXT_PUZZLE = 81;

export interface Chase {
  seed: Seed;
  /** From 1. */
  round: number;
  puzzle: Puzzle;
  left: PlaceSet;
  clues: [cell: number, clue: Clue][];
  /** The clicks over par of each puzzle that is finished. */
  results: number[];
}

export interface CornerView extends Puzzle {
  round: number;
  rounds: number;
  /** The places that the clues still allow. */
  possible: number[];
  /** This puzzle's, in the order they were earned. */
  clues: [cell: number, clue: Clue][];
  /** In this puzzle. */
  clicks: number;
  results: number[];
}

export type CornerCue = { type: 'reveal'; cell: number; clue: Clue } | { type: 'round' };
export type CornerRules = Rules<Chase, CornerCue, CornerView>;

export const isCornered = ({ clues }: Pick<Chase, 'clues'>): boolean => clues.at(-1)?.[1] === 'gold';

/** The rules of a game of so many puzzles, one after another. */
export function cornerRules(
  facts: ModeFacts,
  rounds: number,
  puzzleAt: (seed: Seed, round: number) => Puzzle,
): CornerRules {
  function open(seed: Seed, round: number): Omit<Chase, 'results'> {
    const puzzle = puzzleAt(seed, round);
    return { seed, round, puzzle, left: solverFor(puzzle).all, clues: [] };
  }

  return {
    ...facts,
    version: 1,
    goal: Math.min(4, rounds),
    start: (seed) => ({ ...open(seed, 1), results: [] }),

    act(chase, action) {
      const { puzzle, clues } = chase;
      if (isCornered(chase)) {
        if (action !== NEXT_PUZZLE) return null;
        Object.assign(chase, open(chase.seed, chase.round + 1));
        return [{ type: 'round' }];
      }
      if (action >= puzzle.size * puzzle.size || clues.some(([cell]) => cell === action)) return null;
      const { clue, left } = solverFor(puzzle).answer(chase.left, action);
      chase.left = left;
      clues.push([action, clue]);
      if (clue === 'gold') chase.results.push(clues.length - puzzle.par);
      return [{ type: 'reveal', cell: action, clue }];
    },

    view: ({ round, puzzle, left, clues, results }) => ({
      ...puzzle,
      round,
      rounds,
      possible: solverFor(puzzle).cellsIn(left),
      clues: [...clues],
      clicks: clues.length,
      results: [...results],
    }),
    score: (chase) => sum(chase.results) + (isCornered(chase) ? 0 : Math.max(0, chase.clues.length - chase.puzzle.par)),
    isOver: ({ results }) => results.length === rounds,
    progress: ({ results }) => results.length,
  };
}

export const SET: readonly Recipe[] = [
  { size: 5, places: 6, par: 3 },
  { size: 6, places: 9, par: 3 },
  { size: 7, places: 12, par: 4 },
  { size: 8, places: 16, par: 4 },
  { size: 9, places: 20, par: 5 },
];

export const cornerTheGold = cornerRules(CORNER_THE_GOLD, SET.length, (seed, round) =>
  makePuzzle(seed, round - 1, SET[round - 1] as Recipe),
);

export const cornerVersions = [cornerTheGold];
