import { sum } from '../../../core/numbers.ts';
import type { Replay } from '../../../core/replay.ts';
import type { Deeds } from '../../../core/rules.ts';
import { ROUNDS } from '../rules/rules.ts';
import { roundsOf } from './review.ts';
import { clicksLostIn } from './round.ts';

export function huntDeeds(replay: Replay): Deeds {
  const rounds = roundsOf(replay);
  if (rounds.length === 0) return {};
  const find = Math.min(...rounds.map(({ revealed }) => revealed.length));
  // Rounded, so that sums which differ only in their last bits are a tie.
  return rounds.length < ROUNDS ? { find } : { find, choices: Math.round(1000 * sum(rounds.map(clicksLostIn))) / 1000 };
}
