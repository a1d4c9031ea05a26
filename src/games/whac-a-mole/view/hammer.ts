import { flourish, progress, sway } from '../../../shell/stage/motion.ts';
import { paint } from '../../../shell/stage/sheet.ts';
import type { Point, Stage } from '../../../shell/stage/stage.ts';
import * as art from './art.ts';

export const HAMMER_SIZE = 0.85;
const DOWN_TICKS = 4;
const RECOIL_TICKS = 18;

export interface Hand {
  at: Point | undefined;
  /** A mouse or a stick keeps the hammer on its aim. After a tap or a key it lifts clear of the hole. */
  hovers: boolean;
  /** False in a replay, where the hammer goes wherever the swings were. */
  steered: boolean;
  swungAt: number;
  alpha?: number;
}

export function drawHammer(stage: Stage, { at, hovers, swungAt, alpha }: Hand, scale: number, time: number): void {
  if (!at) return;
  if (time - swungAt < DOWN_TICKS) {
    paint(stage, art.hammer, 'hit', at.x, at.y, { alpha });
    return;
  }
  // It bounces off what it struck, which also uncovers the mole's face.
  const recoil = progress(time, swungAt + DOWN_TICKS, RECOIL_TICKS);
  const lift = hovers
    ? Math.sin(Math.sqrt(recoil) * Math.PI) * flourish()
    : Math.min(1, recoil * 4) ** flourish() * 1.4;
  const [x, y] = [at.x + lift * 70 * scale, at.y + (sway(time, 80) * 4 - lift * 70) * scale];
  paint(stage, art.hammer, 'rest', x, y, { turn: lift * 0.3, alpha, smooth: true });
}
