import { cycle } from '../../../core/numbers.ts';
import type { GameEntry } from '../../data/games.ts';
import { games } from '../../data/games.ts';
import { framesOf } from '../../ui/frames.tsx';
import props from '../art/props.svg';
import teams from '../art/teams.svg';

export const Prop = framesOf(props, [
  'stopwatch',
  'crown',
  'star',
  'gold',
  'silver',
  'bronze',
  'plain',
  'flag',
  'eyes',
]);

const MASCOTS = ['rocket', 'whale', 'frog', 'bee'] as const;
export const Mascot = framesOf(teams, MASCOTS);
export const mascotOf = (team: number): (typeof MASCOTS)[number] => cycle(MASCOTS, team);

export const gameOf = (mode: string | undefined): GameEntry | undefined =>
  games.find(({ modes }) => modes.some(({ id }) => id === mode));
