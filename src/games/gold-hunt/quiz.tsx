import './quiz/dig.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { findMode } from '../../shell/data/games.ts';
import { quizMode, type SceneProps } from '../../shell/quiz/mode.tsx';
import { ChoiceList, Counters, isShort, QuestionCard, useChoiceKeys } from '../../shell/quiz/parts.tsx';
import { Toolbar } from '../../shell/ui/buttons.tsx';
import { speaker } from '../../shell/ui/notices.tsx';
// Through the game's own file, so that the bundler leaves that in one piece.
import { Demo } from './gold-hunt.tsx';
import { Claim, Still, Train } from './quiz/claim.tsx';
import { useDig } from './quiz/use-dig.ts';
import { type DigCue, type DigView, quizVersions } from './rules/quiz.ts';
import { tune } from './sound/tune.ts';
import { digText } from './text/en/quiz.ts';
import { Nugget } from './view/nugget.tsx';
import { Legend, Miner } from './view/side-notes.tsx';
import { Desk } from './view/windows.tsx';

const LONG_QUESTION = 80;

function Scene({ mode, quiz, note, children }: SceneProps<DigView, DigCue>): VNode {
  const dig = useDig(quiz, speaker);
  const { asked } = dig;
  const { view, answer } = quiz;
  const talk = useRef<HTMLDivElement>(null);
  const find = (selector: string): HTMLElement | null | undefined => talk.current?.querySelector(selector);

  useChoiceKeys(quiz.asked, (place) => asked && quiz.choose(place));
  useLayoutEffect(() => find('button')?.focus({ preventScroll: true }), [asked?.turn]);
  useLayoutEffect(() => {
    if (answer && !answer.isRight) find('[data-state=right]')?.scrollIntoView({ block: 'nearest' });
  }, [answer]);

  return (
    <Desk title={findMode(mode)?.title ?? ''} class="hunt desk dig-desk notices-aside">
      <Toolbar />
      <div class={asked && (!isShort(asked) || asked.question.length > LONG_QUESTION) ? 'dig wordy' : 'dig'}>
        <Counters view={view} />
        <Claim quiz={quiz} dig={dig} />
        <div ref={talk} class="dig-talk">
          {asked ? (
            <>
              <Nugget name={answer ? (answer.isRight ? 'cheer' : 'blink') : 'think'} />
              <QuestionCard asked={asked} />
              <ChoiceList key={asked.turn} quiz={quiz} onPick={quiz.choose} />
            </>
          ) : (
            <div class="dig-tunnel">
              <Miner game={view.total > 0 ? dig.game : undefined} />
            </div>
          )}
        </div>
        <div class="dig-foot">
          {dig.isLast && <p class="paper">{digText.digOn}</p>}
          <Legend />
          <Train golds={view.golds} />
        </div>
        {note && !quiz.isOver && <p class="corner-note">{note}</p>}
      </div>
      {children}
    </Desk>
  );
}

export const code = quizMode({ versions: quizVersions, tune, Scene, Still, Demo, howTo: digText.howTo });
