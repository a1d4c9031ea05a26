// Ways of playing, for the coach's tests and its published figures.

import { range } from '../../../core/numbers.ts';
import { createRandom } from '../../../core/random.ts';
import type { Replay } from '../../../core/replay.ts';
import { act, isOver, replayOf, startRun } from '../../../core/run.ts';
import { advise, appraise } from '../coach/advice.ts';
import { placesFitting } from '../coach/clues.ts';
import type { Round } from '../coach/round.ts';
import { CELLS, cluesOf } from '../rules/grid.ts';
import { goldHunt, isFound, NEXT_ROUND } from '../rules/rules.ts';
import { anyPossible, type Strategy } from '../simulated/players.ts';

export const followCoach: Strategy = (clues) => advise(clues).choice;

/** Opens at random, then makes every click that beats the rule of thumb. */
export const outwitCoach: Strategy = (clues, random) => {
  if (clues.length === 0) return anyPossible(clues, random);
  const { extra } = appraise(placesFitting(clues));
  return extra.indexOf(Math.min(...extra));
};

/** One round for each hiding place. The same clues always get the same click. */
export function playEverywhere(strategy: Strategy, seed: number): Round[] {
  return range(CELLS).map((gold) => {
    const random = createRandom(seed);
    const revealed: number[] = [];
    while (revealed.at(-1) !== gold) revealed.push(strategy([...cluesOf(revealed, gold)], random));
    return { round: 1, gold, revealed };
  });
}

export function playGame(strategy: Strategy, seed: number): Replay {
  const run = startRun(goldHunt, seed);
  const random = createRandom(seed, 1);
  while (!isOver(run)) {
    const { revealed, gold } = run.state;
    act(run, isFound(run.state) ? NEXT_ROUND : strategy([...cluesOf(revealed, gold)], random));
  }
  return replayOf(run);
}
