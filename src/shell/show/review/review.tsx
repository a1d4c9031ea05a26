// After the podium: the commonest costly click and the most missed questions, each as what the class chose, and then
// the answer. It names nobody.

import './review.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { CommonSlip, MissedQuestion } from '../../../protocol/live.ts';
import { quizText } from '../../../text/en/quiz.ts';
import { reportText } from '../../../text/en/quiz-reports.ts';
import { formats, language } from '../../../text/en.ts';
import { playSound, stopTune } from '../../audio/audio.ts';
import { ask } from '../../data/server.ts';
import { signedWith, useWorkingLink } from '../../host-link/links.ts';
import type { MatchProps } from '../../live/view.ts';
import { Mark, Words } from '../../quiz/parts.tsx';
import { useAbortable, useChange, useListener, useTimed } from '../../ui/hooks.ts';
import { Emblem } from '../../ui/icons.tsx';
import { announce } from '../../ui/notices.tsx';
import { Shower } from '../parts/confetti.tsx';
import { showSounds } from '../sound/sounds.ts';
import { Controls, type Remote, remoteFor, useSlipPicture } from './controls.tsx';
import { isSlipAt, questionAt, stepAt } from './steps.ts';

const LARGEST_EMS = 3;
const SMALLEST_EMS = 0.6;

/** By measuring, since 300 letters may be Latin or Chinese, on one line or on ten. */
function fit(board: HTMLElement | null): void {
  for (let size = LARGEST_EMS; board && size > SMALLEST_EMS; size *= 0.96) {
    board.style.fontSize = `${size}em`;
    if (board.offsetHeight <= (board.parentElement?.clientHeight ?? 0)) return;
  }
}

function Slide({ asked, isAnswered }: { asked: MissedQuestion; isAnswered: boolean }): VNode {
  const { question, choices, reached } = asked;
  const board = useRef<HTMLDivElement>(null);
  const answers = choices.flatMap(({ text, isRight }) => (isRight ? text : []));
  useAbortable(
    (signal) => {
      const refit = (): void => fit(board.current);
      refit();
      void document.fonts.ready.then(refit);
      addEventListener('resize', refit, { signal });
    },
    [question],
  );
  useEffect(() => announce(isAnswered ? `${quizText.answerIs} ${answers.join('; ')}` : question), [isAnswered]);
  return (
    <div ref={board} class={isAnswered ? 'slide answered' : 'slide'}>
      <h2 style={{ '--letters': question.length }}>
        <Words>{question}</Words>
      </h2>
      <ul>
        {choices.map(({ text, isRight, count }, place) => (
          <li
            key={text}
            class={`quiz-choice place-${place}`}
            data-state={isAnswered && isRight ? 'right' : undefined}
            style={{ '--share': count / reached }}
          >
            <Mark place={place} />
            {isAnswered && isRight && <span class="unseen">{quizText.answerIs}</span>}
            <Words>{text}</Words>
            <b>
              <svg class="icon" viewBox="0 0 24 24" role="img" aria-label={reportText.chosenBy}>
                <path d="M12 4a3.7 3.7 0 1 0 .01 0M5 20q1-5.5 7-5.5t7 5.5" />
              </svg>
              {formats.number(count)}
            </b>
          </li>
        ))}
      </ul>
    </div>
  );
}

/** A presenter's clicker sends the page keys. */
function Keys({ remote }: { remote: Remote }): VNode {
  const latest = useRef(remote);
  latest.current = remote;
  useListener(['keydown'], ({ key, repeat, altKey, ctrlKey, metaKey, target }) => {
    if (repeat || altKey || ctrlKey || metaKey || document.querySelector('dialog[open]')) return;
    const [onward, backward] = language.dir === 'rtl' ? ['ArrowLeft', 'ArrowRight'] : ['ArrowRight', 'ArrowLeft'];
    if (key === onward || key === 'PageDown') latest.current.next();
    if (key === backward || key === 'PageUp') latest.current.back();
    if (key === ' ' && !(target instanceof HTMLButtonElement)) latest.current.toggle();
  });
  return <Controls remote={remote} />;
}

function Wall({ header, children }: { header: ComponentChildren; children: ComponentChildren }): VNode {
  // The class is about to talk.
  useEffect(stopTune, []);
  return (
    <div class="show-phase show-wall show-review">
      <header>{header}</header>
      <div class="show-chalkboard">
        <div>{children}</div>
      </div>
    </div>
  );
}

function Question({ questions, index, step }: { questions: MissedQuestion[]; index: number; step: number }): VNode {
  const asked = questions[index];
  const isAnswered = step % 2 === 0;
  const header = (
    <>
      <h1 class="show-title">{asked ? reportText.lookAgain : reportText.allKnown}</h1>
      {asked && <p class="paper">{quizText.outOf(index + 1, questions.length)}</p>}
      {asked && isAnswered && <mark>{reportText.missedBy(asked.missed, asked.reached)}</mark>}
    </>
  );
  return (
    <Wall header={header}>
      {asked ? (
        <Slide key={index} asked={asked} isAnswered={isAnswered} />
      ) : (
        <p class="flawless">
          <Emblem name="trophy" />
          {reportText.noneMissed}
        </p>
      )}
      {!asked && <Shower />}
    </Wall>
  );
}

const SlipHeader = ({ slip }: { slip: CommonSlip }): VNode => (
  <>
    <h1 class="show-title">{reportText.lookAgain}</h1>
    <mark>{reportText.slippedBy(slip.players, slip.of)}</mark>
  </>
);

/** Its `children` are the podium. Anyone may open a projector, so only a browser that has the host's link can steer. */
export function WithReview({ live, match, children }: MatchProps & { children: ComponentChildren }): VNode {
  const { id, review } = match;
  const step = useTimed(() => stepAt(match, live.now()));
  const secret = useWorkingLink()?.secret;
  const index = review && questionAt(review, step);
  const SlipPicture = useSlipPicture(review);
  const slip = review && isSlipAt(review, step) ? review.slip : undefined;
  useChange(step, () => {
    if (slip || review?.questions?.[index ?? -1]) playSound(step % 2 ? showSounds.join : showSounds.award);
    else if (index !== undefined) playSound(showSounds.applause);
  });
  // A line that is down says so already.
  const move = (to: { step: number; isHeld: boolean }): void =>
    void ask('POST /api/host/match', { body: { type: 'review', match: id, ...to }, ...signedWith(secret ?? '') }).catch(
      () => {},
    );
  return (
    <>
      {slip && SlipPicture ? (
        <Wall header={<SlipHeader slip={slip} />}>
          <SlipPicture {...slip} isAnswered={step % 2 === 0} />
        </Wall>
      ) : review?.questions && index !== undefined ? (
        <Question questions={review.questions} index={index} step={step} />
      ) : (
        children
      )}
      {review && secret && <Keys remote={remoteFor(review, step, move)} />}
    </>
  );
}
