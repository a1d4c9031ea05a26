import type { ReadonlySignal } from '@preact/signals';
import type { Entrant, MatchView, Race } from '../../../protocol/live.ts';

/** As much of a match's `Live` as the show needs. It is declared here because the match's pages import the show. */
export interface Feed {
  match: ReadonlySignal<MatchView | undefined>;
  race: ReadonlySignal<Race | undefined>;
  now(): number;
  onWave(listener: (id: number) => void): () => void;
}

export interface MomentProps {
  live: Feed;
  match: MatchView;
}

/** Puts each item with its player. One whom the host has removed is left out. */
export function withEntrants<Item extends { id: number }>(
  { entrants }: MatchView,
  items: readonly Item[] = [],
): (Item & { who: Entrant })[] {
  return items.flatMap((item) => {
    const who = entrants.find(({ id }) => id === item.id);
    return who ? [{ ...item, who }] : [];
  });
}
