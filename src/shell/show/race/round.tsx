import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { countAt, isRunningAt } from '../../../client/clock.ts';
import type { Placing, Race } from '../../../protocol/live.ts';
import { playSound, playTune, stopTune } from '../../audio/audio.ts';
import type { Sound } from '../../audio/instruments.ts';
import { entrantOf } from '../../live/view.ts';
import { useChange, useTimed } from '../../ui/hooks.ts';
import { GamePreview } from '../parts/preview.tsx';
import { raceTune } from '../sound/race.ts';
import { showSounds } from '../sound/sounds.ts';
import { waitingTune } from '../sound/waiting.ts';
import { type Order, type RaceProps, useOrder } from './order.ts';
import { HURRY_SECONDS, RaceView } from './race.tsx';

const BUILD_UP_SECONDS = 30;

const isReached = ({ together }: Race): boolean => !!together && together.total >= together.target;

function newsOf(before: Placing[], top: Placing[]): Sound | undefined {
  const [first] = top;
  const finishers = (placings: Placing[]): number => placings.filter(({ isDone }) => isDone).length;
  if (!first?.progress) return undefined;
  if (finishers(top) > finishers(before)) return showSounds.finish;
  if (first.id !== before[0]?.id) return showSounds.lead;
  return top.some(({ id }, row) => id !== before[row]?.id) ? showSounds.overtake : undefined;
}

function useRaceSound({ live, match: { clock, phase, sets, round } }: RaceProps, { top }: Order): void {
  const race = live.race.value;
  const count = useTimed(() => (clock ? countAt(clock, live.now()) : 0));
  const isRunning = useTimed(() => phase === 'round' && !!clock && isRunningAt(clock, live.now()));
  // Nothing hurries a class that is reading.
  const isQuiz = !!sets[round];
  const seconds = race && !isQuiz ? Math.ceil(race.secondsLeft) : Infinity;
  const intensity = Number(seconds <= BUILD_UP_SECONDS) + Number(seconds <= 2 * HURRY_SECONDS);

  useLayoutEffect(() => {
    if (count > 0 && count <= 3) playSound(showSounds.tick);
  }, [count]);
  useLayoutEffect(() => {
    if (isRunning) playTune(isQuiz ? waitingTune : raceTune, { intensity, tempo: seconds <= HURRY_SECONDS ? 1.12 : 1 });
    else stopTune();
  }, [isRunning, seconds]);
  useChange(isRunning, () => playSound(showSounds.whistle));
  useChange(seconds, () => {
    if (isRunning && seconds > 0 && seconds <= HURRY_SECONDS)
      playSound(showSounds.tick, { semitones: HURRY_SECONDS - seconds });
  });
  useChange(race, (before) => before && race && isReached(race) && !isReached(before) && playSound(showSounds.target));
  useChange(race?.done ?? 0, () => isRunning && isQuiz && playSound(showSounds.join));
  useChange(top, (before) => {
    const news = isRunning && !isQuiz && newsOf(before, top);
    if (news) playSound(news);
  });
}

/** A round as the projector has it: the race, its sound, and the leader's game. */
export function Round({ live, match, isRecorded }: RaceProps & { isRecorded?: boolean }): VNode {
  const order = useOrder({ live, match });
  useRaceSound({ live, match }, order);
  const leader = live.race.value?.leader;
  const isReplay =
    leader &&
    'replay' in leader &&
    leader.ticks === 0 &&
    live.race.value?.top.some(({ id, isDone }) => id === leader.id && isDone);
  const who = entrantOf(match, leader?.id);
  return (
    <RaceView live={live} match={match} order={order}>
      <GamePreview
        mode={match.modes[match.round] ?? ''}
        shown={leader}
        who={who}
        isLive={!isReplay}
        isRecorded={isRecorded}
      />
    </RaceView>
  );
}
