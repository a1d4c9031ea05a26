import type { RaceWorld } from '../../../shell/show/world.ts';
import backdrop from './backdrop.svg';
import fence from './fence.svg';
import pieces from './pieces.svg';
import trail from './trail.svg';

/** Riders on moles, tunnelling under the garden to the carrots. */
export const world: RaceWorld = { colour: '#865438', backdrop, trail, fence, pieces };
