import { flourish, isBlinking, overshoot, progress, sway, wobble } from '../../../shell/stage/motion.ts';
import { paint, type Sprites } from '../../../shell/stage/sprites.ts';
import type { Point, Stage } from '../../../shell/stage/stage.ts';
import { type LawnView, type SeenMole, SINK_TICKS } from '../rules/moles.ts';
import * as art from './art.ts';
import type { Layout } from './layout.ts';

const RISE_TICKS = 8;
const DEPTH = 200;

function frameOf(mole: SeenMole, time: number, hammerOffset: number): string {
  if (mole.hitAt !== null) return 'hurt';
  if (mole.sinksAt !== null) return 'taunt';
  if (isBlinking(time * 1.5 + mole.upAt * 7)) return 'blink';
  return Math.abs(hammerOffset) < 110 ? 'idle' : hammerOffset < 0 ? 'left' : 'right';
}

function drawMole(
  stage: Stage,
  [sprites, frame]: [Sprites, string],
  mole: SeenMole,
  lip: Point,
  scale: number,
  time: number,
): void {
  // A mole that can be hit must show in that very frame, so it starts a little way up.
  const risen = overshoot(progress(time + 1, mole.upAt, RISE_TICKS));
  const sunk = mole.sinksAt === null ? 0 : progress(time, mole.sinksAt, SINK_TICKS) ** 2;
  const squash = mole.hitAt === null ? 0 : 0.3 * wobble(progress(time, mole.hitAt, 16));
  const stretch = Math.max(0, risen - 1);
  const y = lip.y + (1 - Math.min(1, risen) + sunk) * DEPTH * scale;
  paint(stage, sprites, frame, lip.x, y, {
    tall: 1 + stretch - squash,
    wide: 1 - stretch / 2 + squash / 2,
    floor: lip.y,
  });
}

/** Chooses a mole's drawing, given the frame that any mole would show now. */
export type Costume<Kind extends SeenMole> = (mole: Kind, frame: string) => [Sprites, string];

export function drawHoles<Kind extends SeenMole>(
  stage: Stage,
  layout: Layout,
  { moles, stirring }: LawnView<Kind>,
  costume: Costume<Kind>,
  hammer: Point | undefined,
  time: number,
): void {
  const { scale } = layout;
  const about = moles.filter(({ sinksAt }) => sinksAt === null || time < sinksAt + SINK_TICKS);
  for (const [hole, lip] of layout.lips.entries()) {
    const mole = about.find((candidate) => candidate.hole === hole);
    const stirs = !mole && stirring.includes(hole);
    if (!mole && !stirs) {
      paint(stage, art.hole, 'empty', lip.x, lip.y);
      continue;
    }
    const x = lip.x + (stirs ? sway(time, 5) * 4 * scale : 0);
    paint(stage, art.hole, 'back', x, lip.y);
    // With motion reduced, a clod in the hole gives the same warning as the trembling earth.
    if (stirs && !flourish()) paint(stage, art.bits, 'clod', x, lip.y - 30 * scale);
    if (mole)
      drawMole(stage, costume(mole, frameOf(mole, time, ((hammer ?? lip).x - lip.x) / scale)), mole, lip, scale, time);
    paint(stage, art.hole, 'front', x, lip.y);
  }
}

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

export function drawHammer(
  stage: Stage,
  hammer: Sprites,
  { at, hovers, swungAt, alpha }: Hand,
  scale: number,
  time: number,
): void {
  if (!at) return;
  if (time - swungAt < DOWN_TICKS) {
    paint(stage, hammer, 'hit', at.x, at.y, { alpha });
    return;
  }
  // It bounces off what it struck, which also uncovers the mole's face.
  const recoil = progress(time, swungAt + DOWN_TICKS, RECOIL_TICKS);
  const lift = hovers
    ? Math.sin(Math.sqrt(recoil) * Math.PI) * flourish()
    : Math.min(1, recoil * 4) ** flourish() * 1.4;
  const x = at.x + lift * 70 * scale;
  const y = at.y + (sway(time, 80) * 4 - lift * 70) * scale;
  paint(stage, hammer, 'rest', x, y, { turn: lift * 0.3, alpha, rests: recoil === 1 });
}
