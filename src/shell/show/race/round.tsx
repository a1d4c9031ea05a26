import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { countAt, isRunningAt } from '../../../match/clock.ts';
import type { Race } from '../../../protocol/live.ts';
import { playSound, playTune, stopTune } from '../../audio/audio.ts';
import type { Sound } from '../../audio/instruments.ts';
import type { MomentProps } from '../parts/feed.ts';
import { useChange, useTimed } from '../parts/hooks.ts';
import { Monitor } from '../parts/monitor.tsx';
import { showSounds } from '../sound/sounds.ts';
import { raceTune } from '../sound/tunes.ts';
import { HURRY_SECONDS, RaceView } from './race.tsx';

/** Thirty players overtake each other all the time, and it must not become a din. */
const NEWS_EVERY_MS = 700;
const BUILD_UP_SECONDS = 30;

const isReached = ({ together }: Race): boolean => !!together && together.total >= together.target;

function newsOf(before: Race, race: Race): Sound | undefined {
  const rowBefore = (id: number): number => before.top.findIndex((placing) => placing.id === id);
  const [first] = race.top;
  if (race.done.length > before.done.length) return showSounds.finish;
  if (!first?.progress) return undefined;
  if (rowBefore(first.id) !== 0) return showSounds.lead;
  return race.top.some(({ id }, row) => rowBefore(id) !== row) ? showSounds.overtake : undefined;
}

function useRaceSound({ live, match: { clock, phase } }: MomentProps): void {
  const race = live.race.value;
  const count = useTimed(() => (clock ? countAt(clock, live.now()) : 0));
  const isRunning = useTimed(() => phase === 'round' && !!clock && isRunningAt(clock, live.now()));
  const seconds = Math.ceil(race?.secondsLeft ?? Infinity);
  const intensity = Number(seconds <= BUILD_UP_SECONDS) + Number(seconds <= 2 * HURRY_SECONDS);
  const lastNews = useRef(0);

  useLayoutEffect(() => {
    if (count > 0 && count <= 3) playSound(showSounds.tick);
  }, [count]);
  useLayoutEffect(() => {
    if (isRunning) playTune(raceTune, { intensity, tempo: seconds <= HURRY_SECONDS ? 1.12 : 1 });
    else stopTune();
  }, [isRunning, seconds]);
  useChange(isRunning, () => playSound(showSounds.whistle));
  useChange(seconds, () => {
    if (isRunning && seconds > 0 && seconds <= HURRY_SECONDS)
      playSound(showSounds.tick, { semitones: HURRY_SECONDS - seconds });
  });
  useChange(race, (before) => {
    if (!before || !race || !isRunning) return;
    if (isReached(race) && !isReached(before)) return playSound(showSounds.target);
    const news = newsOf(before, race);
    if (!news || performance.now() - lastNews.current < NEWS_EVERY_MS) return;
    lastNews.current = performance.now();
    playSound(news);
  });
}

/** A round as the projector has it: the race, its sound, and the leader's game. */
export function Round({ live, match }: MomentProps): VNode {
  useRaceSound({ live, match });
  const leader = live.race.value?.leader;
  const who = match.entrants.find(({ id }) => id === leader?.id);
  return (
    <RaceView live={live} match={match}>
      <Monitor mode={match.modes[match.round] ?? ''} shown={leader} who={who} isLive />
    </RaceView>
  );
}
