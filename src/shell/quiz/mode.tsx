// Makes a mode of a game's quiz, for a match, for practice in a class and for playing alone. The game brings a scene.

import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Answer, DeckView } from '../../core/deck.ts';
import { GENERATED_LENGTH, generatedSet, isGenerated } from '../../core/generated-sets.ts';
import { type Rules, withSet } from '../../core/rules.ts';
import { type Holder, hold, startRun } from '../../core/run.ts';
import { quizText } from '../../text/en/quiz.ts';
import { commonText } from '../../text/en.ts';
import type { MatchCode } from '../action/action-game.ts';
import type { Tune } from '../audio/tune.ts';
import type { Mode, TurnBased } from '../data/games.ts';
import { useGuard } from '../play/celebration.tsx';
import { useSession } from '../turn-based/session.ts';
import { Button, LinkButton } from '../ui/buttons.tsx';
import { Card } from '../ui/dialog.tsx';
import { keepBest } from './bests.ts';
import { Chooser } from './chooser.tsx';
import { type Ending, ReportCard } from './report.tsx';
import { type Quiz, useQuiz } from './use-quiz.ts';

export interface SceneProps<View extends DeckView = DeckView, Cue = Answer> {
  mode: string;
  quiz: Quiz<View, Cue>;
  /** A line about the match, such as the player's place. */
  note?: string;
  /** They lie over it. */
  children?: ComponentChildren;
}

interface QuizGame<View extends DeckView, Cue>
  extends Pick<MatchCode, 'Demo' | 'howTo' | 'sprites'>,
    Pick<TurnBased<View>, 'Still'> {
  versions: readonly Rules<unknown, Cue, View>[];
  tune: Tune;
  /** A whole screen. It is also shown behind cards, with no question. */
  Scene: FunctionComponent<SceneProps<View, Cue>>;
}

const endingOf = ({ points, report = { known: 0, bestStreak: 0, missed: [] } }: DeckView): Ending => ({
  ...report,
  points,
});

function Actions({ mode, onAgain }: { mode: Mode; onAgain(): void }): VNode {
  const guarded = useGuard();
  return (
    <div class="actions">
      <Button primary onClick={() => guarded || onAgain()}>
        {quizText.playAgain}
      </Button>
      <LinkButton to={[mode.id]}>{quizText.otherQuestions}</LinkButton>
    </div>
  );
}

export function quizMode<View extends DeckView, Cue extends { type: string }>(game: QuizGame<View, Cue>): MatchCode {
  const { versions, tune, Scene, Still, Demo, howTo, sprites } = game;
  const newest = versions.at(-1) as Rules<unknown, Cue, View>;

  interface PlayProps {
    holder: Holder<View, Cue>;
    note?: string;
    /** Once it is over. */
    after?: ComponentChildren;
    children?: ComponentChildren;
  }

  function Play({ holder, note, after, children }: PlayProps): VNode {
    const quiz = useQuiz(holder);
    return (
      <Scene mode={newest.id} quiz={quiz} note={quiz.isOver && after ? undefined : note}>
        {quiz.isOver && after && <ReportCard ending={endingOf(quiz.view)}>{after}</ReportCard>}
        {children}
      </Scene>
    );
  }

  function Alone({ mode, set, isHeld }: { mode: Mode; set: string; isHeld: boolean }): VNode {
    const questions = useMemo(() => (isGenerated(set) ? generatedSet(set) : undefined), []);
    const blank = useMemo(() => hold(startRun(newest, 0)), []);
    const session = useSession({
      mode,
      tune,
      invitation: undefined,
      versions: versions.map((rules) => withSet(rules, questions, GENERATED_LENGTH)),
      address: isHeld ? [mode.id, 'practice', set] : [mode.id, set],
      quiz: {
        set,
        isHeld,
        resultOf(view) {
          const ending = endingOf(view as View);
          keepBest(mode.id, set, ending.points);
          return JSON.stringify(ending);
        },
      },
    });
    const { holder } = session.game.value ?? {};
    const result = session.result.value;
    const actions = <Actions mode={mode} onAgain={session.start} />;
    if (holder) return <Play key={holder} holder={holder} after={actions} />;
    return (
      <Play holder={blank}>
        {result && <ReportCard ending={JSON.parse(result.id)}>{actions}</ReportCard>}
        {session.failure.value && (
          <Card title={commonText.didNotOpen}>
            <p>{session.failure.value}</p>
            <div class="actions">
              <Button onClick={session.start}>{commonText.tryAgain}</Button>
              <LinkButton to={[mode.id]}>{quizText.otherQuestions}</LinkButton>
            </div>
          </Card>
        )}
      </Play>
    );
  }

  return {
    // A warm-up plays these as they are.
    versions: versions.map((rules) => withSet(rules, generatedSet('adding'), GENERATED_LENGTH)),
    Demo,
    howTo,
    sprites,
    turnBased: { Still, Play: (props) => <Play {...props} after={<p class="hint">{props.note}</p>} /> },
    Screen: Chooser,
    Subpage({ mode, path: [first = '', second = ''] }) {
      if (first === 'practice') return <Alone mode={mode} set={second} isHeld />;
      return isGenerated(first) ? <Alone mode={mode} set={first} isHeld={false} /> : <Chooser mode={mode} />;
    },
  };
}
