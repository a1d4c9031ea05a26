import type { ModeFacts } from '../../../core/rules.ts';

export const GOLD_HUNT: ModeFacts = {
  id: 'gold-hunt',
  best: 'lowest',
  medals: [55, 48, 42],
  inScoreFile: true,
  isHeld: true,
};
export const CORNER_THE_GOLD: ModeFacts = {
  id: 'corner-the-gold',
  best: 'lowest',
  medals: [5, 2, 0],
  tiesByTime: true,
};
/** One puzzle by itself. It is never ranked, so the server does not know it. */
export const CORNER_PUZZLE: ModeFacts = { id: 'corner-puzzle', best: 'lowest' };
