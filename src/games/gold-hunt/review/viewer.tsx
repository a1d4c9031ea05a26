import './review.css';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../core/problems.ts';
import { playSound } from '../../../shell/audio/audio.ts';
import type { Viewing } from '../../../shell/data/games.ts';
import { Transport, useStepping, useTransport } from '../../../shell/play/transport.tsx';
import { Button, IconButton, Toolbar } from '../../../shell/ui/buttons.tsx';
import { Card, ErrorPage } from '../../../shell/ui/dialog.tsx';
import { useLoaded } from '../../../shell/ui/loading.tsx';
import { formats } from '../../../text/en.ts';
import { askReview } from '../coach/ask.ts';
import { type PartReview, type Review, rounded, type Step } from '../coach/review.ts';
import { costliest, costOf, nameOf, SLIGHT, sentenceFor, tellsNothing } from '../coach/sentence.ts';
import { type Hunt, isFound } from '../rules/rules.ts';
import { sounds } from '../sound/sounds.ts';
import { huntText, reviewText } from '../text/en/gold-hunt.ts';
import { partText } from '../text/en/review.ts';
import { Grid, Rulers } from '../view/grid.tsx';
import { markingsOf } from '../view/hints.ts';
import { Nugget } from '../view/nugget.tsx';
import { BoardWindow, Desk } from '../view/windows.tsx';

function termsOf(review: Review): string[][] {
  const { par, lost, luck } = rounded(review);
  return [
    [reviewText.par, `= ${formats.number(par, 1)}`],
    [reviewText.choices, `+ ${formats.number(lost, 1)}`],
    [
      luck < 0 ? reviewText.goodLuck : reviewText.badLuck,
      `${luck < 0 ? '−' : '+'} ${formats.number(Math.abs(luck), 1)}`,
    ],
  ];
}

/** A part of a game has no par and no luck, so it is told what went well. */
function partTermsOf({ steps }: PartReview): string[][] {
  const golds = steps.filter(({ clue }) => clue === 'gold').length;
  const useful = steps.filter(({ possible, cell }) => !tellsNothing(possible, cell)).length;
  return [
    [partText.useful, formats.number(useful)],
    ...(golds > 0 ? [[huntText.goldFound, formats.number(golds)]] : []),
  ];
}

/** The score as par, plus what choices lost, plus luck. */
function Split({ review, hunt }: { review: Review | PartReview; hunt: Hunt }): VNode {
  const isWhole = 'par' in review;
  const terms = [
    [reviewText.score, formats.number(review.score)],
    ...(isWhole ? termsOf(review) : partTermsOf(review)),
  ];
  const wasSeeking = hunt.revealed.length > 0 && !isFound(hunt);
  return (
    <section class={isWhole ? 'split paper whole' : 'split paper'} aria-label={reviewText.split}>
      <dl class="tally">
        {terms.map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        {isWhole ? reviewText.splitHint : `${partText.hint} ${wasSeeking ? partText.goldWas(nameOf(hunt.gold)) : ''}`}
      </p>
    </section>
  );
}

interface RemarkProps {
  step: Step;
  steps: readonly Step[];
  quiet: boolean;
  seek(position: number): void;
}

function Remark({ step, steps, quiet, seek }: RemarkProps): VNode {
  const at = steps.indexOf(step);
  const worst = costliest(steps);
  return (
    <section class="remarks paper" aria-label={reviewText.coach}>
      <Nugget name={step.lost < SLIGHT ? 'cheer' : 'think'} />
      <div aria-live={quiet ? 'off' : 'polite'} aria-atomic="true">
        <p>{sentenceFor(step)}</p>
        <p class="hint">{costOf(step)}</p>
      </div>
      <div class="stepper" dir="ltr">
        <IconButton icon="back" label={reviewText.previous} onClick={() => seek(at - 1)} />
        <IconButton icon="forward" label={reviewText.next} onClick={() => seek(at + 1)} />
      </div>
      <div class="actions minor lessons">
        <p>{worst.length > 0 ? reviewText.costliest : reviewText.flawless}</p>
        {worst.map((each) => (
          <Button
            key={each}
            class={each === at ? 'shown' : ''}
            label={reviewText.position(each + 1, steps.length)}
            onClick={() => seek(each)}
          >
            {formats.number(each + 1)}
          </Button>
        ))}
      </div>
      <ul class="key">
        <li>
          <i class="circle white clicked" /> {reviewText.key.clicked}
        </li>
        <li>
          <i class="circle hidden choice" /> {reviewText.key.choice}
        </li>
        <li>
          <i class="circle hidden ruled-out heated" style={{ '--heat': 0 }} /> {reviewText.key.ruledOut}
        </li>
        <li>
          <i class="circle hidden heated" style={{ '--heat': 1 }} /> {reviewText.key.heat}
        </li>
      </ul>
    </section>
  );
}

function Steps({ viewing, review }: { viewing: Viewing; review: Review | PartReview }): VNode {
  const { steps } = review;
  const transport = useTransport(steps.length - 1, false);
  const { position, playing, seek } = transport;
  const step = steps[position.value];

  useStepping(transport, (at) => playSound(sounds[steps[at]?.clue ?? 'white']));

  // There is no step if a bot failed before its first click.
  return (
    <div class="review-spread">
      <Split review={review} hunt={viewing.run.state as Hunt} />
      <BoardWindow round={step?.round ?? 1} name={viewing.name} clicks={step ? position.value + 1 : 0}>
        <div class="board">
          <div class="well">
            <Grid
              clues={new Map(step && [...step.before, [step.cell, step.clue]])}
              markings={step && markingsOf(step, { heat: true, clicked: step.cell })}
            />
          </div>
          {step && <Rulers choice={step.choice} />}
        </div>
      </BoardWindow>
      {step && <Remark step={step} steps={steps} quiet={playing.value} seek={seek} />}
      <Transport
        transport={transport}
        viewing={viewing}
        step={1}
        describe={(at) => reviewText.position(step ? at + 1 : 0, steps.length)}
      />
    </div>
  );
}

/** A Gold Hunt replay is watched with the coach beside it. */
export function Viewer({ viewing }: { viewing: Viewing }): VNode {
  const [progress, setProgress] = useState(0);
  const [lifetime] = useState(() => new AbortController());
  const { value: review, error, tryAgain } = useLoaded(() => askReview(viewing.replay, lifetime.signal, setProgress));
  useEffect(() => () => lifetime.abort(), []);

  if (error) return <ErrorPage title={reviewText.failed} message={messageOf(error)} onRetry={tryAgain} />;
  return (
    <Desk title={reviewText.title}>
      <Toolbar withBack={!viewing.tools}>{viewing.tools}</Toolbar>
      <div class="desktop">{review && <Steps viewing={viewing} review={review} />}</div>
      {!review && (
        <Card title={reviewText.thinking}>
          <Nugget name="think" class="emblem" />
          <progress aria-label={reviewText.progress} value={progress} />
        </Card>
      )}
    </Desk>
  );
}
