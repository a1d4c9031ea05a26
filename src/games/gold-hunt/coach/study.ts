// A game's costly clicks, sorted by what was wrong with them, so that games with different golds can be compared.

import { sum } from '../../../core/numbers.ts';
import type { Replay } from '../../../core/replay.ts';
import type { Slip, Study } from '../../../core/study.ts';
import { cluesOf } from '../rules/grid.ts';
import type { Clues } from './clues.ts';
import { roundsOf } from './review.ts';
import { lossesIn } from './round.ts';
import { COSTLY, faultOf } from './sentence.ts';

/** A position, the click that was made there, and the coach's. */
export interface Example {
  clues: Clues;
  cell: number;
  choice: number;
}

/** Each clue that a class must take in counts against an example, by this much of a lost click. */
const CLUTTER = 0.08;
/** With fewer clues than this, a board hardly looks like a game. */
const BEST_CLUES = 2;

export function studyHunt(replay: Replay): Study {
  const clicks = roundsOf(replay).flatMap((round) => lossesIn(round).map((loss, at) => ({ ...loss, ...round, at })));
  const slips = new Map<string, Slip>();
  for (const click of clicks) {
    const { lost, cell, choice, gold, revealed, at } = click;
    const kind = lost >= COSTLY && cell !== gold && faultOf(click);
    if (!kind) continue;
    const example: Example = { clues: [...cluesOf(revealed.slice(0, at), gold)], cell, choice };
    const slip = { kind, example, plainness: lost - CLUTTER * Math.abs(at - BEST_CLUES) };
    const known = slips.get(kind);
    slips.set(kind, {
      ...(known && known.plainness >= slip.plainness ? known : slip),
      lost: lost + (known?.lost ?? 0),
    });
  }
  // Rounded, so that sums which differ only in their last bits are a tie.
  const lost = Math.round(1000 * sum(clicks.map((click) => click.lost))) / 1000;
  return { clicks: clicks.length, lost, slips: [...slips.values()] };
}
