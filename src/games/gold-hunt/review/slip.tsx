// For a projector: one position twice, with a costly click and with the coach's.

import './slip.css';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { range } from '../../../core/numbers.ts';
import type { SlipProps } from '../../../shell/data/games.ts';
import { announce } from '../../../shell/ui/notices.tsx';
import { placesFitting } from '../coach/clues.ts';
import { REACH } from '../coach/patch.ts';
import { checkedBy, type Fault, mostLeftBy, nameOf } from '../coach/sentence.ts';
import type { Example } from '../coach/study.ts';
import { CELLS, columnOf, kingMoves, rowOf, SIDE } from '../rules/grid.ts';
import { slipText } from '../text/en/review.ts';
import { Nugget } from '../view/nugget.tsx';

function figureOf(fault: Fault, possible: number[], cell: number): string {
  if (fault === 'checkedFewer') return slipText.checks(checkedBy(possible, cell));
  if (fault === 'toldNothing' || fault === 'leavesMore')
    return slipText.leaves(mostLeftBy(possible, cell), possible.length);
  if (!possible.includes(cell)) return slipText.cannot;
  return possible.length === 1 ? slipText.must : slipText.could;
}

const centreOf = (cell: number): string => `translate(${columnOf(cell) + 0.5} ${rowOf(cell) + 0.5})`;

/** The squares round a click are where it would be tan, and grey. */
function Position({ clues, possible, click }: { clues: Example['clues']; possible: number[]; click?: number }): VNode {
  const revealed = new Map(clues);
  return (
    <svg viewBox={`0 0 ${SIDE} ${SIDE}`} role="img" aria-label={click === undefined ? slipText.lit : nameOf(click)}>
      {click !== undefined &&
        [REACH, 1].map((steps) => (
          <path
            key={steps}
            class={`reach reach-${steps}`}
            transform={centreOf(click)}
            d={`M${-steps - 0.5} ${-steps - 0.5}H${steps + 0.5}V${steps + 0.5}H${-steps - 0.5}z`}
          />
        ))}
      {range(CELLS).map((cell) => {
        const clue = revealed.get(cell);
        const isLit = possible.includes(cell);
        const light = click !== undefined && kingMoves(cell, click) > REACH ? 'lit unreached' : 'lit';
        return (
          <g key={cell} class={clue ?? (isLit ? light : 'out')} transform={centreOf(cell)}>
            <circle r={clue ? 0.48 : isLit ? 0.33 : 0.1} />
            {(clue === 'tan' || clue === 'grey') && <text y="0.27">{kingMoves(cell, possible[0] as number)}</text>}
          </g>
        );
      })}
      {click !== undefined && <circle class="click" r="0.62" transform={centreOf(click)} />}
    </svg>
  );
}

export function SlipPicture({ kind, example, isAnswered }: SlipProps): VNode {
  const fault = kind as Fault;
  const { clues, cell, choice } = example as Example;
  const possible = placesFitting(clues);
  const sentence = isAnswered ? slipText[fault] : slipText.lit;
  useEffect(() => announce(isAnswered ? sentence : slipText.ask), [isAnswered]);
  return (
    <div class="slip-picture">
      <figure>
        <figcaption>{slipText.costly}</figcaption>
        <Position clues={clues} possible={possible} click={cell} />
        <p>{figureOf(fault, possible, cell)}</p>
      </figure>
      <div key={sentence}>
        <Nugget name={isAnswered ? 'cheer' : 'think'} />
        <h2>{sentence}</h2>
      </div>
      <figure class="better">
        <figcaption>{isAnswered ? slipText.better : slipText.ask}</figcaption>
        <Position clues={clues} possible={possible} click={isAnswered ? choice : undefined} />
        <p>{isAnswered && figureOf(fault, possible, choice)}</p>
      </figure>
    </div>
  );
}
