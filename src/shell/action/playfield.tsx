import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Speed } from '../../core/api.ts';
import { type Run, startRun } from '../../core/run.ts';
import { figure } from '../format.ts';
import type { Rival } from '../occasion.ts';
import { settings } from '../settings.ts';
import { IconButton } from '../ui/button.tsx';
import type { ActionGame } from './action-game.ts';
import { Arena, elementsOf } from './arena.tsx';
import { connectInput } from './input.ts';
import { PauseCard } from './pause-card.tsx';
import { createSession, createStatus, type Session } from './session.ts';
import { createView } from './view.ts';

/** A new object starts a new run, even on the same seed. */
export interface Turn {
  seed: number;
  /** Whether it waits behind the `before` card. */
  waits: boolean;
  rival?: Rival;
  day?: string;
}

interface Props<State, Cue> {
  game: ActionGame<State, Cue>;
  turn: Turn;
  before(play: () => void): ComponentChildren;
  after: ComponentChildren;
  /** A few words kept in view during play, such as whose turn it is. */
  note?: string;
  onFinish(run: Run<State, Cue>, speed: Speed): void;
  onRestart(): void;
}

export function Playfield<State, Cue>({
  game,
  turn,
  before,
  after,
  note,
  onFinish,
  onRestart,
}: Props<State, Cue>): VNode {
  const root = useRef<HTMLElement>(null);
  const session = useRef<Session>(null);
  const finish = useRef(onFinish);
  finish.current = onFinish;
  const { run, status, revision, ghost } = useMemo(
    () => ({
      run: startRun(game.rules, turn.seed),
      status: createStatus(),
      revision: signal(0),
      ghost: turn.rival?.ghost && { run: startRun(game.rules, turn.seed), replay: turn.rival.ghost, score: signal(0) },
    }),
    [game, turn],
  );

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const view = createView(game, run, elementsOf(root.current), revision, lifetime.signal, ghost);
    const started = createSession(game, run, view, status, (speed) => finish.current(run, speed));
    connectInput(started, status, view.stage, game.controls, lifetime.signal);
    session.current = started;
    if (!turn.waits) started.play();
    return () => {
      lifetime.abort();
      started.stop();
    };
  }, [run]);

  const [phase, count, speed] = [status.phase.value, status.count.value, settings.speed.current.value];
  const play = (): void => session.current?.play();
  const isLive = phase === 'countdown' || phase === 'playing';
  // The cover stays until the last count, or pausing would be a way to study the field.
  const covered = phase === 'paused' || (phase === 'countdown' && run.ticks > 0 && count > 1);
  const race = turn.rival && (ghost ? `Ghost: ${figure(ghost.score.value)}` : `To beat: ${figure(turn.rival.score)}`);
  const notes = [note, race, speed < 100 && `${speed}% speed`].filter(Boolean).join(' · ');
  const pauseButton = <IconButton icon="pause" label="Pause" onClick={() => session.current?.pause()} />;

  return (
    <Arena game={game} state={run.state} revision={revision} root={root} phase={phase} tools={isLive && pauseButton}>
      {notes && isLive && <p class="corner-note">{notes}</p>}
      {covered && <div class="cover" />}
      {phase === 'countdown' && (
        <p key={count} class="countdown" aria-hidden="true">
          {count}
        </p>
      )}
      {phase === 'ready' && turn.waits && before(play)}
      {phase === 'paused' && <PauseCard isDaily={turn.day !== undefined} onResume={play} onRestart={onRestart} />}
      {phase === 'over' && after}
    </Arena>
  );
}
