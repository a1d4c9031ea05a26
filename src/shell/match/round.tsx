// A player's game in a round, on the room's clock. It is fetched once they are in the waiting room.

import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { countAt, elapsedAt, isRunningAt, limitAt } from '../../client/clock.ts';
import type { Seat } from '../../client/seat.ts';
import type { Holder } from '../../core/run.ts';
import { playText } from '../../text/en/match.ts';
import { actionText, formats } from '../../text/en.ts';
import { type ActionGame, createDisplay, type Timed } from '../action/action-game.ts';
import { Arena, useSurface } from '../action/arena.tsx';
import { connectInput, type Phase } from '../action/session.ts';
import { playSound } from '../audio/audio.ts';
import { ear } from '../audio/ear.ts';
import { sounds } from '../audio/sounds.ts';
import { findMode, type Mode } from '../data/games.ts';
import { loadedModes } from '../live/live.ts';
import type { PlayerProps } from '../live/view.ts';
import { useTimed } from '../ui/hooks.ts';
import { details } from '../ui/labels.tsx';
import { announce } from '../ui/notices.tsx';
import { closePanel } from '../ui/router.ts';
import { Done, waitingWords } from './done.tsx';
import { Rivals } from './rivals.tsx';
import { Puzzle } from './warm-up.tsx';

export { WarmUp } from './warm-up.tsx';

interface ActionProps {
  mode: Mode;
  game: ActionGame<Timed, unknown>;
  seat: Seat;
  isLive: boolean;
  children: ComponentChildren;
}

/** There is no pause: the round's clock says which tick is due, whatever the screen is doing. */
function ActionRound({ mode, game, seat, isLive, children }: ActionProps): VNode {
  const holder = seat.holder as Holder<Timed>;
  const surface = useSurface(holder);
  const [phase] = useState(() => signal<Phase>('countdown'));
  const skips = useTimed(seat.skips);

  useLayoutEffect(() => {
    const lifetime = new AbortController();
    const showView = (): void => {
      surface.shown.value = holder.view();
    };
    const display = createDisplay(game, surface.stage(), { holder }, lifetime.signal, showView, surface.pointer);
    const controller = display.scene.control((action) => seat.isLive() && holder.act(action));
    const session = { controller, play() {}, pause: () => controller.release?.() };
    connectInput(session, { phase }, surface.stage(), game.controls, lifetime.signal);
    let outro = game.outroTicks;
    let last = 0;
    let frame = requestAnimationFrame(function onFrame(now) {
      frame = requestAnimationFrame(onFrame);
      for (; seat.skips() === skips && seat.behind() >= 1; display.advance()) controller.steer?.();
      if (holder.isOver() && outro-- > 0) display.advance();
      if (seat.isLive()) display.draw(Math.max(0, seat.behind()), now - last);
      else display.drawStill();
      last = now;
    });
    showView();
    return () => {
      lifetime.abort();
      cancelAnimationFrame(frame);
    };
  }, [seat, skips]);
  useLayoutEffect(() => {
    phase.value = isLive ? 'playing' : 'countdown';
  }, [isLive]);

  return (
    <Arena mode={mode} game={game} surface={surface} phase={isLive ? 'playing' : 'countdown'} tools={<span />}>
      {children}
    </Arena>
  );
}

type Props = PlayerProps & { seat: Seat };

const QUIZ_WARNING_SECONDS = 60;

/** Absent in a game that shows its own clock, and in a quiz until its end is near. */
function useSecondsLeft({ live, match, seat }: Props): number | undefined {
  const { clock = { elapsed: 0 } } = match;
  const left = useTimed(() =>
    Math.max(0, Math.ceil((limitAt(seat.rules, seat.speed) - elapsedAt(clock, live.now())) / 1000)),
  );
  return seat.rules.secondsLeft || (seat.rules.isQuiz && left > QUIZ_WARNING_SECONDS) ? undefined : left;
}

export function Round(props: Props): VNode | undefined {
  const { live, match, own, seat } = props;
  const { clock = { elapsed: 0 } } = match;
  const mode = findMode(seat.rules.id);
  const code = loadedModes.value[seat.rules.id];
  const count = useTimed(() => Math.min(3, countAt(clock, live.now())));
  const isLive = useTimed(seat.isLive);
  const isDone = useTimed(seat.isDone);
  const isOutOfTime = useTimed(seat.isOutOfTime);
  const isHinted = useTimed(seat.isHinted);
  const left = useSecondsLeft(props);
  const [isPuzzling, setIsPuzzling] = useState(false);
  // In mid-quiz a place would only tell who reads fastest, and a further game changes none.
  const isRacing = !seat.rules.isQuiz && seat.further === undefined;
  const position = isRacing ? live.position.value : undefined;
  const place = position?.place === undefined ? undefined : { place: position.place, of: position.of };
  const further = seat.further !== undefined && playText.further(live.position.value?.further ?? 0);
  const note = details(left !== undefined && playText.left(left), further);
  const isStopped = match.phase === 'counting' && !isLive;

  useLayoutEffect(() => {
    closePanel();
    if (count === 0 && !(isRunningAt(clock, live.now()) && live.now() - (clock.from ?? 0) < 1000)) return;
    playSound(count > 0 ? sounds.count : sounds.go);
    announce(count > 0 ? formats.number(count) : actionText.go);
  }, [count]);

  if (!mode || !code) return undefined;
  if (isPuzzling && !isStopped) return <Puzzle name={own.name} onDone={() => setIsPuzzling(false)} />;
  const hasOwnEnding = isDone && seat.rules.isQuiz;
  const heading = isDone ? mode.unit.count(seat.holder.score()) : playText.time;
  const rivals = isRacing && match.entrants.length > 1 ? <Rivals {...props} /> : undefined;
  const overlay = (
    <>
      {count > 0 && (clock.elapsed > 0 ? count > 1 : !seat.rules.tick) && <div class="cover" />}
      {count > 0 && (
        <p key={count} class="countdown" aria-hidden="true">
          {formats.number(count)}
        </p>
      )}
      {(isDone || isOutOfTime || isStopped) && (
        <Done {...props} heading={hasOwnEnding ? undefined : heading} onPuzzle={() => setIsPuzzling(true)} />
      )}
      {ear.value?.round(place, left)}
    </>
  );

  if (code.game) {
    return (
      <ActionRound key={seat.id} mode={mode} game={code.game} seat={seat} isLive={isLive}>
        <div class="round-foot">
          {note && <p class="corner-note">{note}</p>}
          {rivals}
        </div>
        {overlay}
      </ActionRound>
    );
  }
  const hints = { isOn: isHinted, ask: () => live.send({ type: 'hint', game: seat.id }) };
  const line = hasOwnEnding ? waitingWords(props) : note;
  return (
    code.turnBased && (
      <code.turnBased.Play key={seat.id} holder={seat.holder} name={own.name} note={line} rivals={rivals} hints={hints}>
        {overlay}
      </code.turnBased.Play>
    )
  );
}

export { OwnReview } from './own-review.tsx';
