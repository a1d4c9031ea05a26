import './quiz/quiz.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Asked } from '../../core/deck.ts';
import { MOST_CHOICES } from '../../core/questions.ts';
import { KeyCap } from '../../shell/play/lesson.tsx';
import { quizMode, type SceneProps } from '../../shell/quiz/mode.tsx';
import { isShort, useChoiceKeys } from '../../shell/quiz/parts.tsx';
import { QuizScreen } from '../../shell/quiz/screen.tsx';
import { useStage } from '../../shell/quiz/use-stage.ts';
import { flourish } from '../../shell/stage/motion.ts';
import { keyText } from '../../text/en.ts';
import { Backdrop, Demo, levelOf, Papers, Still } from './quiz/displays.tsx';
import { createPainter } from './quiz/painter.ts';
import { placeInSight, steer } from './quiz/steering.ts';
import { quizVersions } from './rules/quiz.ts';
import { tune } from './sound/tune.ts';
import { catchQuizText } from './text/en/quiz.ts';
import * as art from './view/art.ts';
import { LEFT, RIGHT } from './view/controls.ts';

/** As long as the style sheet takes to bring a paper down. */
const FALL_MS = 600;
const HINT_PX = 26;
const TWO_LINES_EMS = 6.5;

/** About how many ems the letters take, from which the style sheet sizes them. */
const emsOf = (text: string): number =>
  [...text].reduce(
    (ems, letter) => ems + (/[mwMW%@\u2e80-\u{10ffff}]/u.test(letter) ? 1 : /\p{Lu}/u.test(letter) ? 0.72 : 0.6),
    0,
  );

/** A long answer may take two lines, but a word is never broken if that can be helped. */
function widthOf({ choices }: Asked): number {
  const texts = choices.map(({ text }) => text);
  const words = texts.flatMap((text) => text.split(/\s|(?=\p{sc=Han})/u));
  // Letters are small enough for two lines only once a paper holds this many ems.
  const lines = texts.map(emsOf).map((ems) => Math.min(ems, Math.max(TWO_LINES_EMS, ems * 0.6)));
  return Math.max(1, ...words.map(emsOf), ...lines);
}

function Scene({ mode, quiz, note, children }: SceneProps): VNode {
  const { asked, answer, chosen, view } = quiz;
  const { root, painter } = useStage(art.allSprites, (stage, now, lifetime) => {
    const made = createPainter(stage, now);
    steer(stage.root, made, lifetime);
    return made;
  });
  const hasWords = !asked || isShort(asked);
  // The scene changes with the next question, and the last answer's stays to the end.
  const level = levelOf(Math.max(0, view.done - Number(answer?.isRight || !asked)), view.total);
  const hasHint = asked?.turn === 0 && hasWords && !note;

  // Each miss brings on the next kid.
  const misses = useRef(0);
  if (asked && !answer) misses.current = asked.turn - view.done;

  function pick(place: number): void {
    if (chosen === undefined && asked?.choices[place]) quiz.choose(place, FALL_MS * flourish());
  }
  useChoiceKeys(quiz.asked, pick);

  useLayoutEffect(() => {
    painter.current?.deal(
      {
        count: asked?.choices.length ?? MOST_CHOICES,
        ems: asked && hasWords ? widthOf(asked) : 0,
        direction: document.dir === 'rtl' ? -1 : 1,
        margin: hasHint ? HINT_PX : 0,
        who: misses.current,
        level,
        streak: view.streak,
      },
      !!asked,
    );
    const focused = placeInSight(root.current);
    if (focused >= 0) painter.current?.runUnder(focused);
  }, [asked?.turn]);

  useLayoutEffect(() => {
    if (chosen === undefined) return;
    painter.current?.runUnder(chosen);
    const list = root.current?.querySelector('.choice-list');
    if (list?.contains(document.activeElement)) list.querySelectorAll('button')[chosen]?.focus();
  }, [chosen]);

  useLayoutEffect(() => {
    if (answer?.isRight) painter.current?.cheer(answer.points, view.streak);
    else if (answer) painter.current?.tumble();
  }, [answer]);

  const field = (
    <>
      {asked && !hasWords && <Papers count={asked.choices.length} quiz={quiz} onPick={pick} />}
      {hasHint && (
        <p class="catch-hint">
          <span class="with-touch">{catchQuizText.withTouch}</span>
          <span class="with-keys">
            {catchQuizText.withKeys(<KeyCap control={LEFT} />, <KeyCap control={RIGHT} />, <kbd>{keyText.Space}</kbd>)}
          </span>
        </p>
      )}
    </>
  );
  return (
    <QuizScreen
      root={root}
      mode={mode}
      quiz={quiz}
      onPick={pick}
      note={note}
      backdrop={<Backdrop level={level} />}
      field={field}
    >
      {children}
    </QuizScreen>
  );
}

export const code = quizMode({
  versions: quizVersions,
  tune,
  Scene,
  Still,
  Demo,
  sprites: art.allSprites,
  howTo: catchQuizText.howTo,
});
