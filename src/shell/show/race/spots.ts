// Where each player is drawn in the race. Lengths are in pixels, unless they are in racers' ems.

import { clamp } from '../../../core/numbers.ts';
import type { Race } from '../../../protocol/live.ts';

/** In a racer's ems: the height of a lane, and the length of it that each takes. */
const NAMED = { height: 4.9, length: 6.2 };
const UNNAMED = { height: 3.5, length: 3.6 };
const RIDE_EMS = 6.4;
const PRIZE_EMS = 2.6;
const OWN_LANES = 5;
/** A lane has room for this many times its racers, so that they can part. */
const ROOM_TO_RUN = 1.35;
const SMALLEST_NAME = 11;
const HEAD_START = 0.35;
/** How much of the leader's way the pack has come, at least. A crowd's is never more, so that those ahead of it can part. */
const PACK_SHARE = 0.5;
const JOSTLE_SECONDS = 4;
const DRAWN_OUT = 0.85;

export interface Course {
  lanes: number;
  /** A racer's em. */
  unit: number;
  hasNames: boolean;
  /** Between two racers in a lane. */
  gap: number;
  /** As far as a racer goes. */
  end: number;
}

/** The fewest lanes, and so the largest faces, that leave everyone room. */
export function courseFor(players: number, width: number, height: number, hasNames = true): Course {
  const size = hasNames ? NAMED : UNNAMED;
  for (let lanes = clamp(players, 1, OWN_LANES); ; lanes++) {
    const unit = Math.min(height / lanes / size.height, width / 22);
    const gap = unit * size.length;
    const end = width - unit * (RIDE_EMS + PRIZE_EMS);
    if (lanes < players && end < gap * (Math.ceil(players / lanes) * ROOM_TO_RUN - 1)) continue;
    const isCramped = hasNames && unit < Math.max(SMALLEST_NAME, width / 80);
    return isCramped ? courseFor(players, width, height, false) : { lanes, unit, hasNames, gap, end };
  }
}

export interface Field extends Pick<Race, 'top' | 'runners' | 'pack'> {
  /** How far the leader has come, from 0 to 1. */
  passed: number;
  /** Seconds, by which the pack jostles. */
  time: number;
}

export interface Spot {
  id: number;
  lane: number;
  x: number;
  /** How many are seen to be ahead. The whole pack has the same. */
  rank: number;
}

/** Whether someone in their lane goes past them, on the way from one picture to the next. */
export function isOvertaken({ id, lane, x }: Spot, spots: Spot[], before: ReadonlyMap<number, number>): boolean {
  const from = before.get(id) ?? 0;
  return spots.some((other) => other.lane === lane && other.x > x && (before.get(other.id) ?? from) < from);
}

/**
 * In the order of `runners`. Each keeps one lane for the whole round, and covers nobody in it. In the pack each in turn
 * drifts to the front and to the back, whatever their score.
 */
export function spotsOf({ top, runners, pack, passed, time }: Field, { lanes, gap, end }: Course): Spot[] {
  const places = new Map(top.map(({ id, place }) => [id, place]));
  const all = runners.map(({ progress = pack }) => progress);
  const lead = Math.max(0, ...all);
  const low = Math.min(...all);
  const start = gap * (Math.ceil(runners.length / lanes) - 1);
  const front = start + (lead > 0 ? (end - start) * (HEAD_START + (1 - HEAD_START) * passed) : 0);
  const back = lead > low ? front * clamp(low / lead, PACK_SHARE, start > 0 ? PACK_SHARE : 1) : front;

  const field = runners.map(({ id, progress }, seat) => {
    const isInPack = progress === undefined;
    const share = lead > low ? ((progress ?? pack) - low) / (lead - low) : 1;
    const drift = isInPack && lead > 0 ? (gap * (1 + Math.sin(seat * 2.4 + time / JOSTLE_SECONDS))) / 3 : 0;
    const x = back + (front - back) * share - drift;
    return { id, lane: seat % lanes, x, rank: runners.length, isInPack, place: places.get(id) ?? runners.length };
  });
  const order = field.toSorted((a, b) => +a.isInPack - +b.isInPack || a.place - b.place || b.x - a.x);

  const queues = Array.from({ length: lanes }, (_, lane) => ({
    free: end,
    waiting: field.filter((each) => each.lane === lane).length,
  }));
  let ahead = { x: end, rank: 0 };
  for (const spot of order) {
    const queue = queues[spot.lane] as (typeof queues)[number];
    const x = Math.min(spot.x, queue.free, ahead.x);
    spot.x = Math.max(x, gap * --queue.waiting);
    queue.free = spot.x - gap;
    if (spot.isInPack) continue;
    spot.rank = ahead.rank;
    ahead = { x, rank: ahead.rank + 1 };
  }
  // The pack is drawn out to one length in its lanes, so that the longest queue leaves nobody alone at the back.
  const tail = Math.min(...field.map(({ x }) => x));
  for (let lane = 0; lane < lanes; lane++) {
    const queue = order.filter((each) => each.isInPack && each.lane === lane);
    const slack = ((queue.at(-1)?.x ?? 0) - tail) * DRAWN_OUT;
    for (const [at, spot] of queue.entries()) spot.x -= at && (slack * at) / (queue.length - 1);
  }
  return field;
}
