import { decodeReplay } from '../core/playback.ts';
import type { Replay } from '../core/replay.ts';
import type { Deeds } from '../core/rules.ts';
import { catchDeeds, finalsDeeds } from './assignment-catch/rules/deeds.ts';
import { huntDeeds } from './gold-hunt/coach/deeds.ts';
import { cornerDeeds } from './gold-hunt/rules/corner/deeds.ts';
import { moleDeeds } from './whac-a-mole/rules/deeds.ts';

/** A mode that is not here shares its ties, and has no awards of its own. */
const READERS: Record<string, (replay: Replay, ticks: number) => Deeds> = {
  'gold-hunt': huntDeeds,
  'corner-the-gold': cornerDeeds,
  'whac-a-mole': moleDeeds,
  'mole-marathon': moleDeeds,
  'assignment-catch': catchDeeds,
  'finals-week': finalsDeeds,
};

/** What a player did well in a game of a match, up to the tick at which it was stopped. */
export function deedsIn(encoded: string, ticks: number): Deeds {
  const replay = decodeReplay(encoded);
  return READERS[replay.game]?.(replay, ticks) ?? {};
}
