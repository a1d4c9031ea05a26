import { cycle } from '../../../core/numbers.ts';
import { flourish, mix, progress, sway, wobble } from '../../../shell/stage/motion.ts';
import { paint } from '../../../shell/stage/sprites.ts';
import type { Stage } from '../../../shell/stage/stage.ts';
import { LAST_COLUMN } from '../rules/field.ts';
import { BEAT_TICKS, LIVES, type SemesterView } from '../rules/rules.ts';
import * as art from './art.ts';
import { stride } from './kid.ts';
import { type Layout, xOf } from './layout.ts';

export const LOW_STRENGTH = 3;
export const RUN_IN_TICKS = 45;

/** One kid collapses, and the next runs in. */
export function drawChangeOver(
  stage: Stage,
  layout: Layout,
  { livesLost, beatEndsAt, kid }: SemesterView,
  time: number,
): void {
  const age = time - (beatEndsAt - BEAT_TICKS);
  const x = xOf(layout, kid);
  const hasNext = livesLost < LIVES;
  const arriving = hasNext ? progress(time, beatEndsAt - RUN_IN_TICKS, RUN_IN_TICKS) : 0;
  const frame = age < 20 ? 'fall-a' : age < 44 ? 'fall-b' : 'fall-c';
  const bump = age < 44 ? 0 : 0.2 * wobble(progress(age, 44, 20));
  const turn = age < 44 ? sway(age, 15) * 0.07 : 0;
  paint(stage, cycle(art.kids, livesLost - 1), frame, x, layout.ground, {
    turn,
    tall: 1 - bump,
    wide: 1 + bump / 2,
    alpha: 1 - arriving * 2,
  });
  if (arriving === 0) return;
  const side = kid < LAST_COLUMN / 2 ? 1 : -1;
  const from = flourish() ? x + side * 620 * layout.scale : x;
  paint(stage, cycle(art.kids, livesLost), stride(time * flourish()), mix(from, x, arriving), layout.ground, {
    wide: -side,
    alpha: arriving * 4,
  });
}
