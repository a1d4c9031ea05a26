// biome-ignore-all lint/a11y/useSemanticElements: an ARIA grid is the pattern for this, and it is no table of data
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid is one tab stop, and rows never take the focus

import './grid.css';
import type { VNode } from 'preact';
import { range } from '../../../core/numbers.ts';
import { huntText } from '../../../text/en.ts';
import { type Clue, cellAt, SIDE } from '../rules/grid.ts';
import { useCursor } from './cursor.ts';

const LINES = range(SIDE);

/** Something drawn on a hidden circle, such as the coach's advice. */
export interface Marking {
  class: string;
  words: string;
  heat?: number;
}

interface Props {
  clues: ReadonlyMap<number, Clue>;
  /** Whether only the gold is left. */
  fallen?: boolean;
  /** The focus is brought to the grid whenever this changes to something. */
  focusOn?: unknown;
  markings?: ReadonlyMap<number, Marking>;
  onKey?(cell: number): void;
}

/** The 15 × 15 circles. It is told only the revealed clues, so the page cannot give the others away. */
export function Grid({ clues, fallen, focusOn, markings, onKey }: Props): VNode {
  const [cursor, handlers] = useCursor(SIDE, focusOn, onKey);
  return (
    <div {...handlers} class={fallen ? 'grid fallen' : 'grid'} role="grid" aria-label={huntText.circles} dir="ltr">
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
                style={marking && { '--heat': marking.heat }}
                aria-label={huntText.circle(row + 1, column + 1, huntText.clues[clue ?? 'hidden'], marking?.words)}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}
