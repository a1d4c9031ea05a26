import backdrop from '../art/field/backdrop.svg';
import fence from '../art/field/fence.svg';
import lane from '../art/field/lane.svg';
import pieces from '../art/field/pieces.svg';
import type { RaceWorld } from '../world.ts';

/** Sports day, for a mode with no world of its own. */
export const plainWorld: RaceWorld = { colour: '#6cb844', backdrop, lane, fence, pieces };
