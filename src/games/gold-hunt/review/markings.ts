import { range } from '../../../core/numbers.ts';
import type { Advice } from '../coach/review.ts';
import { CELLS } from '../rules/grid.ts';
import type { Marking } from '../view/grid.tsx';
import './markings.css';

/** Where the gold can be and what the coach would click. With `heat`, how good every other click is too. */
export function markingsOf(
  { possible, regret, choice }: Advice,
  { heat, clicked }: { heat: boolean; clicked?: number },
): Map<number, Marking> {
  const open = new Set(possible);
  return new Map(
    range(CELLS).map((cell) => {
      const loss = regret[cell];
      const facts = {
        possible: open.has(cell) && 'could be gold',
        'ruled-out': !open.has(cell) && loss !== null && 'ruled out',
        choice: cell === choice && "the coach's choice",
        clicked: cell === clicked && 'clicked',
        heated: heat && typeof loss === 'number' && `loses ${loss.toFixed(2)} clicks`,
      };
      const shown = Object.entries(facts).filter(([, words]) => words);
      const marking = {
        class: shown.map(([name]) => name).join(' '),
        words: shown.map(([, words]) => words).join(', '),
      };
      return [cell, { ...marking, heat: Math.max(0, 1 - (loss ?? 1)) ** 2 }];
    }),
  );
}
