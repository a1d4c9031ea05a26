import type { ActionGame } from '../../../shell/action/action-game.ts';
import { entry, mode } from '../entry.ts';
import { assignmentCatch, type Semester, type SemesterCue } from '../rules/rules.ts';
import { tune } from '../tune.ts';
import * as art from './art.ts';
import { Backdrop, Hud } from './hud.tsx';
import { createScene } from './scene.ts';

export const game: ActionGame<Semester, SemesterCue> = {
  mode,
  rules: assignmentCatch,
  controls: entry.controls,
  sheets: art.sheets,
  outroTicks: 110,
  createScene,
  music: ({ level }) => ({ tune, tempo: Math.min(1.35, 1 + (level - 1) * 0.06), intensity: level - 1 }),
  Backdrop,
  Hud,
};
