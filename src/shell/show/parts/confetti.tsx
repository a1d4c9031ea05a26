import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cycle, range } from '../../../core/numbers.ts';

const COLOURS = ['tomato', 'sun', 'teal', 'paper', 'pink', 'leaf', 'tangerine'];
const SCRAPS = 40;

/** One shower over the whole of its parent. */
export function Shower(): VNode {
  const scraps = useMemo(
    () =>
      range(SCRAPS).map((index) => (
        <i
          key={index}
          style={{
            left: `${(100 * (index + Math.random())) / SCRAPS}%`,
            background: `var(--${cycle(COLOURS, index)})`,
            animationDelay: `${Math.random() * 2.2}s`,
            animationDuration: `${2.4 + Math.random() * 1.6}s`,
            '--drift': `${Math.random() * 14 - 7}em`,
            '--spin': `${Math.random() * 5 - 2.5}turn`,
          }}
        />
      )),
    [],
  );
  return <div class="show-shower">{scraps}</div>;
}
