import { flourish, isBlinking, mix, progress, sway } from '../../../shell/stage/motion.ts';
import { paint } from '../../../shell/stage/sheet.ts';
import type { Point, Stage } from '../../../shell/stage/stage.ts';
import { WINDUP_TICKS } from '../rules/drops.ts';
import { inBeat, type Semester } from '../rules/rules.ts';
import * as art from './art.ts';
import { type Layout, PROFESSOR_SIZE, xOf } from './layout.ts';

const FOLLOW_THROUGH_TICKS = 5;
const SHOCK_TICKS = 30;
const AMBLE = 0.6;

/** His raised hand, when he stands over a column. */
export function handOver(layout: Layout, column: number): Point {
  const size = layout.scale * PROFESSOR_SIZE;
  return { x: xOf(layout, column) + 62 * size, y: layout.catwalk - 165 * size };
}

export function drawCatwalk(stage: Stage, { middle, catwalk, ground, scale }: Layout): void {
  const [top, tip] = [catwalk - 40 * scale, ground - 40 * scale];
  for (const side of [-1, 1]) {
    const x = middle + side * 518 * scale;
    paint(stage, art.catwalk, 'pencil-shaft', x, (top + tip) / 2, { tall: (tip - top - 80 * scale) / (100 * scale) });
    paint(stage, art.catwalk, 'pencil-top', x, top);
    paint(stage, art.catwalk, 'pencil-tip', x, tip);
  }
  paint(stage, art.catwalk, 'ruler', middle, catwalk + 19 * scale);
}

export function drawProfessor(stage: Stage, layout: Layout, semester: Semester, shockedAt: number, time: number): void {
  const { professor, nextThrow, level, beatEndsAt } = semester;
  // His plan slips by a whole beat when a kid collapses, so he holds the place where he will carry on.
  const moment = inBeat(semester) ? beatEndsAt : time;
  const windsUpAt = nextThrow.from - WINDUP_TICKS;
  const distance = nextThrow.column - professor.column;
  const setsOffAt = Math.min(professor.since + FOLLOW_THROUGH_TICKS, windsUpAt - 1);
  const walked = progress(moment, setsOffAt, Math.min(windsUpAt - setsOffAt, 1 + Math.abs(distance) / AMBLE));
  const x = xOf(layout, mix(professor.column, nextThrow.column, walked));
  const mood = level < 3 ? 'calm' : level < 5 ? 'cross' : 'furious';
  const draw = (frame: string, wide = 1, hop = 0): void =>
    paint(stage, art.professor, frame, x, layout.catwalk - Math.abs(hop) * layout.scale, { wide });

  if (inBeat(semester)) draw('gloat', 1, sway(time, 24) * 8);
  else if (time >= windsUpAt) {
    draw(`${mood}-windup`);
    const hand = handOver(layout, nextThrow.column);
    paint(stage, art.drops, nextThrow.kind, hand.x, hand.y, { wide: 0.7, tall: 0.7, turn: 0.3 * flourish() });
  } else if (time - shockedAt < SHOCK_TICKS) draw('shock', 1, sway(time - shockedAt, SHOCK_TICKS * 2) * 14);
  else if (walked === 0 && professor.since > 0) draw(`${mood}-throw`);
  else if (walked > 0 && walked < 1)
    draw(`${mood}-walk-${Math.floor(time / 6) % 2 ? 'a' : 'b'}`, Math.sign(distance) || 1, sway(time, 12) * 5);
  else draw(`${mood}-${isBlinking(time + 60) ? 'blink' : 'stand'}`);
}
