import { HOLES } from './moles.ts';

/** An action is what the hammer's head was over: a hole's number, bare ground, or FIRST_FLYER + a flyer's id. */
export const GROUND = HOLES;
export const FIRST_FLYER = GROUND + 1;

export const HIT_RECOVERY = 6;
export const MISS_RECOVERY = 18;
/** A press this close to the hammer being ready is held until it is. */
export const HOLD_TICKS = 9;

export interface Hammer {
  readyAt: number;
  held: number | null;
  /** Hits since the last miss. */
  streak: number;
}

export const restingHammer = (): Hammer => ({ readyAt: 0, held: null, streak: 0 });

/** Swings now if the hammer is ready, holds the press if it nearly is, and otherwise refuses. */
export function press<Cue>(
  hammer: Hammer,
  now: number,
  target: number,
  swing: (target: number) => Cue[],
): Cue[] | null {
  if (now >= hammer.readyAt) return swing(target);
  if (hammer.held !== null || hammer.readyAt - now > HOLD_TICKS) return null;
  hammer.held = target;
  return [];
}

export function releaseHeld<Cue>(hammer: Hammer, now: number, swing: (target: number) => Cue[]): Cue[] {
  const target = hammer.held;
  if (target === null || now < hammer.readyAt) return [];
  hammer.held = null;
  return swing(target);
}

export function recover(hammer: Hammer, now: number, hit: boolean): void {
  hammer.readyAt = now + (hit ? HIT_RECOVERY : MISS_RECOVERY);
  hammer.streak = hit ? hammer.streak + 1 : 0;
}
