// How long a match will take, for its host to weigh against the bell.

import { canBeShort, secondsInRound } from '../../client/clock.ts';
import type { Rules } from '../../core/rules.ts';
import { BETWEEN_MS, PODIUM_MILLISECONDS } from '../../protocol/constants.ts';
import type { MatchView } from '../../protocol/live.ts';
import { COUNTDOWN_MS } from './match.ts';

/** A guess at reading, answering and the game's own show, with some questions coming twice. */
const SECONDS_A_QUESTION = 15;

const secondsOf = (rules: Rules, speed: number): number =>
  rules.quiz
    ? rules.quiz.set.questions.length * SECONDS_A_QUESTION
    : ((rules.secondsLeft?.(rules.start(0)) ?? secondsInRound(rules)) * 100) / speed;

/** A round waits for the `slowest` speed, but a quiz is not timed. */
export function lengthOf(rounds: readonly Rules[], slowest = 100): MatchView['length'] {
  const pauses = rounds.length * COUNTDOWN_MS + (rounds.length - 1) * BETWEEN_MS + PODIUM_MILLISECONDS;
  return {
    seconds: Math.round(rounds.reduce((sum, rules) => sum + secondsOf(rules, slowest), pauses / 1000)),
    canBeShort: rounds.some(canBeShort),
  };
}
