import { clamp } from '../../../core/numbers.ts';

const HEAD_START = 0.15;
/** The first five are close in score, so their gaps are drawn wider than they are. */
const SPREAD = 2.5;

interface Course {
  /** The leader's progress. */
  lead: number;
  /** How much of the round has passed, from 0 to 1. */
  time: number;
  steps?: number;
}

/** How far along its lane a racer is, from 0 to 1. Where scores have no end, the leader arrives as the time runs out. */
export function distanceOf(progress: number, { lead, time, steps }: Course): number {
  if (steps) return clamp(progress / steps, 0, 1);
  if (lead <= 0) return 0;
  return (HEAD_START + (1 - HEAD_START) * time) * clamp(progress / lead, 0, 1) ** SPREAD;
}
