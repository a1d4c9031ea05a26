import { framesOf } from '../ui/frames.tsx';
import modes from './art/modes.svg';

/** A mode's round picture, by its id. */
export const Badge = framesOf<string>(modes, [
  'gold-hunt',
  'corner-the-gold',
  'whac-a-mole',
  'mole-marathon',
  'assignment-catch',
  'finals-week',
  'streak',
]);
