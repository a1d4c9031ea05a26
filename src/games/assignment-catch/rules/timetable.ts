// Finals Week is laid out like its music: a day is ten bars of sixteen steps, and each day's steps are shorter.

import { cycle, sum } from '../../../core/numbers.ts';
import { TICKS_PER_SECOND } from '../../../core/rules.ts';

export const WEEK_TICKS = 90 * TICKS_PER_SECOND;
export const BEAT_STEPS = 4;
export const PHRASE_STEPS = 32;
/** A phrase in which nothing arrives, and then four patterns. */
const DAY_STEPS = 5 * PHRASE_STEPS;
/** Ticks in a step, Monday to Friday: from 112 beats a minute to 164. */
const STEP_TICKS = [8, 7.5, 6.5, 6, 5.5];
export const DAYS = STEP_TICKS.length;

export const stepTicks = (day: number): number => cycle(STEP_TICKS, day);

export const beatsPerMinute = (day: number): number => (60 * TICKS_PER_SECOND) / (BEAT_STEPS * stepTicks(day));

const DAY_STARTS = STEP_TICKS.map((_, day) => DAY_STEPS * sum(STEP_TICKS.slice(0, day)));

/** Monday is 0. */
export const dayAt = (tick: number): number => DAY_STARTS.findLastIndex((start) => start <= tick);

export const tickOf = (day: number, step: number): number => cycle(DAY_STARTS, day) + Math.round(step * stepTicks(day));

/** Steps since the week began, with a fraction. */
export function stepAt(tick: number): number {
  const day = dayAt(tick);
  return day * DAY_STEPS + (tick - tickOf(day, 0)) / stepTicks(day);
}
