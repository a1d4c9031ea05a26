import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { messageOf } from '../../../core/input-error.ts';
import { playSound } from '../../../shell/audio/audio.ts';
import type { ViewerProps, Viewing } from '../../../shell/game.ts';
import { Trouble } from '../../../shell/pages/trouble.tsx';
import { Card } from '../../../shell/ui/dialog.tsx';
import { Toolbar } from '../../../shell/ui/toolbar.tsx';
import { Transport, useTransport } from '../../../shell/ui/transport.tsx';
import nugget from '../art/nugget.svg';
import type { Review } from '../coach/review.ts';
import { sounds } from '../sounds.ts';
import { BoardWindow } from '../view/board-window.tsx';
import { Desk } from '../view/desk.tsx';
import { Grid } from '../view/grid.tsx';
import { askReview } from './ask.ts';
import { markingsOf } from './markings.ts';
import { Remark, Split } from './notes.tsx';
import './review.css';

const STEP_MS = 1400;

function Steps({ viewing, review }: { viewing: Viewing; review: Review }): VNode | null {
  const { steps } = review;
  const transport = useTransport(steps.length - 1, false);
  const { position, playing, rate, seek } = transport;
  const step = steps[position.value];

  useEffect(() => {
    if (!playing.value) return;
    const timer = setInterval(() => {
      seek(position.value + 1);
      playSound(sounds[steps[position.value]?.clue ?? 'white']);
      if (position.value === steps.length - 1) playing.value = false;
    }, STEP_MS / rate.value);
    return () => clearInterval(timer);
  }, [playing.value, rate.value]);

  if (!step) return null;
  return (
    <div class="review-spread">
      <Split review={review} />
      <BoardWindow round={step.round} name={viewing.name} clicks={position.value + 1}>
        <div class="board">
          <div class="well">
            <Grid
              clues={new Map([...step.before, [step.cell, step.clue]])}
              markings={markingsOf(step, { heat: true, clicked: step.cell })}
            />
          </div>
        </div>
      </BoardWindow>
      <Remark step={step} quiet={playing.value} onStep={(by) => seek(position.value + by)} />
      <Transport
        transport={transport}
        viewing={viewing}
        step={1}
        describe={(at) => `Click ${at + 1} of ${steps.length}`}
      />
    </div>
  );
}

/** A Gold Hunt replay is watched with the coach beside it. */
export function Viewer({ viewing }: ViewerProps): VNode {
  const [review, setReview] = useState<Review>();
  const [progress, setProgress] = useState(0);
  const [problem, setProblem] = useState<string>();

  useEffect(() => {
    const lifetime = new AbortController();
    askReview(viewing.replay, lifetime.signal, setProgress).then(setReview, (error: unknown) =>
      setProblem(messageOf(error)),
    );
    return () => lifetime.abort();
  }, [viewing]);

  if (problem) return <Trouble title="No review" message={problem} />;
  return (
    <Desk title="The coach's review">
      <Toolbar />
      <div class="desktop">{review && <Steps viewing={viewing} review={review} />}</div>
      {!review && (
        <Card title="The coach is thinking">
          <img class="emblem" src={`${nugget}#think`} alt="" />
          <progress aria-label="Clicks reviewed" value={progress} />
        </Card>
      )}
    </Desk>
  );
}
