// biome-ignore-all lint/a11y/useSemanticElements: an ARIA grid is the pattern for this, and it is no table of data
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid is one tab stop, and rows never take the focus
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys

import './board.css';
import './demo.css';
import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cycle, range } from '../../../core/numbers.ts';
import { ear } from '../../../shell/audio/ear.ts';
import { Demonstration, Hand } from '../../../shell/play/lesson.tsx';
import { framesOf } from '../../../shell/ui/frames.tsx';
import sly from '../art/sly.svg';
import { type CornerView, isCornered } from '../rules/corner/rules.ts';
import { clueAt } from '../rules/grid.ts';
import { CORNER_THE_GOLD } from '../rules/mode.ts';
import { cornerText, huntText } from '../text/en/gold-hunt.ts';
import { marks } from '../view/controls.ts';
import { useCursor } from '../view/cursor.ts';

export const Sly = framesOf(sly, ['smug', 'wary', 'slip', 'sweat', 'yield', 'peek']);

/** What is drawn over a board to explain it. Each is a cell. */
export interface Notes {
  /** Its rings are drawn, and each place shows what it would answer. */
  split?: number;
  row?: number;
  /** Ringed, as good or as bad. */
  best?: number;
  slip?: number;
  hand?: number;
}

const FEW_PLACES = 3;
const WALLS = ['tomato', 'teal', 'tangerine', 'pink', 'leaf'];

const positionOf = (cell: number, size: number): CSSProperties => ({
  '--x': cell % size,
  '--y': Math.floor(cell / size),
});

/** It looks out of one place after another, since it is in none of them yet. */
function Peek({ view: { possible, size } }: { view: CornerView }): VNode {
  const [turn, setTurn] = useState(0);
  return (
    <div
      class="over peek"
      style={positionOf(cycle(possible, turn * 31 + 2), size)}
      onAnimationIteration={() => setTurn(turn + 1)}
    >
      <Sly name="peek" />
    </div>
  );
}

/** A pool of light that just holds every place left, and so tightens with each click. */
function Searchlight({ view: { possible, size } }: { view: CornerView }): VNode {
  const columns = possible.map((cell) => cell % size);
  const rows = possible.map((cell) => Math.floor(cell / size));
  const [x = 0, y = 0] = [columns, rows].map((lines) => (Math.min(...lines) + Math.max(...lines)) / 2);
  const reach = Math.max(...possible.map((cell) => Math.hypot((cell % size) - x, Math.floor(cell / size) - y)));
  return <div class="over searchlight" style={{ translate: `${x * 100}% ${y * 100}%`, scale: `${2 * reach + 1.4}` }} />;
}

interface Props {
  view: CornerView;
  notes?: Notes;
  /** The focus is brought to the board whenever this changes to something. */
  focusOn?: unknown;
  onPress?(cell: number, isTouch: boolean): void;
  onAim?(cell: number): void;
  children?: ComponentChildren;
}

export function Board({ view, notes = {}, focusOn, onPress, onAim, children }: Props): VNode {
  const { size, places, possible } = view;
  const [cursor, handlers] = useCursor(size, focusOn, (cell) => onPress?.(cell, false));
  const [touched, setTouched] = useState(false);
  const clues = new Map(view.clues);
  const [latest] = view.clues.at(-1) ?? [];
  const isCaught = isCornered(view);

  function circle(cell: number): VNode {
    const clue = clues.get(cell);
    const row = Math.floor(cell / size);
    const column = cell % size;
    const isPossible = !clue && possible.includes(cell);
    const state = isPossible ? 'possible' : 'empty';
    const classes = [
      clue ?? state,
      !clue && !isPossible && places.includes(cell) && 'fallen',
      isPossible && notes.split !== undefined && `says-${clueAt(notes.split, cell, size)}`,
      cell === notes.best && 'best',
      cell === notes.slip && 'slip',
    ];
    return (
      <div
        key={cell}
        role="gridcell"
        data-cell={cell}
        tabIndex={cell === cursor ? 0 : -1}
        class={`spot ${classes.filter(Boolean).join(' ')}`}
        style={{ '--odd': ((cell * 37) % 17) / 17 }}
        aria-label={huntText.circle(row + 1, column + 1, clue ? huntText.clues[clue] : cornerText.states[state])}
        onPointerDown={({ pointerType }) => setTouched(pointerType === 'touch')}
        onPointerEnter={({ pointerType }) => pointerType !== 'touch' && onAim?.(cell)}
        onFocus={({ currentTarget }) => currentTarget.matches(':focus-visible, .gamepad *') && onAim?.(cell)}
        onClick={({ detail }) => onPress?.(cell, touched && detail > 0)}
      >
        <i />
      </div>
    );
  }

  const manner = [
    marks.current.value && 'marked',
    possible.length <= FEW_PLACES && 'wide-eyed',
    onPress && !isCaught && 'live',
  ];
  return (
    <div
      class={`den ${manner.filter(Boolean).join(' ')}`}
      style={{ '--size': size, '--wall': `var(--${cycle(WALLS, size)})` }}
    >
      <div class="floor" dir="ltr">
        <div class="markings">
          <Searchlight view={view} />
          {notes.split !== undefined && <div class="over rings" style={positionOf(notes.split, size)} />}
          {latest !== undefined && !isCaught && notes.split === undefined && (
            <div key={latest} class="over rings ripple" style={positionOf(latest, size)} />
          )}
        </div>
        <div {...handlers} role="grid" aria-label={cornerText.board}>
          {range(size).map((row) => (
            <div key={row} role="row" class={row === notes.row ? 'lit' : ''}>
              {range(size).map((column) => circle(row * size + column))}
            </div>
          ))}
        </div>
        {latest !== undefined && isCaught ? (
          <div class="over caught" style={positionOf(latest, size)}>
            <Sly name="yield" />
          </div>
        ) : (
          notes.split === undefined && <Peek key={view.clicks} view={view} />
        )}
        {notes.hand !== undefined && (
          <div class="over" style={positionOf(notes.hand, size)}>
            <Hand gesture="tap" />
          </div>
        )}
      </div>
      {onPress && ear.value?.board(CORNER_THE_GOLD.id, view)}
      {children}
    </div>
  );
}

/** Four places in a row: a click at one end leaves only the other. */
export const Demo = (): VNode => (
  <Demonstration class="den marked corner-demo" label={cornerText.demo}>
    <div class="floor">
      {range(4).map((place) => (
        <div key={place} class="spot possible">
          <i />
        </div>
      ))}
      <div class="over answer">
        <div class="spot white">
          <i />
        </div>
      </div>
      <div class="over caught">
        <Sly name="yield" />
      </div>
      <div class="over pointing">
        <Hand />
      </div>
    </div>
  </Demonstration>
);
