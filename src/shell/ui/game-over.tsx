import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { beats, ranked } from '../../core/ranking.ts';
import { announce } from '../announce.ts';
import { playSound } from '../audio/audio.ts';
import { sounds } from '../audio/sounds.ts';
import { counted, figure } from '../format.ts';
import type { Mode } from '../game.ts';
import { linkTo } from '../router.ts';
import { useBoard } from '../store/boards.ts';
import { nameRun } from '../store/finish.ts';
import { awaitingName } from '../store/outbox.ts';
import { isRanked, type KeptRun } from '../store/records.ts';
import { bestRun, runs } from '../store/runs.ts';
import { Button } from './button.tsx';
import { Confetti } from './confetti.tsx';
import { CountUp } from './count-up.tsx';
import { Card } from './dialog.tsx';
import { useGuard } from './guard.ts';
import { NameForm } from './name-box.tsx';
import { Prop } from './prop.tsx';
import { ScoreTable } from './score-table.tsx';
import './game-over.css';

interface Props {
  mode: Mode;
  run: KeptRun;
  remark?: string;
  withTable?: boolean;
  onAgain(): void;
  children?: ComponentChildren;
}

function whyUnranked({ speed, origin }: KeptRun): string | undefined {
  if (speed < 100) return `Played at ${speed}% speed: kept, but not ranked.`;
  return origin === 'seen' ? 'A game that could have been seen before: kept, but not ranked.' : undefined;
}

export function Again({ guarded, onAgain }: { guarded: boolean; onAgain(): void }): VNode {
  return (
    <div class="actions">
      <Button primary disabled={guarded} onClick={onAgain}>
        Play again
      </Button>
      <a class="button" href={linkTo()} inert={guarded}>
        Lobby
      </a>
    </div>
  );
}

export function GameOver({ mode, run, remark, withTable, onAgain, children }: Props): VNode {
  const guarded = useGuard();
  const summaryId = useId();
  const [name, setName] = useState(awaitingName.has(run.id) ? '' : run.name);
  const board = useBoard(mode, name || run.name);

  // However the player leaves, the run goes to the board under whatever name the box holds.
  const draft = useRef(run.name);
  useLayoutEffect(() => () => nameRun(run, draft.current), [run]);

  const earlier = bestRun(
    mode.id,
    name,
    runs.value.filter(({ id }) => id !== run.id),
  );
  const contenders = [earlier, board?.you, isRanked(run) ? run : undefined].filter((row) => row !== undefined);
  const best = ranked(mode.best, contenders)[0]?.score;
  const isNewBest =
    isRanked(run) && run.score > 0 && best === run.score && (!earlier || beats(mode.best, run.score, earlier.score));
  const celebrates = isNewBest && !guarded;

  useEffect(() => announce(`Game over. ${counted(run.score, mode.unit)}.`), [run]);
  useEffect(() => {
    if (!guarded) playSound(isNewBest ? sounds.best : sounds.result);
  }, [guarded]);

  return (
    <Card
      title="Game over"
      class={withTable ? 'game-over wide' : 'game-over'}
      describedBy={summaryId}
      stage={`${guarded}${name}`}
    >
      <div class="result" id={summaryId}>
        <Prop key={celebrates} name={celebrates ? 'trophy' : 'rosette'} class="award" />
        <div>
          <p class="score">
            <CountUp to={run.score} />
            <span class="unseen">{figure(run.score)}</span> <small>{counted(run.score, mode.unit).split(' ')[1]}</small>
          </p>
          <p>
            {best !== undefined && <span>Your best: {figure(best)}</span>} {celebrates && <mark>New best!</mark>}
          </p>
        </div>
        {celebrates && <Confetti />}
        <p class="remark">{whyUnranked(run) ?? remark}</p>
      </div>
      {withTable && (
        <div class="standings ruled">
          <ScoreTable mode={mode} board={board} rows={5} />
        </div>
      )}
      <div class="next">
        {!name && (
          <NameForm
            label="Your name"
            suggestion={run.name}
            action="Save"
            disabled={guarded}
            onDraft={(typed) => {
              draft.current = typed;
            }}
            onName={(chosen) => {
              nameRun(run, chosen);
              setName(chosen);
            }}
          />
        )}
        <Again guarded={guarded} onAgain={onAgain} />
        <div class="actions minor" inert={guarded}>
          {children}
        </div>
      </div>
    </Card>
  );
}
