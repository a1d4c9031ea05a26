// Moving about a square grid by keys or gamepad. The grid is one tab stop, and each cell has a `data-cell`.

import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../core/numbers.ts';
import { type Direction, STEP_EVENT } from '../../../shell/input/gamepad.ts';
import { endGesture } from '../../../shell/input/gestures.ts';
import { controlFor } from '../../../shell/input/keys.ts';
import { CONTROLS, REVEAL, STEPS } from './controls.ts';

const FAR = 99;
const JUMPS: Record<string, Direction> = {
  Home: { x: -FAR, y: 0 },
  End: { x: FAR, y: 0 },
  PageUp: { x: 0, y: -FAR },
  PageDown: { x: 0, y: FAR },
};

interface GridProps {
  ref: RefObject<HTMLDivElement | null>;
  onKeyDown(event: KeyboardEvent): void;
  onFocusIn(): void;
}

/** Gives the cell that has the tab stop, and the grid's props. The focus comes whenever `focusOn` changes to something. */
export function useCursor(side: number, focusOn: unknown, onKey?: (cell: number) => void): [number, GridProps] {
  const ref = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState((side >> 1) * (side + 1));
  const focus = (cell: number): void =>
    ref.current?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus({ preventScroll: true });
  const focused = (): number => Number((document.activeElement as HTMLElement | null)?.dataset.cell ?? cursor);

  /** Returns false at the edge. */
  function step({ x, y }: Direction): boolean {
    const from = focused();
    const to = clamp(Math.floor(from / side) + y, 0, side - 1) * side + clamp((from % side) + x, 0, side - 1);
    focus(to);
    return to !== from;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const control = controlFor(event, CONTROLS);
    const direction = STEPS.find((candidate) => candidate === control) ?? JUMPS[event.code];
    if (direction) step(direction);
    else if (control !== REVEAL) return;
    else if (!event.repeat) onKey?.(focused());
    event.preventDefault();
  }

  function onFocusIn(): void {
    if (focused() !== cursor) endGesture();
    setCursor(focused());
  }

  useLayoutEffect(() => {
    if (focusOn) focus(cursor);
  }, [focusOn]);

  useLayoutEffect(() => {
    ref.current?.addEventListener(
      STEP_EVENT,
      (event) => step((event as CustomEvent<Direction>).detail) && event.preventDefault(),
    );
  }, []);

  return [cursor, { ref, onKeyDown, onFocusIn }];
}
