import type { ActionGame } from '../../../shell/action/action-game.ts';
import { classic, holeKeys } from '../entry.ts';
import { type Garden, type GardenCue, secondsLeft, whacAMole } from '../rules/rules.ts';
import { tune } from '../tune.ts';
import { sheets } from './art.ts';
import { Backdrop } from './displays.tsx';
import { Hud } from './hud.tsx';
import { HURRY_SECONDS } from './lawn.ts';
import { createScene } from './scene.ts';

export const game: ActionGame<Garden, GardenCue> = {
  mode: classic,
  rules: whacAMole,
  controls: holeKeys,
  sheets,
  outroTicks: 50,
  createScene,
  music: (garden) => ({
    tune,
    tempo: garden.phase !== 'announcement' && secondsLeft(garden) <= HURRY_SECONDS ? 1.25 : 1,
    intensity: garden.phase === 'moles' ? 0 : 1,
  }),
  Backdrop,
  Hud,
};
