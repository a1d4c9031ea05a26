// One player's game, under a round's limit. It is saved as it goes, so that it can be taken up but not begun again.

import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { encodeReplay } from '../../core/replay.ts';
import { TICKS_PER_SECOND } from '../../core/rules.ts';
import { type Holder, hold, isOver, type Run, replayOf, scoreOf } from '../../core/run.ts';
import { playText } from '../../text/en/match.ts';
import type { MatchCode } from '../action/action-game.ts';
import { Playfield } from '../action/playfield.tsx';
import { ear } from '../audio/ear.ts';
import type { Mode } from '../data/games.ts';
import { playerNamed } from '../data/players.ts';
import { finishRun } from '../data/playing.ts';
import { isMember, type Player } from '../data/records.ts';
import { classId } from '../data/room.ts';
import { playerWithId, runs } from '../data/runs.ts';
import { useStandIn } from '../play/lesson.tsx';
import { useListener } from '../ui/hooks.ts';
import { details } from '../ui/labels.tsx';
import { announce } from '../ui/notices.tsx';
import { isTurnDone, limitOf, type OpenTurn, type Seat } from './cup.ts';
import { ExitButtons } from './hand-over.tsx';

/** A game's own ending plays out, and the presses that were meant for it die away. */
const ENDING_MS = 1800;
const BEATS_A_SECOND = 4;

interface Props {
  mode: Mode;
  code: MatchCode;
  run: Run;
  seat: Seat;
  open: OpenTurn;
  onSave(change: Partial<OpenTurn>): void;
  onDone(run: Run): void;
  onEnd(): void;
}

/** One whom the host has deleted may have joined the class afresh. */
export function playerAt({ player, name }: Seat): Player {
  const who = playerWithId(player);
  return who && (!classId || isMember(who)) ? who : playerNamed(who?.name ?? name);
}

/** A class ranks no guest, and no hidden game that its server did not hold. A signed-out pupil's run waits for them. */
function keep(run: Run, seat: Seat, isHinted: boolean): void {
  const who = playerAt(seat);
  if (run.moves.length === 0 || runs.peek().some(({ seed, player }) => seed === run.seed && player === who.id)) return;
  const isPractice = isHinted || (classId && (run.rules.isHeld || !who.key));
  finishRun(run, { origin: isPractice ? 'practice' : 'fresh' }, run.rules.tick ? seat.speed : 100, { who });
}

export function Turn({ mode, code: { game, turnBased }, run, seat, open, onSave, onDone, onEnd }: Props): VNode {
  const [{ turn, save, spend }] = useState(() => {
    const held = hold(run);
    let { spent } = open;
    const isDone = (): boolean => isTurnDone(run, spent);
    const save = (): void => onSave({ replay: encodeReplay(replayOf(run)), spent });
    function spend(ticks: number): void {
      if (isDone()) return;
      // To a board, a tick is news of another game, which takes the focus back and ends the gold's fall.
      if (game) held.tick();
      spent += ticks;
      if (isDone() || spent % TICKS_PER_SECOND < ticks) save();
    }
    function act(action: number): void {
      if (isDone()) return;
      held.act(action);
      if (!game || isDone()) save();
    }
    // biome-ignore lint/suspicious/noExplicitAny: the shell only carries views and cues from a mode back to it
    const holder: Holder<any> = { ...held, act, tick: () => spend(1), isOver: game ? isDone : held.isOver };
    const setup = { seed: run.seed, origin: 'fresh' } as const;
    return { turn: { holder, setup, waits: isDone(), speed: seat.speed }, save, spend };
  });
  const isDone = isTurnDone(run, open.spent);
  const heading = isOver(run) ? mode.unit.count(scoreOf(run)) : playText.time;
  const ticksLeft = Math.max(0, limitOf(run.rules) - open.spent);
  const left = run.rules.secondsLeft ? undefined : Math.ceil((ticksLeft * 100) / seat.speed / TICKS_PER_SECOND);
  const clock = left === undefined ? undefined : playText.left(left);

  useStandIn(playerAt(seat));
  useListener(['blur', 'pagehide'], save);
  useLayoutEffect(() => {
    // A board's time runs only while it can be seen.
    const beat = (): unknown => game || document.hidden || spend(TICKS_PER_SECOND / BEATS_A_SECOND);
    const timer = setInterval(beat, 100_000 / seat.speed / BEATS_A_SECOND);
    return () => {
      clearInterval(timer);
      save();
    };
  }, []);
  useLayoutEffect(() => {
    if (!isDone) return undefined;
    if (isOver(run)) keep(run, seat, open.isHinted);
    announce(heading);
    const timer = setTimeout(() => onDone(run), ENDING_MS);
    return () => clearTimeout(timer);
  }, [isDone]);

  const hints = { isOn: open.isHinted, ask: () => isDone || onSave({ isHinted: true }) };
  const exits = <ExitButtons onSkip={() => onDone(run)} onEnd={onEnd} />;
  return (
    <>
      {game && <Playfield mode={mode} game={game} turn={turn} note={details(seat.name, clock)} whilePaused={exits} />}
      {turnBased && <turnBased.Play holder={turn.holder} name={seat.name} note={clock} hints={hints} />}
      {isDone && <p class="turn-over paper">{heading}</p>}
      {ear.value?.round(undefined, left)}
    </>
  );
}
