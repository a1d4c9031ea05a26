import * as v from 'valibot';
import { ORIGINS } from '../../../core/api.ts';
import { messageOf } from '../../../core/input-error.ts';
import { playBack, rulesFor } from '../../../core/playback.ts';
import { decodeReplay, encodeReplay } from '../../../core/replay.ts';
import { type Run, replayOf } from '../../../core/run.ts';
import { notify } from '../../../shell/notices.ts';
import type { Occasion } from '../../../shell/occasion.ts';
import { remembered } from '../../../shell/store/remembered.ts';
import { goldHunt, type Hunt, type HuntCue } from '../rules/rules.ts';

export interface Unfinished {
  run: Run<Hunt, HuntCue>;
  occasion: Occasion;
}

const Saved = v.object({
  name: v.string(),
  seed: v.number(),
  origin: v.picklist(ORIGINS),
  day: v.optional(v.string()),
  replay: v.string(),
});

// Kept for each tab, so that one tab never overwrites another's game.
const saved = remembered('gold-hunt', 'the game in progress', v.array(Saved), [], 'sessionStorage');

export function forget({ seed }: Occasion, name: string): void {
  saved.set(saved.current.peek().filter((game) => game.seed !== seed || game.name !== name));
}

export function keep({ run, occasion: { seed, origin, day } }: Unfinished, name: string): void {
  saved.set([...saved.current.peek(), { name, seed, origin, day, replay: encodeReplay(replayOf(run)) }]);
}

/** A player's game on the board they are invited to, or else their ordinary or practice one. */
export function resume(name: string, invitation: Occasion | undefined): Unfinished | undefined {
  const own = saved.current.peek().filter((game) => game.name === name);
  const game = own.find(({ seed, origin }) =>
    invitation ? seed === invitation.seed : origin === 'fresh' || origin === 'practice',
  );
  if (!game) return undefined;
  const occasion = { ...invitation, seed: game.seed, origin: game.origin, day: game.day };
  try {
    const replay = decodeReplay(game.replay);
    return { run: playBack(rulesFor([goldHunt], replay), replay), occasion };
  } catch (error) {
    notify('resume', `The game in progress could not be resumed. ${messageOf(error)}`);
    forget(occasion, name);
    return undefined;
  }
}
