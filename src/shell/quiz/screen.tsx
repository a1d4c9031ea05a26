// The screen of a quiz that is played on a canvas: scenery, counters, the question, a field and the choices.

import './screen.css';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { actionText } from '../../text/en.ts';
import { findMode } from '../data/games.ts';
import { Toolbar } from '../ui/buttons.tsx';
import { ChoiceList, Counters, isShort, QuestionCard } from './parts.tsx';
import type { Quiz } from './use-quiz.ts';

interface Props {
  /** From `useStage`. */
  root: RefObject<HTMLElement | null>;
  mode: string;
  class?: string;
  quiz: Quiz;
  onPick(place: number): void;
  note?: string;
  backdrop: ComponentChildren;
  /** Stands in the question's place, if given. */
  heading?: ComponentChildren;
  /** Lies in the field, over the canvas. */
  field?: ComponentChildren;
  children?: ComponentChildren;
}

/**
 * Sentences stand in a list beside the field, and the screen has the class `listed`. Short choices lie over the field,
 * for the game's style to place. They are the same buttons either way, so the focus stays.
 */
export function QuizScreen(props: Props): VNode {
  const { root, mode, class: extra = '', quiz, onPick, note, backdrop, heading, field, children } = props;
  const { asked, answer } = quiz;
  const isListed = asked && !isShort(asked);
  const list = (): Element | null | undefined => root.current?.querySelector('.choice-list');
  const hadFocus = root.current?.contains(document.activeElement);

  // A finger that came down before this question was asked must not answer it by coming up.
  const isStale = useRef(false);
  const guard = {
    onPointerDownCapture() {
      isStale.current = quiz.chosen !== undefined;
    },
    onClickCapture(event: MouseEvent) {
      if (isStale.current && event.detail > 0 && (event.target as Element).closest('.quiz-choice'))
        event.stopPropagation();
    },
  };

  useLayoutEffect(() => {
    list()?.scrollTo(0, 0);
    // This question may have fewer choices than the last.
    if (hadFocus && document.activeElement === document.body) list()?.querySelector('button')?.focus();
  }, [asked?.turn]);
  useLayoutEffect(() => {
    const right = answer && list()?.children[answer.isRight ? answer.chosen : (answer.right[0] ?? 0)];
    if (isListed) right?.scrollIntoView({ block: 'nearest' });
  }, [answer]);

  return (
    <main ref={root} {...guard} class={`quiz-screen screen ${mode} ${extra} ${isListed ? 'listed' : ''}`}>
      <h1 class="unseen">{findMode(mode)?.title}</h1>
      {backdrop}
      <canvas role="img" aria-label={actionText.field} />
      <Toolbar />
      <Counters view={quiz.view} />
      {heading || (asked && <QuestionCard asked={asked} />)}
      {/* With no key, a heading that comes would be given this element, which the stage measures. */}
      <div key="field" class="field">
        {field}
      </div>
      <ChoiceList quiz={quiz} onPick={onPick} />
      {note && <p class="corner-note">{note}</p>}
      {children}
    </main>
  );
}
