import type { RaceWorld } from '../../../shell/show/world.ts';
import type { ROUNDS } from '../rules/rules.ts';
import backdrop from './backdrop.svg';
import fence from './fence.svg';
import lane from './lane.svg';
import pieces from './pieces.svg';
import trail from './trail.svg';

/** Importing the value would move the rules into a file of their own, which the game would then have to fetch. */
const steps: typeof ROUNDS = 5;

/** Mine carts, which roll on to the next nugget with each gold that is found. */
export const world: RaceWorld = { colour: '#3f325d', backdrop, lane, trail, fence, pieces, steps };
