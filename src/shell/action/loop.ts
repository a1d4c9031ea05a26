import { TICKS_PER_SECOND } from '../../core/rules.ts';

/** After a stall only this much time is made up, so that a frozen tab never fast-forwards into a death. */
const MAX_BACKLOG_MS = 100;

export interface Loop {
  start(): void;
  stop(): void;
}

interface Work {
  /** 1 is full speed. */
  speed(): number;
  tick(): void;
  /** `between` is how far the clock has gone towards the next tick, from 0 to 1. `gap` is the time since the last frame. */
  draw(between: number, gap: number): void;
}

/** Ticks at a fixed rate whatever the screen's, and draws once a frame. */
export function createLoop({ speed, tick, draw }: Work): Loop {
  let frame: number | undefined;
  let last: number | undefined;
  let ticksDue = 0;

  function onFrame(now: number): void {
    frame = requestAnimationFrame(onFrame);
    const gap = now - (last ?? now);
    ticksDue += (Math.min(gap, MAX_BACKLOG_MS) * speed() * TICKS_PER_SECOND) / 1000;
    last = now;
    for (; ticksDue >= 1 && frame !== undefined; ticksDue--) tick();
    ticksDue %= 1;
    draw(ticksDue, gap);
  }

  return {
    start() {
      frame ??= requestAnimationFrame(onFrame);
    },
    stop() {
      if (frame !== undefined) cancelAnimationFrame(frame);
      frame = undefined;
      last = undefined;
    },
  };
}
