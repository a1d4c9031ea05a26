import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Speed } from '../../core/counting.ts';
import { rulesFor } from '../../core/rules.ts';
import { type Holder, hold, type Run, startRun } from '../../core/run.ts';
import { actionText, commonText, formats, questions, resultText } from '../../text/en.ts';
import type { Mode, Setup } from '../data/games.ts';
import { pace } from '../data/players.ts';
import { Button, LinkButton } from '../ui/buttons.tsx';
import { Card } from '../ui/dialog.tsx';
import { useAbortable, useUnderWay } from '../ui/hooks.ts';
import { Emblem, Icon } from '../ui/icons.tsx';
import { details } from '../ui/labels.tsx';
import { askBeforeLeaving, askFirst, closePanel, openPanel, type Question, question } from '../ui/router.ts';
import { type ActionGame, createDisplay, type Timed } from './action-game.ts';
import { Arena, useSurface } from './arena.tsx';
import { connectInput, createSession, createStatus, type Session } from './session.ts';

/** A new object starts a new run. */
export interface Turn<View, Cue> {
  holder: Holder<View, Cue>;
  ghost?: Holder<View, Cue>;
  setup: Setup;
  /** Whether it waits behind the `before` card. */
  waits: boolean;
  /** Holds whatever the setting becomes, so that rivals play at one speed. */
  speed?: Speed;
}

export interface LocalTurn<View, Cue> extends Turn<View, Cue> {
  run: Run;
}

/** A turn whose rules run in this page. A rival's game is played by the version that the rival had. */
export function localTurn<View extends Timed, Cue>(
  mode: Mode,
  game: ActionGame<View, Cue>,
  setup: Setup,
  waits = false,
): LocalTurn<View, Cue> {
  const rules = rulesFor(game.versions, { game: mode.id, version: setup.version });
  const run = startRun(rules, setup.seed);
  const ghost = setup.rival?.ghost && hold(startRun(rules, setup.seed), setup.rival.ghost);
  return { run, holder: hold(run), ghost, setup, waits };
}

/** The daily game cannot be started again, only given up for an ordinary one. */
function PauseCard({
  isDaily,
  onResume,
  onRestart,
  children,
}: {
  isDaily: boolean;
  onResume(): void;
  onRestart?(): void;
  children: ComponentChildren;
}): VNode {
  return (
    <Card title={actionText.paused}>
      <Emblem name="pause" class="emblem" />
      <div class="actions">
        <Button primary onClick={onResume}>
          {actionText.resume}
        </Button>
      </div>
      <div class="actions">
        {onRestart && <Button onClick={onRestart}>{isDaily ? actionText.giveUp : actionText.restart}</Button>}
        <Button onClick={() => openPanel('settings')}>{commonText.settings}</Button>
        <LinkButton to={[]}>{commonText.lobby}</LinkButton>
      </div>
      {children}
    </Card>
  );
}

interface Props<View extends Timed, Cue> {
  mode: Mode;
  game: ActionGame<View, Cue>;
  turn: Turn<View, Cue>;
  before?(play: () => void): ComponentChildren;
  after?: ComponentChildren;
  /** More for the foot of the pause card. */
  whilePaused?: ComponentChildren;
  /** An earlier game's result is up, so the counters of this one, not yet begun, would mislead. */
  isRevisited?: boolean;
  /** A few words kept in view during play, such as whose turn it is. */
  note?: string;
  /** Asked before leaving, when that would lose more than the turn under way. */
  beforeLeaving?: Question;
  onBegin?(): void;
  onFinish?(speed: Speed): void;
  /** Absent for a game that is saved as it goes, which can be left without a question, but not begun again. */
  onRestart?(): void;
}

export function Playfield<View extends Timed, Cue>(props: Props<View, Cue>): VNode {
  const { mode, game, turn, before, after, note, onRestart } = props;
  const { holder, ghost, setup } = turn;
  const surface = useSurface(holder);
  const session = useRef<Session>(null);
  const latest = useRef(props);
  latest.current = props;
  const status = useMemo(() => ({ ...createStatus(), ghostScore: signal(0) }), [turn]);

  const speedNow = (): Speed => turn.speed ?? pace.value.speed;

  useAbortable(
    (lifetime) => {
      const display = createDisplay(
        game,
        surface.stage(),
        turn,
        lifetime,
        () => {
          surface.shown.value = holder.view();
          status.ghostScore.value = ghost?.score() ?? 0;
        },
        surface.pointer,
      );
      const started = createSession(game, holder, display, status, speedNow, lifetime, {
        onBegin: () => latest.current.onBegin?.(),
        onFinish: (slowest) => latest.current.onFinish?.(slowest),
      });
      connectInput(started, status, surface.stage(), game.controls, lifetime);
      session.current = started;
      if (!turn.waits) started.play();
    },
    [turn],
  );

  const phase = status.phase.value;
  const count = status.count.value;
  const speed = speedNow();
  const play = (): void => session.current?.play();
  const isLive = phase === 'countdown' || phase === 'playing';
  const isUnderWay = status.hasBegun.value && (isLive || phase === 'paused');
  const giveUp = setup.origin === 'daily' ? questions.giveUpDaily : undefined;
  const restart = onRestart && ((): void => askFirst(giveUp ?? questions.restartGame, onRestart));
  const beforeLeaving = props.beforeLeaving ?? (isUnderWay && restart ? (giveUp ?? questions.leaveGame) : undefined);
  useLayoutEffect(() => beforeLeaving && askBeforeLeaving(beforeLeaving), [beforeLeaving]);
  useUnderWay(beforeLeaving !== undefined || (phase !== 'ready' && phase !== 'over'));
  useLayoutEffect(() => {
    if (isLive) closePanel();
  }, [isLive]);
  useLayoutEffect(() => {
    if (question.value) session.current?.pause();
  }, [question.value]);

  // The cover stays until the last count, or pausing would be a way to study the field.
  const covered = phase === 'paused' || (phase === 'countdown' && holder.view().now > 0 && count !== 1);
  const race =
    setup.rival && (ghost ? actionText.ghost(status.ghostScore.value) : resultText.toBeat(setup.rival.score));
  const notes = details(note, race, speed < 100 && commonText.speed(speed));
  const pauseButton = (
    <Button class="round pause" label={actionText.pause} onClick={() => session.current?.pause()}>
      <Icon name="pause" />
    </Button>
  );

  return (
    <Arena
      mode={mode}
      game={game}
      surface={surface}
      phase={phase}
      tools={isLive && pauseButton}
      hidesCounters={phase === 'ready' && props.isRevisited}
    >
      {notes && isLive && <p class="corner-note">{notes}</p>}
      {covered && <div class="cover" />}
      {phase === 'countdown' && count > 0 && (
        <p key={count} class="countdown" aria-hidden="true">
          {formats.number(count)}
        </p>
      )}
      {phase === 'ready' && turn.waits && before?.(play)}
      {phase === 'paused' && (
        <PauseCard isDaily={setup.day !== undefined} onResume={play} onRestart={isUnderWay ? restart : undefined}>
          {props.whilePaused}
        </PauseCard>
      )}
      {phase === 'over' && after}
    </Arena>
  );
}
