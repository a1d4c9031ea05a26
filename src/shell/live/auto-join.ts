// A class's page that is not in a game goes to the waiting room by itself.

import { effect } from '@preact/signals';
import * as v from 'valibot';
import { isChosenHere, player } from '../data/players.ts';
import { isMember } from '../data/records.ts';
import { remembered } from '../data/remembered.ts';
import { openMatch } from '../data/server.ts';
import { gamesUnderWay } from '../ui/hooks.ts';
import { goTo, route } from '../ui/router.ts';

const LEFT_ALONE = ['match', 'host', 'projector', 'join', 'class'];
/** Time to read the result of the game that the match waited for. */
const AFTER_GAME_MS = 5000;
/** Time for a screen that has just opened to take up its saved game. */
const SETTLING_MS = 600;

export function autoJoinMatches(): void {
  // Whoever walks out of a match is not dragged back. Arriving is not enough, since a reload under way can undo it.
  const left = remembered('match-left', 'name', v.number(), 0, 'sessionStorage');
  let entered: number | undefined;
  let hasWaited = false;
  effect(() => {
    const match = openMatch.value;
    const [page = ''] = route.value;
    if (page === 'match') entered = match ?? entered;
    else if (entered !== undefined) left.set(entered);
    if (match === undefined || match === left.current.peek()) return undefined;
    if (LEFT_ALONE.includes(page) || !isMember(player.value)) return undefined;
    // A shared device that is asking who plays comes in once it knows.
    if (!isChosenHere()) return undefined;
    const isPlaying = gamesUnderWay.value > 0;
    const timer = isPlaying ? undefined : setTimeout(() => goTo('match'), hasWaited ? AFTER_GAME_MS : SETTLING_MS);
    hasWaited = isPlaying;
    return () => clearTimeout(timer);
  });
}
