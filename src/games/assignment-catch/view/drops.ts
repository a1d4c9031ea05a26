import { mix, progress, sway } from '../../../shell/stage/motion.ts';
import { paint } from '../../../shell/stage/sheet.ts';
import type { Stage } from '../../../shell/stage/stage.ts';
import { type Drop, depthOf } from '../rules/field.ts';
import * as art from './art.ts';
import { type Layout, xOf, yOf } from './layout.ts';
import { handOver } from './professor.ts';

const TOSS_TICKS = 7;
const LYING_TICKS = 45;

/** Draws a drop in the air or fading where it landed, and returns whether any of it still shows. */
export function drawDrop(stage: Stage, layout: Layout, drop: Drop, time: number): boolean {
  // Like the kid, it is drawn between the last tick and this one.
  const moment = Math.max(drop.from, time - 1);
  const [x, y] = [xOf(layout, drop.column), yOf(layout, depthOf(drop, moment))];
  const floor = layout.ground - 14 * layout.scale;
  if (y >= floor) {
    const lain = (y - floor) / (yOf(layout, drop.speed) - layout.release);
    const flat = progress(lain, 0, 5);
    paint(stage, art.drops, drop.kind, x, floor, { tall: 1 - flat * 0.55, alpha: 0.9 * (1 - lain / LYING_TICKS) });
    return lain < LYING_TICKS;
  }
  const tossed = progress(moment, drop.from, TOSS_TICKS);
  const isPoof = drop.kind === 'poof';
  const start = isPoof ? { x, y } : handOver(layout, drop.column);
  const size = mix(isPoof ? 0.2 : 0.7, 1, tossed);
  const turn = sway(moment - drop.from, 70) * 0.22;
  if (isPoof || drop.kind === 'gold-star') {
    for (const side of [-1, 1]) {
      const twinkle = size * (0.55 + 0.2 * side * sway(moment, 50));
      paint(stage, art.bits, 'spark', x + side * 58 * layout.scale, y + side * 30 * layout.scale, {
        wide: twinkle,
        tall: twinkle,
      });
    }
  }
  // Down first and then across, so that it goes round the professor's face.
  paint(stage, art.drops, drop.kind, mix(start.x, x, tossed ** 4), mix(start.y, y, Math.sqrt(tossed)), {
    wide: size,
    tall: size,
    turn,
  });
  return true;
}
