import { between, createRandom, type Random } from './random.ts';
import type { Rules } from './rules.ts';
import { act, isOver, type Run, startRun, tick } from './run.ts';

/** Looks at the state once a tick and may answer with an ordinary action. */
export type Player<State> = (state: State) => number | undefined;

/** Makes a simulated player for one game. Its slips come from a generator of its own. */
export type PlayerMaker<State> = (random: Random) => Player<State>;

const PLAYER_STREAM = 7;

export function simulate<State, Cue>(
  rules: Rules<State, Cue>,
  seed: number,
  makePlayer: PlayerMaker<State>,
): Run<State, Cue> {
  const run = startRun(rules, seed);
  const player = makePlayer(createRandom(seed, PLAYER_STREAM));
  while (!isOver(run)) {
    const action = player(run.state);
    if (action !== undefined) act(run, action);
    tick(run);
  }
  return run;
}

export const chance = (random: Random, percent: number): boolean => between(random, 0, 99) < percent;

/** About `value`, more often near it than `give` away from it. */
export const around = (random: Random, value: number, give: number): number =>
  value + Math.round((between(random, -give, give) + between(random, -give, give)) / 2);

/** Reaction times in ticks: about 450, 320 and 220 ms. */
export const REACTION = { novice: 27, regular: 19, expert: 13 };
