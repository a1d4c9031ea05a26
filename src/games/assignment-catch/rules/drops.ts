import { clamp, range } from '../../../core/numbers.ts';
import { between, pick, type Random } from '../../../core/random.ts';
import { arrivalOf, type Drop, LAST_COLUMN, REACH } from './field.ts';
import { ASSIGNMENTS, drawAssignment } from './kinds.ts';
import type { Pace } from './levels.ts';

export const WINDUP_TICKS = 12;
export const POOF_TICKS = 360;
/** Columns that the professor covers in two ticks, at the most. He is quicker than the kid. */
const STRIDE = 3;
const POOF_WEIGHT = 100;

const COLUMNS = range(LAST_COLUMN + 1);
const SIDES = COLUMNS.filter((column) => Math.abs(column - LAST_COLUMN / 2) > REACH);
/** For this long no poof falls where the kid starts, so that a new player learns to run for them. */
const LESSON_TICKS = 7200;

const speedOf = (pace: Pace, weight: number): number => Math.floor((pace.fallSpeed * weight) / 100);

/** The next throw, from a column that the professor can walk to in time. */
export function planThrow(random: Random, pace: Pace, now: number, standing: number, poofs: readonly Drop[]): Drop {
  const kind = drawAssignment(random);
  const wait = Math.max(WINDUP_TICKS + 2, Math.floor((pace.throwTicks * between(random, 80, 120)) / 100));
  const walk = Math.floor(((wait - WINDUP_TICKS) * STRIDE) / 2);
  const [left, right] = [Math.max(0, standing - walk), Math.min(LAST_COLUMN, standing + walk)];
  // One draw of a fixed size: the order of kinds is then the same for all who play a seed.
  const column = left + Math.floor(((right - left + 1) * between(random, 0, 255)) / 256);
  const drop: Drop = { kind, column, from: now + wait, speed: speedOf(pace, ASSIGNMENTS[kind].weight) };
  if (kind === 'gold-star') for (const poof of poofs) bringWithinReach(drop, poof);
  return drop;
}

function bringWithinReach(star: Drop, poof: Drop): void {
  const ticksApart = Math.abs(arrivalOf(star) - arrivalOf(poof));
  star.column = clamp(star.column, poof.column - ticksApart, poof.column + ticksApart);
}

/**
 * The next poof. It is planned a whole interval ahead, which is several crossings of the field, so it
 * can always be reached and gold stars can be placed around it. Where it falls never depends on the player.
 */
export function planPoof(random: Random, pace: Pace, now: number): Drop {
  const column = pick(random, now < LESSON_TICKS ? SIDES : COLUMNS);
  return { kind: 'poof', column, from: now + POOF_TICKS + between(random, -30, 30), speed: speedOf(pace, POOF_WEIGHT) };
}
