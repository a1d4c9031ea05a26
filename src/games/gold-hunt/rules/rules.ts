import { between, createRandom, type Random } from '../../../core/random.ts';
import type { Rules } from '../../../core/rules.ts';
import { CELLS, type Clue, clueAt, cluesOf } from './grid.ts';
import { GOLD_HUNT } from './mode.ts';

export const ROUNDS = 5;
/** Every lower action clicks that cell. */
export const NEXT_ROUND = CELLS;

export interface Hunt {
  random: Random;
  round: number;
  gold: number;
  /** This round's clicks, in order. */
  revealed: number[];
  clicks: number;
}

export interface HuntView {
  round: number;
  clicks: number;
  /** This round's, in the order they were earned. */
  clues: [cell: number, clue: Clue][];
}

export type HuntCue = { type: 'reveal'; cell: number; clue: Clue } | { type: 'round' };

export const isFound = (hunt: Hunt): boolean => hunt.revealed.at(-1) === hunt.gold;

/** Where this round's gold is, once it has been found. */
export const goldIn = ({ clues }: HuntView): number | undefined => clues.find(([, clue]) => clue === 'gold')?.[0];

function nextRound(hunt: Hunt): HuntCue[] {
  hunt.round++;
  hunt.gold = between(hunt.random, 0, CELLS - 1);
  hunt.revealed = [];
  return [{ type: 'round' }];
}

export const goldHunt: Rules<Hunt, HuntCue, HuntView> = {
  ...GOLD_HUNT,
  version: 1,
  goal: 4,

  start(seed) {
    const hunt: Hunt = { random: createRandom(seed), round: 0, gold: 0, revealed: [], clicks: 0 };
    nextRound(hunt);
    return hunt;
  },

  act(hunt, action) {
    if (isFound(hunt)) return action === NEXT_ROUND ? nextRound(hunt) : null;
    if (action >= CELLS || hunt.revealed.includes(action)) return null;
    hunt.revealed.push(action);
    hunt.clicks++;
    return [{ type: 'reveal', cell: action, clue: clueAt(action, hunt.gold) }];
  },

  view: ({ round, clicks, revealed, gold }) => ({ round, clicks, clues: [...cluesOf(revealed, gold)] }),
  score: (hunt) => hunt.clicks,
  isOver: (hunt) => hunt.round === ROUNDS && isFound(hunt),
  progress: (hunt) => hunt.round - (isFound(hunt) ? 0 : 1),
};

export const goldHuntVersions = [goldHunt];
