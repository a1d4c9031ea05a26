import type { VNode } from 'preact';
import type { ActionGame } from '../../../shell/action/action-game.ts';
import { holeKeys, marathon } from '../entry.ts';
import {
  type Marathon,
  type MarathonCue,
  moleMarathon,
  multiplierOf,
  STREAK_STEP,
  secondsLeft,
  TOP_MULTIPLIER,
  WAVE_COUNT,
  waveOf,
} from '../rules/marathon.ts';
import { tune } from '../tune.ts';
import { Backdrop, Banner, Counters, Pips } from '../view/displays.tsx';
import { HURRY_SECONDS } from '../view/lawn.ts';
import { sheets } from './art.ts';
import { createScene } from './scene.ts';

function Hud({ state }: { state: Marathon }): VNode {
  const [multiplier, wave] = [multiplierOf(state), waveOf(state)];
  const towardsNext = multiplier === TOP_MULTIPLIER ? STREAK_STEP : state.hammer.streak % STREAK_STEP;
  return (
    <>
      <Counters seconds={secondsLeft(state)} points={state.points} />
      <p key={wave} class="tag paper wave bump">
        Wave
        <b>
          {wave}/{WAVE_COUNT}
        </b>
      </p>
      <div key={`×${multiplier}`} class={multiplier > 1 ? 'tag paper gauge earned' : 'tag paper gauge'}>
        <b>×{multiplier}</b>
        <Pips label="Streak towards the next multiplier" filled={towardsNext} of={STREAK_STEP} />
      </div>
      {secondsLeft(state) === 0 && <Banner title="Time!" />}
    </>
  );
}

export const game: ActionGame<Marathon, MarathonCue> = {
  mode: marathon,
  rules: moleMarathon,
  controls: holeKeys,
  sheets,
  outroTicks: 50,
  createScene,
  music: (state) => ({
    tune,
    tempo: secondsLeft(state) <= HURRY_SECONDS ? 1.3 : 0.85 + waveOf(state) * 0.05,
    intensity: waveOf(state) > 3 ? 1 : 0,
  }),
  Backdrop,
  Hud,
};
