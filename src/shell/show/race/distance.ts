import { useMemo, useRef } from 'preact/hooks';
import { clamp } from '../../../core/numbers.ts';
import type { Placing } from '../../../protocol/live.ts';

const HEAD_START = 0.15;
/** The first five are close in score, so their gaps are drawn wider than they are. */
const SPREAD = 2.5;

/**
 * How far along its lane each racer is, from 0 to 1. Where scores have no end, the leader arrives as the time runs out.
 * They surge once a second, and whenever the order changes, so that most frames have little to draw.
 */
export function useDistances(
  top: readonly Placing[],
  elapsed: number,
  secondsLeft: number | undefined,
  steps: number | undefined,
): Map<number, number> {
  const passed = useRef(0);
  // A bonus round puts time back on the clock, but nobody should run backwards.
  if (secondsLeft !== undefined && elapsed > 0)
    passed.current = Math.max(passed.current, elapsed / (elapsed + secondsLeft));

  const order = top.map(({ id, progress }) => (steps ? [id, progress] : id)).join();
  return useMemo(() => {
    const lead = Math.max(1, ...top.map(({ progress }) => progress));
    const front = HEAD_START + (1 - HEAD_START) * passed.current;
    const distanceOf = (progress: number): number =>
      steps ? clamp(progress / steps, 0, 1) : front * clamp(progress / lead, 0, 1) ** SPREAD;
    return new Map(top.map(({ id, progress }) => [id, distanceOf(progress)]));
  }, [order, Math.floor(elapsed), secondsLeft === 0]);
}
