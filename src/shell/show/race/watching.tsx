import '../parts/show.css';
import type { VNode } from 'preact';
import type { Feed } from '../parts/feed.ts';
import { RaceView } from './race.tsx';

/** The race alone, in silence, filling its parent. */
export function Watching({ live }: { live: Feed }): VNode {
  const match = live.match.value;
  return <div class="show-watching">{match && <RaceView key={match.game} live={live} match={match} />}</div>;
}
