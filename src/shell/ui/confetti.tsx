import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { cycle, range } from '../../core/numbers.ts';
import { spread } from '../chance.ts';

const COLOURS = ['tomato', 'sun', 'teal', 'plum', 'pink', 'leaf'];

export function Confetti(): VNode {
  const scraps = useMemo(
    () =>
      range(28).map((index) => (
        <i
          key={index}
          style={{
            background: `var(--${cycle(COLOURS, index)})`,
            '--x': `${spread(13)}em`,
            '--y': `${spread(7) - 1}em`,
            '--spin': `${spread(2)}turn`,
          }}
        />
      )),
    [],
  );
  return <div class="confetti">{scraps}</div>;
}
