import { between, createRandom, type Random } from '../../../core/random.ts';
import type { Rules } from '../../../core/rules.ts';
import { CELLS, type Clue, clueAt } from './grid.ts';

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

export type HuntCue = { type: 'reveal'; cell: number; clue: Clue } | { type: 'round' };

export const isFound = (hunt: Hunt): boolean => hunt.revealed.at(-1) === hunt.gold;

function nextRound(hunt: Hunt): HuntCue[] {
  hunt.round++;
  hunt.gold = between(hunt.random, 0, CELLS - 1);
  hunt.revealed = [];
  return [{ type: 'round' }];
}

export const goldHunt: Rules<Hunt, HuntCue> = {
  id: 'gold-hunt',
  version: 1,
  title: 'Boiler Gold Hunt',
  best: 'lowest',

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

  score: (hunt) => hunt.clicks,
  isOver: (hunt) => hunt.round === ROUNDS && isFound(hunt),
};
