import type { Assignment } from './kinds.ts';

/** Everything stands in a column. The kid crosses one a tick, so the whole field in 1.1 s. */
export const LAST_COLUMN = 66;
/** The kid catches what is this many columns away or nearer: whatever has its middle over the tray. */
export const REACH = 6;
/** Heights, measured down from where things are let go. */
export const CATCH_LINE = 6000;
export const GROUND = 8600;

export interface Drop {
  kind: Assignment | 'poof';
  column: number;
  /** The tick at which it is let go. */
  from: number;
  speed: number;
}

export const depthOf = (drop: Drop, now: number): number => (now - drop.from) * drop.speed;

/** The tick in which a drop crosses the catch line. Worked out, not sampled, so nothing fast slips through. */
export const arrivalOf = (drop: Drop): number => drop.from + Math.ceil(CATCH_LINE / drop.speed);
