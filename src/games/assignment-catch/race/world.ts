import type { RaceWorld } from '../../../shell/show/world.ts';
import backdrop from './backdrop.svg';
import fence from './fence.svg';
import pieces from './pieces.svg';
import trail from './trail.svg';

/** Paper planes, flying over the town to an A+. */
export const world: RaceWorld = { colour: '#7cb3e2', backdrop, trail, fence, pieces };
