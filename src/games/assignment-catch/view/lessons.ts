import type { Pointer } from '../../../shell/action/action-game.ts';
import type { Stage } from '../../../shell/stage/stage.ts';
import { type Falling, REACH } from '../rules/field.ts';
import { LEFT, RIGHT } from './controls.ts';
import { type Layout, xOf } from './layout.ts';

const HAND_PIXELS = 75;

type Thing = Pick<Falling, 'kind' | 'column' | 'from'>;

interface Lessons {
  /** Shows where to run for the first of these that still has something to teach. */
  pointer(layout: Layout, kid: number, coming: readonly Thing[]): Pointer | undefined;
  /** Hears of a catch, which counts only if the hand had to point the way to it. */
  followed(drop: Thing): void;
}

export function createLessons(stage: Stage): Lessons {
  const left = { poof: 2, assignment: 3 };
  const lessonOf = ({ kind }: Thing): keyof typeof left => (kind === 'poof' ? kind : 'assignment');
  let pointedAt: number | undefined;
  return {
    pointer(layout, kid, coming) {
      const drop = coming.find((each) => left[lessonOf(each)] > 0);
      if (!drop || Math.abs(drop.column - kid) <= REACH) return undefined;
      pointedAt = drop.from;
      const y = Math.min(layout.ground, stage.height - HAND_PIXELS);
      return { x: xOf(layout, drop.column), y, gesture: 'slide', control: drop.column < kid ? LEFT : RIGHT };
    },
    followed(drop) {
      if (pointedAt === drop.from) left[lessonOf(drop)]--;
    },
  };
}
