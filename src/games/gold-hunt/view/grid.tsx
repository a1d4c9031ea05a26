// biome-ignore-all lint/a11y/useSemanticElements: the circles fall, which the cells of a real table cannot
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid is one tab stop, and rows never take the focus
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp, range } from '../../../core/numbers.ts';
import { type Direction, STEP_EVENT } from '../../../shell/input/focus.ts';
import { controlFor } from '../../../shell/input/keys.ts';
import { entry, REVEAL, STEPS } from '../entry.ts';
import { CELLS, type Clue, cellAt, columnOf, rowOf, SIDE } from '../rules/grid.ts';
import './grid.css';

const LINES = range(SIDE);
const JUMPS: Record<string, Direction> = {
  Home: { x: -SIDE, y: 0 },
  End: { x: SIDE, y: 0 },
  PageUp: { x: 0, y: -SIDE },
  PageDown: { x: 0, y: SIDE },
};

/** Something drawn on a hidden circle, such as the coach's advice. */
export interface Marking {
  class: string;
  words: string;
  heat?: number;
}

interface Props {
  clues: ReadonlyMap<number, Clue>;
  /** Given once the gold is found: the others fall away from it. */
  fallFrom?: number;
  /** The focus is brought to the grid whenever this changes to something. */
  focusOn?: unknown;
  markings?: ReadonlyMap<number, Marking>;
  onKey?(cell: number): void;
}

function fallStyle(cell: number, gold: number): Record<string, string> {
  const [across, down] = [columnOf(cell) - columnOf(gold), rowOf(cell) - rowOf(gold)];
  return {
    '--wave': `${Math.round(Math.hypot(across, down) * 28)}ms`,
    '--drift': `${across * 14 + ((cell * 37) % 60) - 30}%`,
  };
}

/** The 15 × 15 circles. It is told only the revealed clues, so the page cannot give the others away. */
export function Grid({ clues, fallFrom, focusOn, markings, onKey }: Props): VNode {
  const grid = useRef<HTMLDivElement>(null);
  const [cursor, setCursor] = useState((CELLS - 1) / 2);
  const focus = (cell: number): void =>
    grid.current?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus({ preventScroll: true });
  const focused = (): number => Number((document.activeElement as HTMLElement | null)?.dataset.cell ?? cursor);

  /** Returns false at the edge. */
  function step({ x, y }: Direction): boolean {
    const from = focused();
    const to = cellAt(clamp(rowOf(from) + y, 0, SIDE - 1), clamp(columnOf(from) + x, 0, SIDE - 1));
    focus(to);
    return to !== from;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const control = controlFor(event, entry.controls);
    const direction = STEPS.find((candidate) => candidate === control) ?? JUMPS[event.code];
    if (direction) step(direction);
    else if (control !== REVEAL) return;
    else if (!event.repeat) onKey?.(focused());
    event.preventDefault();
  }

  useLayoutEffect(() => {
    if (focusOn) focus(cursor);
  }, [focusOn]);

  useLayoutEffect(() => {
    grid.current?.addEventListener(
      STEP_EVENT,
      (event) => step((event as CustomEvent<Direction>).detail) && event.preventDefault(),
    );
  }, []);

  return (
    <div
      ref={grid}
      class={fallFrom === undefined ? 'grid' : 'grid fallen'}
      role="grid"
      aria-label="Circles"
      onKeyDown={onKeyDown}
      onFocusIn={() => setCursor(focused())}
    >
      {LINES.map((row) => (
        <div key={row} role="row">
          {LINES.map((column) => {
            const cell = cellAt(row, column);
            const [clue, marking] = [clues.get(cell), markings?.get(cell)];
            return (
              <div
                key={column}
                role="gridcell"
                data-cell={cell}
                tabIndex={cell === cursor ? 0 : -1}
                class={`circle ${clue ?? 'hidden'} ${marking?.class ?? ''}`}
                style={fallFrom === undefined ? { '--heat': marking?.heat } : fallStyle(cell, fallFrom)}
                aria-label={`Row ${row + 1}, column ${column + 1}, ${clue ?? 'hidden'}${marking?.words ? `, ${marking.words}` : ''}`}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
