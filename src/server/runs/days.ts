import { addDays, dayOf } from '../../core/calendar.ts';
import { dailySeed } from '../../core/daily.ts';
import { InputError } from '../../core/input-error.ts';
import { range } from '../../core/numbers.ts';

const [DAYS_BACK, DAYS_AHEAD] = [366, 7];
const recentSeeds = new Map<string, { today: string; seeds: Set<number> }>();

export function checkDay(day: string): string {
  if (/^\d{4}-\d\d-\d\d$/.test(day) && !Number.isNaN(Date.parse(day)) && addDays(day, 0) === day) return day;
  throw new InputError('A day is a date on the calendar, written as YYYY-MM-DD.');
}

/** Tomorrow is allowed, because it is already today further east. */
export function checkDaily(game: string, seed: number, day: string | undefined, now: number): string {
  if (day === undefined) throw new InputError('A daily run needs its day.');
  if (checkDay(day) > addDays(dayOf(now), 1)) throw new InputError(`The daily game of ${day} has not started yet.`);
  if (seed !== dailySeed(game, day)) throw new InputError(`This is not the daily game of ${day}.`);
  return day;
}

export function isRecentDailySeed(game: string, seed: number, now: number): boolean {
  const today = dayOf(now);
  let recent = recentSeeds.get(game);
  if (recent?.today !== today) {
    const days = range(DAYS_BACK + 1 + DAYS_AHEAD).map((step) => addDays(today, step - DAYS_BACK));
    recent = { today, seeds: new Set(days.map((day) => dailySeed(game, day))) };
    recentSeeds.set(game, recent);
  }
  return recent.seeds.has(seed);
}
