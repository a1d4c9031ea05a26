// One puzzle by itself, numbered or endless, with undo and hints.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { act, hold, isOver, type Run, scoreOf, startRun } from '../../../core/run.ts';
import { playTune } from '../../../shell/audio/audio.ts';
import { freshSeed, player } from '../../../shell/data/players.ts';
import { finishRun } from '../../../shell/data/playing.ts';
import type { KeptRun } from '../../../shell/data/records.ts';
import { runsOf } from '../../../shell/data/runs.ts';
import { Goal } from '../../../shell/play/game-over.tsx';
import { Button, LinkButton } from '../../../shell/ui/buttons.tsx';
import { useUnderWay } from '../../../shell/ui/hooks.ts';
import { goTo, showAddress } from '../../../shell/ui/router.ts';
import { bestClicks } from '../rules/corner/analysis.ts';
import { cornerPuzzle } from '../rules/corner/numbered.ts';
import { isCornered } from '../rules/corner/rules.ts';
import { PUZZLES, starsFor, starsIn } from '../rules/corner/stars.ts';
import { CORNER_THE_GOLD } from '../rules/mode.ts';
import { tune } from '../sound/tune.ts';
import { cornerText } from '../text/en/gold-hunt.ts';
import { Board, type Notes } from './board.tsx';
import { beginnersNotes, Chase, Cornered, type CornerHolder, click, useView } from './chase.tsx';
import { hintFor } from './hints.ts';

/** The stars of whoever is playing, by puzzle. */
export const ownStars = (): Map<unknown, number> => starsIn(runsOf(player.value?.id));

const GLYPHS = {
  undo: 'M9 5 4.5 9.5 9 14M5 9.5h9.5a5 5 0 0 1 0 10H10',
  retry: 'M19.5 4v5h-5M19 9a7.5 7.5 0 1 0 .5 5',
  hint: 'M9.5 17c0-3-3.5-4-3.5-8a6 6 0 0 1 12 0c0 4-3.5 5-3.5 8zM10.5 21h3',
};

const Glyph = ({ name }: { name: keyof typeof GLYPHS }): VNode => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={GLYPHS[name]} />
  </svg>
);

function attempt(seed: number, clicks: readonly number[] = []): { run: Run; holder: CornerHolder } {
  const run = startRun(cornerPuzzle, seed);
  for (const cell of clicks) act(run, cell);
  return { run, holder: hold(run) };
}

function Puzzle({ seed, onNext }: { seed: number; onNext(): void }): VNode {
  const [{ run, holder }, setAttempt] = useState(() => attempt(seed));
  const [step, setStep] = useState(0);
  const [aim, setAim] = useState<number>();
  const [kept, setKept] = useState<KeptRun>();
  const view = useView(holder, () => {
    setStep(0);
    setAim(undefined);
    if (isOver(run) && starsFor(scoreOf(run)) > (ownStars().get(seed) ?? 0))
      setKept(finishRun(run, { origin: 'practice' }, 100));
  });

  function goBack(clicks: number): void {
    setAttempt(
      attempt(
        seed,
        view.clues.slice(0, Math.max(0, clicks)).map(([cell]) => cell),
      ),
    );
    setStep(0);
    setAim(undefined);
    setKept(undefined);
  }

  const isCaught = isCornered(view);
  useUnderWay(view.clicks > 0 && !isCaught);
  const hint = step > 0 && !isCaught ? hintFor(view, step, aim, matchMedia('(pointer: coarse)').matches) : undefined;
  const lesson = view.clicks === 0 ? cornerText.lessons[seed - 1] : undefined;
  const isFirst = seed <= 2 && !ownStars().has(seed);
  const notes: Notes =
    hint?.notes ?? (lesson ? { split: aim, hand: isFirst ? bestClicks(view)[0] : undefined } : beginnersNotes(view));

  /** A finger cannot hover, so while a hint shows splits its first tap on a circle only aims. */
  function onPress(cell: number, isTouch: boolean): void {
    if (isTouch && hint && !hint.isLast && view.possible.length > 1 && aim !== cell) setAim(cell);
    else click(holder, cell);
  }

  const { backTo } = hint ?? {};
  const advice = (hint || lesson) && (
    <>
      <p>{hint?.words ?? lesson}</p>
      {backTo !== undefined && (
        <div class="actions minor">
          <Button onClick={() => goBack(backTo)}>{cornerText.hints.goBack}</Button>
        </div>
      )}
    </>
  );
  const board = (
    <Board view={view} notes={notes} focusOn={holder} onPress={onPress} onAim={setAim}>
      {isCaught && (
        <Cornered view={view} news={kept && <Goal run={kept} onlyNews />}>
          <Button primary onClick={onNext}>
            {seed === PUZZLES ? cornerText.allPuzzles : cornerText.next}
          </Button>
        </Cornered>
      )}
    </Board>
  );
  const hasMore = hint && !hint.isLast;
  const tools = (
    <div class="actions minor">
      <Button disabled={view.clicks === 0} onClick={() => goBack(view.clicks - 1)}>
        <Glyph name="undo" />
        {cornerText.undo}
      </Button>
      <Button disabled={view.clicks === 0} onClick={() => goBack(0)}>
        <Glyph name="retry" />
        {cornerText.retry}
      </Button>
      <Button disabled={isCaught} onClick={() => setStep(hint?.isLast ? 1 : step + 1)}>
        <Glyph name="hint" />
        <span class="either">
          <span>{hasMore ? cornerText.moreHint : cornerText.hint}</span>
          <span aria-hidden="true">{hasMore ? cornerText.hint : cornerText.moreHint}</span>
        </span>
      </Button>
      <LinkButton to={[CORNER_THE_GOLD.id]}>{cornerText.allPuzzles}</LinkButton>
    </div>
  );
  const title = seed > PUZZLES ? cornerText.endless : cornerText.puzzle(seed);
  return <Chase view={view} title={title} advice={advice} board={board} tools={tools} />;
}

const endlessSeed = (): number => Math.max(PUZZLES + 1, freshSeed());

/** Goes on from puzzle to puzzle without leaving the screen, so that the music does too. With no `first` it is endless. */
export function Puzzles({ first }: { first?: number }): VNode {
  const [seed, setSeed] = useState(() => first ?? endlessSeed());
  useLayoutEffect(() => showAddress(CORNER_THE_GOLD.id, ...(seed > PUZZLES ? ['endless'] : []), String(seed)), [seed]);
  useLayoutEffect(() => playTune(tune), []);
  const onNext = (): void =>
    seed === PUZZLES ? goTo(CORNER_THE_GOLD.id) : setSeed(seed > PUZZLES ? endlessSeed() : seed + 1);
  return <Puzzle key={seed} seed={seed} onNext={onNext} />;
}
