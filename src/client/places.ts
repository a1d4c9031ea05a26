// From games to places and points, for a match on the server and for a Cup on one device.

import type { FirstTries } from '../core/deck.ts';
import type { Deeds, Rules } from '../core/rules.ts';
import { act, isOver, type Run, scoreOf, startRun } from '../core/run.ts';
import type { Placing, TieBreak } from '../protocol/live.ts';
import { ticksInRound } from './clock.ts';

export interface Outcome {
  id: number;
  score: number;
  progress: number;
  /** In a turn-based game, the score when that progress was made. */
  mark: number;
  isOver: boolean;
  ticks: number;
  hasMoved: boolean;
  deeds: Deeds;
  /** Milliseconds, where ties go by time. */
  took?: number;
  isHinted?: boolean;
  /** The progress of the games that were dealt after it. */
  further?: number;
  /** Of a quiz. */
  firstTries?: FirstTries;
}

const PODIUM_POINTS = [100, 85, 75];
const FOURTH_POINTS = 70;
const POINTS_A_PLACE = 2;
const LEAST_POINTS = 10;

const pointsFor = (place: number): number =>
  PODIUM_POINTS[place - 1] ?? Math.max(LEAST_POINTS, FOURTH_POINTS - POINTS_A_PLACE * (place - 4));

const progressOf = (run: Run): number => run.rules.progress?.(run.state) ?? scoreOf(run);

/** A race asks four times a second, and a mark only moves with the progress. */
const marks = new WeakMap<Run, { progress: number; mark: number }>();

function markOf(run: Run): number {
  const known = marks.get(run);
  const progress = progressOf(run);
  if (known?.progress === progress) return known.mark;
  const again = startRun(run.rules, run.seed);
  for (const { action } of run.moves) if (progressOf(again) < progress) act(again, action);
  marks.set(run, { progress, mark: scoreOf(again) });
  return scoreOf(again);
}

export const outcomeOfRun = (id: number, run: Run, deeds: Deeds): Outcome => ({
  id,
  score: scoreOf(run),
  progress: progressOf(run),
  mark: run.rules.progress ? markOf(run) : 0,
  isOver: isOver(run),
  ticks: run.ticks,
  hasMoved: run.moves.length > 0,
  deeds,
});

function compare(a: number[], b: number[]): number {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return (a[at] ?? 0) - (b[at] ?? 0);
  return 0;
}

/** Best first, by keys that are compared in turn, lowest first. Equal ones share a place, and stay in the order of their ids. */
export function placed<Item extends { id: number }>(
  items: readonly Item[],
  keyOf: (item: Item) => number[],
): [Item, place: number][] {
  const keyed = items.map((item) => ({ item, key: keyOf(item) }));
  keyed.sort((a, b) => compare(a.key, b.key) || a.item.id - b.item.id);
  let place = 0;
  return keyed.map(({ item, key }, at) => {
    if (at === 0 || compare(key, keyed[at - 1]?.key ?? []) !== 0) place = at + 1;
    return [item, place];
  });
}

/** To its end, or to the limit of a real-time round. */
export const isPlayedOut = (rules: Rules, { isOver, ticks }: Outcome): boolean =>
  isOver || ticks >= ticksInRound(rules);

function tieBreakOf({ mark, deeds, took }: Outcome, isByProgress: boolean): TieBreak | undefined {
  if (isByProgress) return { by: 'score', value: mark };
  if (took !== undefined) return { by: 'time', value: took };
  if (deeds.reaction !== undefined) return { by: 'reaction', value: deeds.reaction };
  return deeds.choices === undefined ? undefined : { by: 'choices', value: deeds.choices };
}

/**
 * In a game whose progress is not its score, those who finish come first, and the rest go by how far they got, and at
 * what cost. Hints put a game behind those that got as far without. Whoever made no move has no place, and a round in which nobody got anywhere gives no points.
 */
export function placeRound(rules: Rules, outcomes: readonly Outcome[]): Placing[] {
  const direction = rules.best === 'lowest' ? 1 : -1;
  const players = outcomes
    .filter(({ hasMoved }) => hasMoved)
    .map((outcome) => {
      const isByProgress = rules.progress !== undefined && !outcome.isOver;
      const figure = isByProgress ? -outcome.progress : direction * outcome.score;
      const hinted = Number(outcome.isHinted ?? false);
      const level = isByProgress ? [1, figure, hinted] : [0, hinted, figure];
      return { id: outcome.id, outcome, isByProgress, level, tieBreak: tieBreakOf(outcome, isByProgress) };
    });
  const order = placed(players, ({ isByProgress, level, tieBreak }) => [
    ...level,
    (isByProgress ? direction : 1) * (tieBreak?.value ?? Number.MAX_SAFE_INTEGER),
  ]);
  const isWorthPoints = players.some(({ outcome }) => outcome.progress > 0);
  // Those of one level stand together, so a tie was broken wherever a place changes within one.
  const split = order.filter(([{ level }, place], at) => {
    const before = order[at - 1];
    return before && before[1] !== place && compare(before[0].level, level) === 0;
  });
  return order.map(([{ id, outcome, isByProgress, level, tieBreak }, place]) => {
    return {
      id,
      place,
      score: outcome.score,
      progress: outcome.progress,
      points: isWorthPoints ? pointsFor(place) : 0,
      isDone: isPlayedOut(rules, outcome),
      isByProgress: isByProgress || undefined,
      isHinted: outcome.isHinted,
      tieBreak: tieBreak && split.some(([other]) => compare(other.level, level) === 0) ? tieBreak : undefined,
      further: outcome.further,
    };
  });
}

/** Without that, nobody has won. */
export const hasAnyPoints = (placings: readonly { points: number }[]): boolean =>
  placings.some(({ points }) => points > 0);

/** By the sum of each player's points. */
export function placeCup(rounds: readonly Placing[][]): Placing[] {
  const totals = new Map<number, number>();
  for (const { id, points } of rounds.flat()) totals.set(id, (totals.get(id) ?? 0) + points);
  const sums = [...totals].map(([id, points]) => ({ id, points, progress: points, isDone: true }));
  return placed(sums, ({ points }) => [-points]).map(([each, place]) => ({ ...each, place }));
}
