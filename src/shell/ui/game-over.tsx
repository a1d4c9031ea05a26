import type { VNode } from 'preact';
import { useEffect, useId, useLayoutEffect, useRef } from 'preact/hooks';
import { beats, ranked } from '../../core/ranking.ts';
import { announce } from '../announce.ts';
import { playSound } from '../audio/audio.ts';
import { sounds } from '../audio/sounds.ts';
import { counted, figure } from '../format.ts';
import type { Mode } from '../game.ts';
import type { Rival } from '../occasion.ts';
import { player, setPlayer } from '../player.ts';
import { linkTo } from '../router.ts';
import { dailyStreak, useBoard } from '../store/boards.ts';
import { receipts } from '../store/outbox.ts';
import { canChallenge, isRanked, type KeptRun } from '../store/records.ts';
import { bestRun, runs } from '../store/runs.ts';
import { Button } from './button.tsx';
import { Confetti } from './confetti.tsx';
import { CountUp } from './count-up.tsx';
import { Card } from './dialog.tsx';
import { Emblem } from './emblem.tsx';
import { useGuard } from './guard.ts';
import { LinkButton } from './link-button.tsx';
import { NameForm } from './name-box.tsx';
import { openPanel } from './panels.tsx';
import { ScoreTable } from './score-table.tsx';

interface Props {
  mode: Mode;
  run: KeptRun;
  rival?: Rival;
  remark?: string;
  withTable?: boolean;
  onAgain(): void;
}

function noteOn(
  mode: Mode,
  { speed, origin, score, day, name }: KeptRun,
  rival: Rival | undefined,
): string | undefined {
  if (speed < 100) return `Played at ${speed}% speed: kept, but not ranked.`;
  if (rival) {
    const verb = score === rival.score ? 'tied with' : beats(mode.best, score, rival.score) ? 'beat' : 'did not beat';
    return `You ${verb} ${rival.name} (${figure(rival.score)}). Not ranked.`;
  }
  if (day)
    return `Daily streak: ${counted(dailyStreak(mode, name, day), 'days')}.${origin === 'daily' ? '' : ' Only the first try is ranked.'}`;
  return origin === 'fresh'
    ? undefined
    : `${origin === 'practice' ? 'Practice' : 'Seen before'}: kept, but not ranked.`;
}

function DailyTable({ mode, run, name }: { mode: Mode; run: KeptRun; name: string }): VNode {
  return <ScoreTable mode={mode} board={useBoard(mode, name, 'daily', run.day)} rows={5} />;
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

export function GameOver({ mode, run, rival, remark, withTable, onAgain }: Props): VNode {
  const guarded = useGuard();
  const summaryId = useId();
  const name = run.unnamed ? player.value : run.name;
  const board = useBoard(mode, name || run.name);
  const dailyBoard = run.day && <DailyTable mode={mode} run={run} name={name || run.name} />;

  // However the player leaves, the run goes to the board under whatever name the box holds.
  const draft = useRef(run.name);
  useLayoutEffect(() => () => void (player.peek() || setPlayer(draft.current)), [run]);

  const earlier = bestRun(
    mode.id,
    name,
    runs.value.filter(({ id }) => id !== run.id),
  );
  const contenders = [earlier, board?.you, isRanked(run) ? run : undefined].filter((row) => row !== undefined);
  const best = ranked(mode.best, contenders)[0]?.score;
  // The board may or may not have this run yet, and a tie is no new best.
  const you = board?.you;
  const toBeat = [earlier, you?.run && [run.id, receipts.get(run.id)].includes(you.run) ? undefined : you];
  const isNewBest =
    board && isRanked(run) && run.score > 0 && toBeat.every((row) => !row || beats(mode.best, run.score, row.score));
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
        <Emblem key={celebrates} name={celebrates ? 'trophy' : 'rosette'} class="award" />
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
        <p class="remark">{noteOn(mode, { ...run, name: name || run.name }, rival) ?? remark}</p>
      </div>
      {withTable && (
        <div class="standings ruled">{dailyBoard || <ScoreTable mode={mode} board={board} rows={5} />}</div>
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
            onName={setPlayer}
          />
        )}
        <Again guarded={guarded} onAgain={onAgain} />
        <div class="actions minor" inert={guarded}>
          <LinkButton to={['replay', run.id]}>{mode.watchLabel ?? 'Watch'}</LinkButton>
          <Button onClick={() => openPanel('share', { mode, run: { ...run, name: name || draft.current } })}>
            {canChallenge(run) ? 'Challenge a friend' : 'Share'}
          </Button>
        </div>
      </div>
    </Card>
  );
}
