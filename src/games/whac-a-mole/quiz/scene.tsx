import './quiz.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Asked } from '../../../core/deck.ts';
import { range } from '../../../core/numbers.ts';
import { padInUse } from '../../../shell/input/gamepad.ts';
import type { SceneProps } from '../../../shell/quiz/mode.tsx';
import { isShort, Mark, stateOf, useChoiceKeys } from '../../../shell/quiz/parts.tsx';
import { QuizScreen } from '../../../shell/quiz/screen.tsx';
import { useStage } from '../../../shell/quiz/use-stage.ts';
import { Button } from '../../../shell/ui/buttons.tsx';
import { useAbortable } from '../../../shell/ui/hooks.ts';
import { announce } from '../../../shell/ui/notices.tsx';
import { moleQuizText } from '../text/en/quiz.ts';
import { Backdrop } from '../view/displays.tsx';
import { createGarden, sprites } from './garden.ts';
import { useTurn } from './use-turn.ts';

/** The reward keeps the four buttons, with no words on them, so that every input and the focus carry on. */
const NO_QUESTION: Asked = {
  turn: -1,
  question: '',
  isAgain: false,
  choices: range(4).map(() => ({ text: '', action: 0 })),
};

function placeOf(target: EventTarget | null): number | undefined {
  const place = /place-(\d)/.exec((target as Element).closest('.quiz-choice')?.className ?? '')?.[1];
  return place ? Number(place) : undefined;
}

/** Of the widest choice, in ems. All the signs are lettered to suit it. */
function widthOf(root: HTMLElement, { choices }: Asked): number {
  const context = root.querySelector('canvas')?.getContext('2d');
  if (context) context.font = `600 100px ${getComputedStyle(root).fontFamily}`;
  return Math.max(1, ...choices.map(({ text }) => (context?.measureText(text).width ?? 0) / 100));
}

export function Scene({ mode, quiz, note, children }: SceneProps): VNode {
  const { root, painter } = useStage(sprites, createGarden);
  const { phase, disturb, skip } = useTurn(quiz);
  const isReward = phase === 'reward';
  const asked = isReward ? NO_QUESTION : quiz.asked;
  const isListed = asked && !isShort(asked);
  const isOpen = phase === 'up' && quiz.chosen === undefined;

  /** `isAimed` if a pointer has put the hammer there. */
  function swing(place: number | undefined, isAimed = false): void {
    const isCovered = root.current?.querySelector('.countdown, .round-done');
    if (!asked || isCovered || (place !== undefined && !asked.choices[place])) return;
    if (place !== undefined && !isAimed) painter.current?.aim(place, false);
    painter.current?.swing(isOpen || isReward ? place : undefined);
    if (phase === 'stirring') disturb();
    if (isOpen && place !== undefined) quiz.choose(place);
  }
  const latest = useRef({ swing, isListed });
  latest.current = { swing, isListed };
  useChoiceKeys(quiz.asked, swing);

  useAbortable((signal) => {
    let hasSwung = false;
    const listen = <Type extends keyof HTMLElementEventMap>(
      type: Type,
      listener: (event: HTMLElementEventMap[Type]) => void,
    ) => root.current?.addEventListener(type, listener, { signal, capture: true });

    // A mole or a sign is struck as the finger lands. The list waits for a click, since the finger may be scrolling it.
    listen('pointerdown', (event) => {
      const sign = latest.current.isListed ? undefined : placeOf(event.target);
      hasSwung = event.button === 0 && (sign !== undefined || (event.target as Element).matches('.garden'));
      if (hasSwung) latest.current.swing(sign ?? painter.current?.point(event), sign === undefined);
    });
    listen('click', (event) => hasSwung && event.detail > 0 && event.stopPropagation());
    listen('pointermove', (event) => {
      const place = placeOf(event.target);
      if (place === undefined) painter.current?.point(event);
      else if (event.pointerType === 'mouse') painter.current?.aim(place, true);
    });
    listen('focusin', ({ target }) => {
      const place = placeOf(target);
      const isSteered = padInUse.value || (target as Element).matches(':focus-visible');
      if (place !== undefined && isSteered) painter.current?.aim(place, true);
    });
    listen('contextmenu', (event) => event.preventDefault());
  }, []);

  useLayoutEffect(() => {
    painter.current?.clear(asked?.choices.length ?? 0, isReward);
    if (asked) root.current?.style.setProperty('--widest', `${widthOf(root.current, asked)}`);
    if (isReward) announce(`${moleQuizText.reward} ${moleQuizText.forFun}`);
  }, [asked?.turn]);
  useLayoutEffect(() => {
    if (isOpen) painter.current?.raise();
  }, [isOpen]);
  useLayoutEffect(() => quiz.answer && painter.current?.judge(quiz.answer), [quiz.answer]);

  return (
    <QuizScreen
      root={root}
      mode={mode}
      class={phase}
      // While the earth stirs, the buttons say that they are not to be pressed yet.
      quiz={{ ...quiz, asked, chosen: phase === 'stirring' ? -1 : quiz.chosen }}
      onPick={swing}
      note={note}
      backdrop={<Backdrop />}
      heading={
        isReward && (
          <div class="mole-reward">
            <h2 class="strip">{moleQuizText.reward}</h2>
            <p class="tag paper">{moleQuizText.forFun}</p>
            <Button onClick={skip}>{moleQuizText.skip}</Button>
          </div>
        )
      }
      field={
        <div class="mole-signs" aria-hidden="true">
          {isListed &&
            asked.choices.map((_, place) => (
              <span key={place} class={`quiz-choice place-${place}`} data-state={stateOf(quiz, place)}>
                <Mark place={place} />
              </span>
            ))}
        </div>
      }
    >
      {children}
    </QuizScreen>
  );
}
