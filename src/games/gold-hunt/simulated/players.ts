import { range } from '../../../core/numbers.ts';
import { pick, type Random } from '../../../core/random.ts';
import { chance, type PlayerMaker } from '../../../core/simulation.ts';
import { type Clues, placesFitting } from '../coach/clues.ts';
import { CELLS } from '../rules/grid.ts';
import { goldIn, type HuntView, NEXT_ROUND } from '../rules/rules.ts';

export type Strategy = (clues: Clues, random: Random) => number;

export const anyPossible: Strategy = (clues, random) => pick(random, placesFitting(clues));

export const ignoreClues: Strategy = (clues, random) => {
  const revealed = new Map(clues);
  return pick(
    random,
    range(CELLS).filter((cell) => !revealed.has(cell)),
  );
};

/** Clicks a circle that could still be gold, and sometimes forgets the clues. */
const forgetful =
  (percent: number): PlayerMaker<HuntView> =>
  (random) =>
  (view) =>
    goldIn(view) === undefined ? (chance(random, percent) ? ignoreClues : anyPossible)(view.clues, random) : NEXT_ROUND;

export const huntPlayers = { novice: forgetful(25), regular: forgetful(8), expert: forgetful(0) };
