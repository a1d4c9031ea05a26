// The ways to a quiz's results from the host's page.

import type { VNode } from 'preact';
import type { MatchCommand } from '../../protocol/match.ts';
import { reportText } from '../../text/en/quiz-reports.ts';
import { formats } from '../../text/en.ts';
import { useAnswer } from '../data/server.ts';
import type { MatchProps } from '../live/view.ts';
import { titleOfSet } from '../quiz/titles.ts';
import { Controls, remoteFor, useSlipPicture } from '../show/review/controls.tsx';
import { isSlipAt, questionAt, stepAt } from '../show/review/steps.ts';
import { useTimed } from '../ui/hooks.ts';
import { PlayMissed, ResultsButton } from './results-panel.tsx';

export const titleOfSets = (sets: readonly ({ id: string; title: string } | null)[]): string =>
  [...new Set(sets.flatMap((set) => (set ? titleOfSet(set) : [])))].join(' · ');

export const PastQuiz = ({ match, title }: { match: number; title: string }): VNode => (
  <div class="actions minor">
    <ResultsButton of={{ match }} title={title} />
    <PlayMissed of={{ match }} />
  </div>
);

const WORST_SHOWN = 3;

/** `questions` has the most missed first. */
const Worst = ({ questions = [] }: { questions?: { question: string; missed: number; reached: number }[] }): VNode => (
  <ol class="worst">
    {questions.slice(0, WORST_SHOWN).map(
      ({ question, missed, reached }, at) =>
        missed > 0 && (
          <li key={at} style={{ '--missed': `${(100 * missed) / reached}%` }}>
            <bdi translate={false}>{question}</bdi>
            <span class="hint">{reportText.missedBy(missed, reached)}</span>
          </li>
        ),
    )}
  </ol>
);

const WorstOfSet = ({ set }: { set: string }): VNode => (
  <Worst questions={useAnswer('GET /api/host/results', { query: { set } }).answer?.questions} />
);

/** For a match that has just ended, if it has something to look at again. */
export function AfterMatch({
  live,
  match,
  onCommand,
}: MatchProps & { onCommand(order: MatchCommand): void }): VNode | undefined {
  const { id, review, sets } = match;
  const step = useTimed(() => stepAt(match, live.now()));
  const SlipPicture = useSlipPicture(review);
  if (!review) return undefined;
  const index = questionAt(review, step);
  const { length, 0: worst } = review.questions ?? [];
  const missed =
    index !== undefined && length > 0 && reportText[step % 2 ? 'atQuestion' : 'atAnswer'](index + 1, length);
  const elsewhere = isSlipAt(review, step) ? reportText[step % 2 ? 'atSlip' : 'atBetter'] : reportText.atPodium;
  return (
    <section class="paper after-match" aria-label={reportText.title}>
      <h2>{reportText.title}</h2>
      {review.questions && (
        <>
          <Worst questions={review.questions} />
          <div class="actions">
            <ResultsButton of={{ match: id }} title={titleOfSets(sets)} />
            {worst && <PlayMissed of={{ match: id }} />}
          </div>
        </>
      )}
      {review.slip && SlipPicture && (
        <>
          <p>{reportText.slippedBy(review.slip.players, review.slip.of)}</p>
          <SlipPicture {...review.slip} isAnswered />
        </>
      )}
      <Controls remote={remoteFor(review, step, (to) => onCommand({ type: 'review', match: id, ...to }))} />
      <p class="hint">{missed || (index === undefined ? elsewhere : reportText.noneMissed)}</p>
    </section>
  );
}

/** The latest shows its most missed questions. A set that has been deleted is still here. */
export function SetsPlayed(): VNode | undefined {
  const sets = useAnswer('GET /api/host/results/sets').answer;
  return (
    sets?.[0] && (
      <section class="paper across sets-played" aria-label={reportText.title}>
        <h2>{reportText.title}</h2>
        <ul class="entries">
          {sets.map((set, at) => (
            <li key={set.id}>
              <p>
                <bdi translate={false}>{titleOfSet(set)}</bdi>
                <span class="hint">{formats.time(set.playedAt)}</span>
              </p>
              <div class="actions">
                <ResultsButton of={{ set: set.id }} title={titleOfSet(set)} />
              </div>
              {at === 0 && <WorstOfSet set={set.id} />}
            </li>
          ))}
        </ul>
      </section>
    )
  );
}
