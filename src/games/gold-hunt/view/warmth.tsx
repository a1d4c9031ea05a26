// How a clue is felt: the ground glows around the warmest so far, and each new one lands as a blow.

import './warmth.css';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { range } from '../../../core/numbers.ts';
import { reducedMotion } from '../../../shell/data/settings.ts';
import type { Clue } from '../rules/grid.ts';
import type { HuntView } from '../rules/rules.ts';
import { placeOf } from './grid.tsx';

type Clues = HuntView['clues'];

/** `buzz` is in milliseconds, on and off in turn. */
const FORCE = {
  white: { chips: 4, buzz: [8] },
  grey: { chips: 8, buzz: [25, 60, 25] },
  tan: { chips: 14, buzz: [40, 40, 40, 40, 40] },
  gold: { chips: 0, buzz: [60, 40, 60, 40, 220] },
};

export const warmestOf = (clues: Clues): Clues[number] | undefined =>
  clues.findLast(([, clue]) => clue === 'tan') ?? clues.findLast(([, clue]) => clue === 'grey');

/** The glow is round and speaks of one clue alone, so it is no hint. */
export function Ground({ clues, side, isDark }: { clues: Clues; side: number; isDark?: boolean }): VNode {
  const [cell, clue] = warmestOf(clues) ?? [0, 'white'];
  return <div class={isDark ? 'ground dark' : `ground of-${clue}`} style={placeOf(cell, side)} />;
}

/** The pick falls, chips fly, and the ground that the clue speaks of rings. The gold has a show of its own. */
export function Blow({ cell, clue, side }: { cell: number; clue: Clue; side: number }): VNode | false {
  const { chips, buzz } = FORCE[clue];
  useLayoutEffect(() => {
    // A browser refuses until the page has been touched, and complains.
    if (navigator.userActivation?.isActive && !reducedMotion.peek()) navigator.vibrate?.(buzz);
  }, []);
  return (
    chips > 0 && (
      <div class={`blow of-${clue}`} style={placeOf(cell, side)}>
        <i class="pick" />
        <div>
          {range(chips).map((chip) => (
            <i key={chip} style={{ '--turn': `${chip / chips + 0.07}turn`, '--far': 1 + chips / 9 + (chip % 3) / 2 }} />
          ))}
        </div>
      </div>
    )
  );
}
