import type { Controller } from '../../../shell/action/action-game.ts';
import { holeKeys } from '../entry.ts';
import { type Targets, targetAt, targetOfKey } from './aim.ts';
import type { Hand } from './hammer.ts';
import { bodyOf, type Layout } from './layout.ts';

export function createController(
  targets: Targets,
  hand: Hand,
  layout: () => Layout,
  act: (target: number) => boolean,
): Controller {
  let lastPadHole = 4;
  hand.steered = true;

  function moveTo(hole: number, hovers: boolean): void {
    Object.assign(hand, { at: bodyOf(layout(), hole), hovers });
  }

  return {
    point(at, { type, pointerType }) {
      const hovers = pointerType === 'mouse';
      if (hovers || type === 'pointerdown') Object.assign(hand, { at, hovers });
      if (type === 'pointerdown') act(targetAt(layout(), targets, at));
    },
    key(control) {
      const hole = holeKeys.indexOf(control);
      moveTo(hole, false);
      act(targetOfKey(targets, hole));
    },
    pad({ x, y }, pressed) {
      const hole = 4 + x + 3 * y;
      if (hole !== lastPadHole || pressed) moveTo(hole, true);
      lastPadHole = hole;
      if (pressed) act(targetOfKey(targets, hole));
    },
  };
}
