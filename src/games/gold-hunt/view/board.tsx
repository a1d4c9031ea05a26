import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../core/numbers.ts';
import type { Holder } from '../../../core/run.ts';
import { ear } from '../../../shell/audio/ear.ts';
import { reducedMotion } from '../../../shell/data/settings.ts';
import { dropStrayTail, dropTail } from '../../../shell/input/gestures.ts';
import { isTextBox } from '../../../shell/input/keys.ts';
import { Confetti } from '../../../shell/play/celebration.tsx';
import { Icon } from '../../../shell/ui/icons.tsx';
import { speaker } from '../../../shell/ui/notices.tsx';
import { type Clue, cellAt, columnOf, rowOf, SIDE } from '../rules/grid.ts';
import { GOLD_HUNT } from '../rules/mode.ts';
import { goldIn, type HuntCue, type HuntView } from '../rules/rules.ts';
import { huntText } from '../text/en/gold-hunt.ts';
import { type Aim, watchBoard } from './aiming.ts';
import { Fall, fallMs } from './fall.tsx';
import { Grid, type Marking } from './grid.tsx';
import { isHigh, Strike } from './strike.tsx';
import { congratulation, createTable, type Table, type Tabletop } from './table.ts';
import { Blow, Ground } from './warmth.tsx';

const AROUND = [-1, 0, 1];

/** Shows, clear of the finger, which circle lifting it would reveal. */
function Loupe({
  side,
  aim: { cell, at },
  clues,
}: {
  side: number;
  aim: Aim;
  clues: ReadonlyMap<number, Clue>;
}): VNode {
  const style = { '--x': at.x, '--y': at.y, '--loupe-x': clamp(at.x, 2, side - 2) };
  if (cell === undefined) {
    return (
      <div class="aim" style={style}>
        <div class="loupe cancelled">
          <Icon name="close" />
        </div>
      </div>
    );
  }
  const near = AROUND.flatMap((down) =>
    AROUND.map((across) => [rowOf(cell, side) + down, columnOf(cell, side) + across] as const),
  );
  return (
    <div class="aim crosshair" style={style} aria-hidden="true" dir="ltr">
      <div class="loupe">
        {near.map(([row, column], index) => (
          <i
            key={index}
            class={
              Math.min(row, column) < 0 || Math.max(row, column) >= side
                ? ''
                : `circle ${clues.get(cellAt(row, column, side)) ?? 'hidden'}`
            }
          />
        ))}
      </div>
    </div>
  );
}

const Praise = ({ id, view }: { id?: string; view: HuntView }): VNode => (
  <div id={id}>
    <h3>{huntText.congratulations}</h3>
    <p>{congratulation(view)}</p>
  </div>
);

function Congratulation({ view, gold }: { view: HuntView; gold: number }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const textId = useId();
  useLayoutEffect(() => {
    if (!isTextBox(document.activeElement)) button.current?.focus({ preventScroll: true });
  }, []);
  // It keeps to the half of the board that the gold is not in. Its click is the board's click.
  return (
    <div class={isHigh(gold) ? 'message paper low' : 'message paper'}>
      <Praise id={textId} view={view} />
      <button
        ref={button}
        type="button"
        class="button primary"
        aria-describedby={textId}
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        {huntText.continue}
      </button>
    </div>
  );
}

/** A table that takes up each game that it is given. */
export function useTable(holder: Holder<HuntView, HuntCue> | undefined): Table {
  const [table] = useState(() => createTable(speaker, fallMs));
  useLayoutEffect(() => {
    if (holder) table.start(holder);
    return table.clear;
  }, [holder]);
  return table;
}

/** The board alone, to look at. */
export const Still = ({ view, side = SIDE }: { view: Pick<HuntView, 'clues'>; side?: number }): VNode => (
  <div class="still-hunt marked" style={{ '--side': side }} inert>
    <div class="board">
      <Ground clues={view.clues} side={side} />
      <div class="well">
        <Grid side={side} clues={new Map(view.clues)} />
      </div>
    </div>
  </div>
);

interface Props {
  table: Tabletop;
  side?: number;
  markings?: ReadonlyMap<number, Marking>;
  /** Where the markings say that the gold can be. */
  possible?: readonly number[];
  /** The last gold is found, and a match has the next step, so the message has no button. */
  isDone?: boolean;
  /** Laid over the circles. */
  children?: ComponentChildren;
}

/** The grid with everything that answers a hand on it. */
export function Board({ table, side = SIDE, markings, possible, isDone, children }: Props): VNode {
  const board = useRef<HTMLDivElement>(null);
  const [aim, onAim] = useState<Aim>();
  const game = table.game.value;
  const gold = game && goldIn(game.view);
  const phase = isDone ? 'over' : (game?.phase ?? 'idle');
  const earned = game?.view.clues ?? [];
  const clues = new Map(earned);
  const latest = earned.at(-1);

  const phaseNow = (): string | undefined => table.game.peek()?.phase;
  function onPress(cell: number | undefined): void {
    const before = phaseNow();
    table.press(cell);
    if (phaseNow() !== before) dropTail();
    else dropStrayTail();
  }

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    if (board.current)
      watchBoard(board.current, side, { isHunting: () => phaseNow() === 'hunting', onPress, onAim }, lifetime.signal);
    return () => lifetime.abort();
  }, [table]);

  return (
    <>
      <div ref={board} class={`board ${phase}`}>
        <Ground clues={earned} side={side} isDark={possible !== undefined} />
        {game && gold !== undefined && (
          <Strike side={side} gold={gold} round={game.view.round} isWon={phase === 'over'} />
        )}
        {phase === 'falling' && gold !== undefined && !reducedMotion.value && (
          <Fall side={side} gold={gold} clues={clues} />
        )}
        <div class="well" inert={phase === 'over'}>
          <Grid
            side={side}
            clues={clues}
            markings={markings}
            fallen={gold !== undefined}
            focusOn={phase === 'hunting' && game?.opened}
            onKey={onPress}
          />
        </div>
        {latest && <Blow key={latest[0]} cell={latest[0]} clue={latest[1]} side={side} />}
        {phase === 'found' && game && gold !== undefined && <Congratulation view={game.view} gold={gold} />}
        {isDone && game && (
          <div class="message paper">
            <Praise view={game.view} />
          </div>
        )}
        {(phase === 'found' || isDone) && <Confetti />}
        {children}
        {aim && <Loupe side={side} aim={aim} clues={clues} />}
      </div>
      {ear.value?.board(GOLD_HUNT.id, { size: side, round: 1, clicks: 0, clues: [], ...game?.view, possible })}
    </>
  );
}
