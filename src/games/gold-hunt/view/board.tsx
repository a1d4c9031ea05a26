import type { VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { reducedMotion } from '../../../shell/settings.ts';
import nugget from '../art/nugget.svg';
import { cluesOf, rowOf, SIDE } from '../rules/grid.ts';
import type { Hunt } from '../rules/rules.ts';
import { type Aim, watchBoard } from './aiming.ts';
import { Fall } from './fall.tsx';
import { Grid, type Marking } from './grid.tsx';
import { Loupe } from './loupe.tsx';
import { congratulation, type Table } from './table.ts';

function Congratulation({ hunt }: { hunt: Hunt }): VNode {
  const button = useRef<HTMLButtonElement>(null);
  const textId = useId();
  useLayoutEffect(() => button.current?.focus({ preventScroll: true }), []);
  // It keeps to the half of the board that the gold is not in. Its click is the board's click.
  return (
    <div class={rowOf(hunt.gold) < SIDE / 2 ? 'message paper low' : 'message paper'}>
      <img src={`${nugget}#cheer`} alt="" />
      <div id={textId}>
        <h3>Congratulations!</h3>
        <p>{congratulation(hunt)}</p>
      </div>
      <button
        ref={button}
        type="button"
        class="button primary"
        aria-describedby={textId}
        onKeyDown={(event) => event.repeat && event.preventDefault()}
      >
        Continue
      </button>
    </div>
  );
}

/** The grid with everything that answers a hand on it. */
export function Board({ table, markings }: { table: Table; markings?: ReadonlyMap<number, Marking> }): VNode {
  const board = useRef<HTMLDivElement>(null);
  const [aim, onAim] = useState<Aim>();
  const game = table.game.value;
  const hunt = game?.run.state;
  const phase = game?.phase ?? 'idle';
  const clues = cluesOf(hunt?.revealed ?? [], hunt?.gold ?? 0);

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const phaseNow = (): string | undefined => table.game.peek()?.phase;
    function onPress(cell: number | undefined): boolean {
      const before = phaseNow();
      table.press(cell);
      return phaseNow() !== before;
    }
    if (board.current)
      watchBoard(board.current, { isHunting: () => phaseNow() === 'hunting', onPress, onAim }, lifetime.signal);
    return () => lifetime.abort();
  }, [table]);

  return (
    <div ref={board} class={`board ${phase}`}>
      {phase === 'falling' && hunt && !reducedMotion.value && <Fall gold={hunt.gold} clues={clues} />}
      <div class="well" inert={phase === 'over'}>
        <Grid
          clues={clues}
          markings={markings}
          fallen={hunt && phase !== 'hunting'}
          focusOn={phase === 'hunting' && `${game?.run.seed} ${hunt?.round}`}
          onKey={table.press}
        />
      </div>
      {phase === 'found' && hunt && <Congratulation hunt={hunt} />}
      {aim && <Loupe aim={aim} clues={clues} />}
    </div>
  );
}
