// What the projector, the host and the players all work out from a match's view.

import type { Award, Entrant, MatchView, Own, Placing } from '../../protocol/live.ts';
import { matchText } from '../../text/en/match.ts';
import { formats, units } from '../../text/en.ts';
import { findMode } from '../data/games.ts';
import { useTimed } from '../ui/hooks.ts';
import { details } from '../ui/labels.tsx';
import type { Live } from './live.ts';

export interface MatchProps {
  live: Live;
  match: MatchView;
}

/** On a player's own device. */
export interface PlayerProps extends MatchProps {
  own: Own;
}

export type Placed = Placing & { who: Entrant };

export const entrantOf = ({ entrants }: MatchView, id: number | undefined): Entrant | undefined =>
  entrants.find((each) => each.id === id);

/** Puts each item with its player. One whom the host has removed is left out. */
export function withEntrants<Item extends { id: number }>(
  match: MatchView,
  items: readonly Item[] = [],
): (Item & { who: Entrant })[] {
  return items.flatMap((item) => {
    const who = entrantOf(match, item.id);
    return who ? [{ ...item, who }] : [];
  });
}

/** Until the next round's countdown. Absent if that waits for the host. */
export const useSecondsToNext = ({ live, match: { nextAt } }: MatchProps): number | undefined =>
  useTimed(() => (nextAt === undefined ? undefined : Math.max(0, Math.ceil((nextAt - live.now()) / 1000))));

type Figures = Pick<Placing, 'score' | 'progress' | 'points' | 'isByProgress' | 'isHinted' | 'tieBreak'>;

/** The figure that stands beside a place, which is always the one that decided it. */
export function mainFigureOf(modeId: string | undefined, figures: Figures): string {
  const { score, progress, points, isByProgress, isHinted } = figures;
  const mode = findMode(modeId);
  if (!mode || score === undefined) return units.points.count(points);
  const figure = isByProgress ? matchText.unfinished(progress) : mode.unit.count(score);
  return isHinted ? matchText.hinted(figure) : figure;
}

/** Only where it parted two players. */
export function tieBreakOf(modeId: string | undefined, { tieBreak }: Figures): string | undefined {
  if (tieBreak?.by === 'score') return findMode(modeId)?.unit.count(tieBreak.value);
  return tieBreak && matchText.tieBreaks[tieBreak.by](tieBreak.value);
}

export const figureOf = (modeId: string | undefined, placing: Figures): string =>
  details(mainFigureOf(modeId, placing), tieBreakOf(modeId, placing));

/** Why results that were on show have changed, if they have. */
export function lateNewsOf({ late = [], entrants }: MatchView): string | undefined {
  const names = entrants.filter(({ id }) => late.includes(id)).map(({ name }) => name);
  return names.length > 0 ? matchText.late(names) : undefined;
}

/** With every decimal that the server sent, since those tell the teams apart. */
export const teamPointsOf = (points: number): string => formats.number(points, `${points}`.split('.')[1]?.length ?? 0);

export const titleOfAward = ({ feat, isBest }: Award): string => matchText.feats[feat][isBest ? 'title' : 'plainTitle'];
