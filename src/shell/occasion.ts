import * as v from 'valibot';
import type { Origin } from '../core/api.ts';
import { dayOf } from '../core/calendar.ts';
import { dailySeed } from '../core/daily.ts';
import type { Replay } from '../core/replay.ts';
import { freshSeed } from './chance.ts';
import { counted } from './format.ts';
import type { Mode } from './game.ts';
import { linkTo } from './router.ts';
import { remembered } from './store/remembered.ts';
import { runs } from './store/runs.ts';

export interface Rival {
  name: string;
  score: number;
  ghost?: Replay;
}

/** Why this seed is being played: an ordinary game, the daily game, a challenge or practice. */
export interface Occasion {
  seed: number;
  origin: Origin;
  day?: string;
  rival?: Rival;
}

export const ordinary = (): Occasion => ({ seed: freshSeed(), origin: 'fresh' });

export function daily(mode: Mode): Occasion {
  const day = dayOf(Date.now());
  return { seed: dailySeed(mode.id, day), origin: 'daily', day };
}

const attempts = remembered(
  'daily-attempts',
  'daily attempts',
  v.array(v.object({ seed: v.number(), name: v.string() })),
  [],
);
const ATTEMPTS_KEPT = 200;

/** An attempt made before any name was given was made by whoever plays here next. */
function hasTried({ seed }: Occasion, player: string): boolean {
  const tries = [...attempts.current.value, ...runs.value].filter((attempt) => attempt.seed === seed);
  return tries.some(({ name }) => name === player) || (tries.length === 1 && tries[0]?.name === '');
}

/** Call as play begins. A daily attempt is spent by starting it, or giving up would be a free look. */
export function begin(occasion: Occasion, name: string): Occasion {
  if (occasion.origin !== 'daily') return occasion;
  if (hasTried(occasion, name)) return { ...occasion, origin: 'seen' };
  attempts.set([...attempts.current.peek().slice(1 - ATTEMPTS_KEPT), { seed: occasion.seed, name }]);
  return occasion;
}

/** Puts the ordinary game's address in the bar, without leaving the screen, once an occasion is over. */
export function leaveOccasion(mode: Mode): void {
  history.replaceState(null, '', linkTo(mode.id));
}

/** What a player should know before starting. */
export function describe(occasion: Occasion | undefined, mode: Mode, player: string): string | undefined {
  if (occasion?.rival) return `Beat ${occasion.rival.name}: ${counted(occasion.rival.score, mode.unit)}`;
  if (!occasion?.day) return undefined;
  return hasTried(occasion, player)
    ? 'Daily game: you have had the try that counts'
    : 'Daily game: your first try counts, even if you give up';
}
