import { flourish, isBlinking, overshoot, progress, sway, wobble } from '../../../shell/stage/motion.ts';
import { paint, type Sheet } from '../../../shell/stage/sheet.ts';
import type { Point, Stage } from '../../../shell/stage/stage.ts';
import { HOLES, type Mole, SINK_TICKS, STIR_TICKS } from '../rules/moles.ts';
import * as art from './art.ts';
import { type Layout, lipOf } from './layout.ts';

const RISE_TICKS = 8;
const HURT_TICKS = 22;
const TAUNT_TICKS = 9;
const DEPTH = 200;

/** A hurt mole lingers, but is gone before its hole can be needed again. */
const sinksAt = ({ hitAt, downAt }: Mole): number =>
  hitAt === null ? downAt : Math.min(hitAt + HURT_TICKS, downAt + 12);

function frameOf(mole: Mole, time: number, hammerOffset: number): string {
  if (mole.hitAt !== null) return 'hurt';
  if (time >= mole.downAt - TAUNT_TICKS) return 'taunt';
  if (isBlinking(time * 1.5 + mole.upAt * 7)) return 'blink';
  return Math.abs(hammerOffset) < 110 ? 'idle' : hammerOffset < 0 ? 'left' : 'right';
}

function drawMole(
  stage: Stage,
  sheet: Sheet,
  frame: string,
  mole: Mole,
  lip: Point,
  scale: number,
  time: number,
): void {
  // A mole that can be hit must show in that very frame, so it starts a little way up.
  const risen = overshoot(progress(time + 1, mole.upAt, RISE_TICKS));
  const sunk = progress(time, sinksAt(mole), SINK_TICKS) ** 2;
  const squash = mole.hitAt === null ? 0 : 0.3 * wobble(progress(time, mole.hitAt, 16));
  const stretch = Math.max(0, risen - 1);
  const y = lip.y + (1 - Math.min(1, risen) + sunk) * DEPTH * scale;
  paint(stage, sheet, frame, lip.x, y, {
    tall: 1 + stretch - squash,
    wide: 1 - stretch / 2 + squash / 2,
    floor: lip.y,
  });
}

/** Chooses a mole's drawing, given the frame that any mole would show now. */
export type Costume<Kind extends Mole> = (mole: Kind, frame: string) => [Sheet, string];

export function drawHoles<Kind extends Mole>(
  stage: Stage,
  layout: Layout,
  moles: readonly Kind[],
  costume: Costume<Kind>,
  hammer: Point | undefined,
  time: number,
): void {
  const { scale } = layout;
  const about = moles.filter((mole) => time >= mole.upAt - STIR_TICKS && time < sinksAt(mole) + SINK_TICKS);
  for (let hole = 0; hole < HOLES; hole++) {
    const lip = lipOf(layout, hole);
    const mole = about.find((candidate) => candidate.hole === hole);
    if (!mole) {
      paint(stage, art.hole, 'empty', lip.x, lip.y);
      continue;
    }
    const stirs = time < mole.upAt;
    const x = lip.x + (stirs ? sway(time, 5) * 4 * scale : 0);
    paint(stage, art.hole, 'back', x, lip.y);
    // With motion reduced, a clod in the hole gives the same warning as the trembling earth.
    if (stirs && !flourish()) paint(stage, art.bits, 'clod', x, lip.y - 30 * scale);
    if (!stirs) {
      const [sheet, frame] = costume(mole, frameOf(mole, time, ((hammer ?? lip).x - lip.x) / scale));
      drawMole(stage, sheet, frame, mole, lip, scale, time);
    }
    paint(stage, art.hole, 'front', x, lip.y);
  }
}
