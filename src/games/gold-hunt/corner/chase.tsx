// The screen of any game of Corner the Gold: the board, the gold and what it says, and the count.

import './chase.css';
import './chase-layout.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { range } from '../../../core/numbers.ts';
import type { Holder } from '../../../core/run.ts';
import { playSound } from '../../../shell/audio/audio.ts';
import { dropStrayTail, dropTail } from '../../../shell/input/gestures.ts';
import { Confetti } from '../../../shell/play/celebration.tsx';
import { isNewTo } from '../../../shell/play/lesson.tsx';
import { Button, Toolbar } from '../../../shell/ui/buttons.tsx';
import { announce } from '../../../shell/ui/notices.tsx';
import { slipsIn } from '../rules/corner/analysis.ts';
import { type CornerCue, type CornerView, isCornered, NEXT_PUZZLE } from '../rules/corner/rules.ts';
import { MOST_STARS, starsFor } from '../rules/corner/stars.ts';
import { CLUES } from '../rules/grid.ts';
import { CORNER_PUZZLE, CORNER_THE_GOLD } from '../rules/mode.ts';
import { sounds } from '../sound/sounds.ts';
import { huntWords } from '../text/en/common.ts';
import { cornerText, huntText } from '../text/en/gold-hunt.ts';
import { Board, type Notes, Sly } from './board.tsx';
import { voice } from './sounds.ts';

export type CornerHolder = Holder<CornerView, CornerCue>;

function moodOf(view: CornerView): keyof typeof cornerText.moods {
  if (isCornered(view)) return 'yield';
  if (view.clicks === 0) return 'smug';
  if (view.possible.length === 1) return 'trapped';
  if (slipsIn(view).at(-1)?.click === view.clicks) return 'slip';
  return view.possible.length <= 4 ? 'sweat' : 'wary';
}

/** From 1, with every place still open, down to 0 with one. The searchlights close in as it falls. */
const freedomOf = ({ possible, places }: CornerView): number => Math.sqrt((possible.length - 1) / places.length);

const openingOf = ({ size, possible, par }: CornerView): string => cornerText.opening(size, possible.length, par);

function answer(cue: CornerCue, view: CornerView): void {
  if (cue.type === 'round') {
    playSound(sounds.round);
    announce(`${cornerText.puzzleOf(view.round, view.rounds)}. ${openingOf(view)}`);
    return;
  }
  const mood = moodOf(view);
  const column = cue.cell % view.size;
  playSound(sounds[cue.clue], { pan: (column / (view.size - 1) - 0.5) * 1.2 });
  if (mood !== 'smug') playSound(voice[mood]);
  if (mood !== 'yield')
    announce(`${huntText.meanings[cue.clue]} ${cornerText.left(view.possible.length)} ${cornerText.moods[mood]}`);
}

/** A holder's view as it changes, with the sounds and words of each change. */
export function useView(holder: CornerHolder, onChange?: () => void): CornerView {
  const [, setShown] = useState<CornerView>();
  const latest = useRef(onChange);
  latest.current = onChange;
  useLayoutEffect(() => {
    holder.listen((cues) => {
      for (const cue of cues) answer(cue, holder.view());
      setShown(holder.view());
      latest.current?.();
    });
    return () => holder.listen(() => {});
  }, [holder]);
  useLayoutEffect(() => announce(openingOf(holder.view())), [holder]);
  return holder.view();
}

export function Stars({ count }: { count: number }): VNode {
  return (
    <span class="stars" role="img" aria-label={cornerText.stars(count)}>
      {range(MOST_STARS).map((star) => (
        <svg key={star} viewBox="0 0 24 24" class={star < count ? 'won' : ''} aria-hidden="true">
          <path d="m12 2 3.2 6.3 6.8 1.2-5 4.9 1.2 7.1-6.2-3.4-6.4 3.3 1.3-7-4.9-5.1 7-1z" />
        </svg>
      ))}
    </span>
  );
}

/** The end of a puzzle. It keeps to the half of the board that the gold is not in. */
export function Cornered({
  view,
  news,
  children,
}: {
  view: CornerView;
  news?: VNode;
  children: ComponentChildren;
}): VNode {
  const note = useRef<HTMLDivElement>(null);
  const textId = useId();
  const overPar = view.clicks - view.par;
  const [gold = 0] = view.clues.at(-1) ?? [];
  useLayoutEffect(() => note.current?.querySelector<HTMLElement>('[data-first]')?.focus({ preventScroll: true }), []);
  return (
    // biome-ignore lint/a11y/useSemanticElements: it is no part of a form
    <div
      ref={note}
      class={`cornered paper ${gold < (view.size * view.size) / 2 ? 'low' : ''}`}
      role="group"
      aria-labelledby={textId}
    >
      <div id={textId}>
        <Stars count={starsFor(overPar)} />
        <h2>{cornerText.cornered}</h2>
        <p>{overPar === 0 ? cornerText.inPar : cornerText.overPar(overPar)}</p>
      </div>
      <div class="actions">{children}</div>
      {news}
      {overPar === 0 && <Confetti />}
    </div>
  );
}

interface Props {
  /** Absent while the puzzle may not be seen yet. */
  view?: CornerView;
  title: string;
  note?: string;
  rivals?: ComponentChildren;
  /** Said in place of the gold's own words. */
  advice?: ComponentChildren;
  board?: VNode;
  tools?: ComponentChildren;
  withBack?: boolean;
  children?: ComponentChildren;
}

export function Chase({ view, title, note, rivals, advice, board, tools, withBack, children }: Props): VNode {
  const mood = view ? moodOf(view) : 'smug';
  return (
    <main class={view ? 'chase screen notices-aside' : 'chase screen'} style={{ '--free': view ? freedomOf(view) : 1 }}>
      <h1 class="unseen">{huntWords.modes['corner-the-gold'].title}</h1>
      <Toolbar withBack={withBack} />
      {!view && <Sly name="peek" class="onlooker" />}
      {view && (
        <div class="chase-table">
          <header>
            <h2 class="strip">{title}</h2>
            {note && <mark>{note}</mark>}
          </header>
          <div class={advice ? 'quarry advised' : 'quarry'}>
            <Sly key={view.clicks} name={mood === 'trapped' ? 'sweat' : mood} class={mood} />
            <div class="bubble paper">
              <div aria-live="polite">{advice}</div>
              {!advice && <p>{cornerText.moods[mood]}</p>}
            </div>
          </div>
          <div class="par-note paper">
            <p>{cornerText.par(view.par)}</p>
            <p>{cornerText.clicks(view.clicks)}</p>
            <div class="spent" aria-hidden="true">
              {range(Math.min(view.par + 3, Math.max(view.par, view.clicks))).map((click) => (
                <i key={click} class={`${view.clues[click]?.[1] ?? ''} ${click < view.par ? '' : 'extra'}`} />
              ))}
            </div>
            {view.rounds > 1 && (
              <p class="set">
                {range(view.rounds).map((round) => {
                  const overPar = view.results[round];
                  return <Stars key={round} count={overPar === undefined ? 0 : starsFor(overPar)} />;
                })}
              </p>
            )}
          </div>
          <div class="board-place">{board}</div>
          <ul class="ring-key paper marked" aria-label={huntText.legendTitle}>
            {CLUES.slice(1).map((clue) => (
              <li key={clue}>
                <i class={`spot ${clue}`} role="img" aria-label={huntText.clues[clue]} /> {huntText.legend[clue]}
              </li>
            ))}
          </ul>
          <div class="chase-tools">{tools ?? rivals}</div>
        </div>
      )}
      {children}
    </main>
  );
}

export function click(holder: CornerHolder, cell: number): void {
  const { clues, possible } = holder.view();
  dropStrayTail();
  if (isCornered({ clues }) || new Map(clues).has(cell)) return;
  holder.act(cell);
  if (possible.length === 1 && possible[0] === cell) dropTail();
}

/** Until a first puzzle is solved, the last place is pointed out. */
export const beginnersNotes = (view: CornerView): Notes =>
  moodOf(view) === 'trapped' && isNewTo(CORNER_PUZZLE.id, CORNER_THE_GOLD.id) ? { hand: view.possible[0] } : {};

interface SetProps {
  holder: CornerHolder;
  note?: string;
  rivals?: ComponentChildren;
  /** Asked for after the last puzzle. */
  onFinish?(): void;
  children?: ComponentChildren;
}

/** A set of puzzles with no undo or hint, wherever its rules are held. */
export function SetOfPuzzles({ holder, note, rivals, onFinish, children }: SetProps): VNode {
  const view = useView(holder);
  const onward = holder.isOver() ? onFinish : () => holder.act(NEXT_PUZZLE);
  const board = (
    <Board
      key={view.round}
      view={view}
      notes={beginnersNotes(view)}
      focusOn={!isCornered(view) && holder}
      onPress={(cell) => click(holder, cell)}
    >
      {isCornered(view) && onward && (
        <Cornered view={view}>
          <Button primary onClick={onward}>
            {holder.isOver() ? cornerText.finish : cornerText.next}
          </Button>
        </Cornered>
      )}
    </Board>
  );
  return (
    <Chase view={view} title={cornerText.puzzleOf(view.round, view.rounds)} note={note} rivals={rivals} board={board}>
      {children}
    </Chase>
  );
}
