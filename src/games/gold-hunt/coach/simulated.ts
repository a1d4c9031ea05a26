// Simulated players, for the coach's tests and its published figures.

import { range } from '../../../core/numbers.ts';
import { createRandom, pick, type Random } from '../../../core/random.ts';
import type { Replay } from '../../../core/replay.ts';
import { act, isOver, replayOf, startRun } from '../../../core/run.ts';
import { chance, type PlayerMaker } from '../../../core/simulation.ts';
import { CELLS, cluesOf } from '../rules/grid.ts';
import { goldHunt, goldIn, type HuntView, isFound, NEXT_ROUND } from '../rules/rules.ts';
import { advise, appraise, type Clues, placesFitting } from './advice.ts';
import type { Round } from './round.ts';

export type Strategy = (clues: Clues, random: Random) => number;

export const followCoach: Strategy = (clues) => advise(clues).choice;

export const anyPossible: Strategy = (clues, random) => pick(random, placesFitting(clues));

export const ignoreClues: Strategy = (clues, random) => {
  const revealed = new Map(clues);
  return pick(
    random,
    range(CELLS).filter((cell) => !revealed.has(cell)),
  );
};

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

/** Clicks a circle that could still be gold, and sometimes forgets the clues. */
const forgetful =
  (percent: number): PlayerMaker<HuntView> =>
  (random) =>
  (view) =>
    goldIn(view) === undefined ? (chance(random, percent) ? ignoreClues : anyPossible)(view.clues, random) : NEXT_ROUND;

export const huntPlayers = { novice: forgetful(25), regular: forgetful(8), expert: forgetful(0) };
