import type { VNode } from 'preact';
import { clamp } from '../../../core/numbers.ts';
import { Icon } from '../../../shell/ui/icon.tsx';
import { type Clue, cellAt, columnOf, rowOf, SIDE } from '../rules/grid.ts';
import type { Aim } from './aiming.ts';

const AROUND = [-1, 0, 1];

/** Shows, clear of the finger, which circle lifting it would reveal. */
export function Loupe({ aim: { cell, at }, clues }: { aim: Aim; clues: ReadonlyMap<number, Clue> }): VNode {
  const style = { '--x': at.x, '--y': at.y, '--loupe-x': clamp(at.x, 2, SIDE - 2) };
  if (cell === undefined) {
    return (
      <div class="aim" style={style}>
        <div class="loupe cancelled">
          <Icon name="close" />
        </div>
      </div>
    );
  }
  const near = AROUND.flatMap((down) => AROUND.map((across) => [rowOf(cell) + down, columnOf(cell) + across] as const));
  return (
    <div class="aim crosshair" style={style} aria-hidden="true">
      <div class="loupe">
        {near.map(([row, column], index) => (
          <i
            key={index}
            class={
              Math.min(row, column) < 0 || Math.max(row, column) >= SIDE
                ? ''
                : `circle ${clues.get(cellAt(row, column)) ?? 'hidden'}`
            }
          />
        ))}
      </div>
    </div>
  );
}
