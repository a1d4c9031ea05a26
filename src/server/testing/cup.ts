// A simulated class of 30 plays a default Cup on the match's own state machine, with no network.

import { elapsedAt, hasFurther, ticksAt } from '../../client/clock.ts';
import { range } from '../../core/numbers.ts';
import { between, createRandom, MAX_SEED, type Random } from '../../core/random.ts';
import { act, isOver, tick } from '../../core/run.ts';
import { around, chance, type SimulatedPlayer, type Skill } from '../../core/simulation.ts';
import { isStuck } from '../../games/gold-hunt/coach/clues.ts';
import { goldIn, type HuntView, NEXT_ROUND } from '../../games/gold-hunt/rules/rules.ts';
import { anyPossible, ignoreClues } from '../../games/gold-hunt/simulated/players.ts';
import { simulatedPlayer } from '../../games/server.ts';
import type { Placing } from '../../protocol/live.ts';
import { createMatch, enter, startRound } from '../match/match.ts';
import { rulesOf } from '../match/records.ts';
import { dealFurther, type Game, gamesOf, isDone, isRoundOver, type Round } from '../match/round.ts';
import { type Result, resultOf, standingsOf } from '../match/standings.ts';

/** How many there are of each kind, and how long they think over a click. One who is `lost` mostly ignores the clues. */
export const CLASS = {
  lost: { count: 3, skill: 'novice', thinkMs: 4000 },
  novice: { count: 9, skill: 'novice', thinkMs: 2200 },
  regular: { count: 14, skill: 'regular', thinkMs: 1300 },
  expert: { count: 4, skill: 'expert', thinkMs: 1000 },
} as const satisfies Record<string, { count: number; skill: Skill; thinkMs: number }>;
export type Kind = keyof typeof CLASS;

const KINDS = Object.entries(CLASS).flatMap(([kind, { count }]) => range(count).map(() => kind as Kind));
const STEP_MS = 100;
/** From finishing a game to pressing Play on. */
const READING_MS = 3000;
const IGNORED_PERCENT = 80;

export interface Pupil {
  kind: Kind;
  /** The share of the rounds' time in which they had no game to play. */
  idle: number;
  standing?: Placing;
  results: Result[];
}

function lostHunter(random: Random, game: Game): SimulatedPlayer<HuntView> {
  return (view) => {
    if (goldIn(view) !== undefined) return NEXT_ROUND;
    game.isHinted ||= isStuck(view.clues);
    return (!game.isHinted && chance(random, IGNORED_PERCENT) ? ignoreClues : anyPossible)(view.clues, random);
  };
}

/** Gives a function that plays on up to a time, and says whether there was anything to play. */
function seat(kind: Kind, round: Round, first: Game, random: Random): (now: number) => boolean {
  const { rules, clock } = round;
  const { skill, thinkMs } = CLASS[kind];
  const isLost = kind === 'lost' && rules.id === 'gold-hunt';
  const player = isLost ? lostHunter(random, first) : simulatedPlayer(rules.id, skill)(random);
  let movesAt = (clock.from ?? 0) + thinkMs;
  return (now) => {
    const game = gamesOf(first).at(-1) as Game;
    const { run } = game;
    function move(): void {
      const action = player(rules.view(run.state) as never);
      if (action !== undefined) act(run, action);
    }
    if (isDone(game, elapsedAt(clock, now))) {
      if (hasFurther(rules) && now >= movesAt + READING_MS)
        dealFurther(first, elapsedAt(clock, now), () => between(random, 0, MAX_SEED));
      return false;
    }
    for (; rules.tick && run.ticks < ticksAt(clock, now, 100) && !isOver(run); tick(run)) move();
    if (!rules.tick && now >= movesAt) {
      move();
      movesAt = now + around(random, thinkMs, thinkMs / 2);
    }
    return true;
  };
}

/** Ties are left shared. */
export function simulateCup(seed: number): Pupil[] {
  const random = createRandom(seed);
  const newSeed = (): number => between(random, 0, MAX_SEED);
  const settings = { mode: 'cup', format: 'alone' } as const;
  const match = createMatch(1, settings, rulesOf(settings, [], newSeed));
  for (const id of KINDS.keys())
    enter(match, { id, name: '', avatar: 0, speed: 100, keyHash: '' }, { address: '', device: '', at: 0 }, 0);
  const idleSteps = KINDS.map(() => 0);
  let steps = 0;
  for (const _ of match.rules) {
    const round = startRound(match, 0, newSeed);
    const seats = KINDS.map((kind, id) => seat(kind, round, round.games.get(id) as Game, createRandom(newSeed())));
    for (let now = round.clock.from ?? 0; !isRoundOver(round, match.entrants, now); now += STEP_MS, steps++)
      for (const [id, playTo] of seats.entries()) idleSteps[id] = (idleSteps[id] ?? 0) + Number(!playTo(now + STEP_MS));
    match.finished.push([...round.games].map(([id, game]) => resultOf(id, game)));
  }
  const standings = standingsOf(match);
  return KINDS.map((kind, id) => ({
    kind,
    idle: (idleSteps[id] ?? 0) / steps,
    standing: standings.find((each) => each.id === id),
    results: match.finished.flat().filter((each) => each.id === id),
  }));
}
