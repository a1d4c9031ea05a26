// What each player took away from a stored match: its points, and what counts towards stickers.

import { placeRound } from '../../client/places.ts';
import { dayOf, weekOf } from '../../core/calendar.ts';
import type { Rules } from '../../core/rules.ts';
import { PODIUM_PLACES } from '../../protocol/constants.ts';
import type { Placing } from '../../protocol/live.ts';
import type { MatchSticker } from '../../protocol/season.ts';
import type { Database } from '../db/database.ts';
import { lastTimeOf } from './own.ts';
import { pastMatch } from './records.ts';
import { placeRounds, type Result, standingsOf, topOf } from './standings.ts';

export interface Earning {
  match: number;
  season: number;
  week: string;
  points: number;
  isWithOthers: boolean;
  hasImproved: boolean;
  hasPlayedOn: boolean;
  isOnPodium: boolean;
}

export interface Counted {
  season: number;
  /** By player. */
  earnings: Map<number, Earning>;
  /** The first five places of each round that is no quiz, with players' ids. */
  tops: [mode: string, Placing[]][];
}

export interface StoredMatch {
  id: number;
  season: number;
  openedAt: number;
}

export function countMatch(db: Database, { id, season, openedAt }: StoredMatch): Counted {
  const match = pastMatch(db, id);
  const sql = 'SELECT entrant, player FROM entrants WHERE match = ? AND player IS NOT NULL';
  const players = new Map(db.all<{ entrant: number; player: number }>(sql, id).map((row) => [row.entrant, row.player]));
  // Simulated players take no points from anyone. The podium is the one that was shown.
  const finished = match.finished.map((results) => results.filter((result) => players.has(result.id)));
  const rounds = placeRounds({ ...match, finished });
  const podium = standingsOf(match).filter(({ place, points }) => place <= PODIUM_PLACES && points > 0);
  const isWithOthers = match.settings.format !== 'alone';
  const common = { match: id, season, week: weekOf(dayOf(openedAt)), isWithOthers };
  const nothing = { ...common, points: 0, hasImproved: false, hasPlayedOn: false, isOnPodium: false };
  const counted: Counted = { season, earnings: new Map(), tops: [] };

  for (const [round, placings] of rounds.entries()) {
    const rules = match.rules[round] as Rules;
    const best = new Map<number, Result>();
    for (const placing of placings) {
      const player = players.get(placing.id) as number;
      // Two who have since been merged may both have played this round. The better game counts.
      if (best.has(player)) continue;
      const result = match.finished[round]?.find((each) => each.id === placing.id) as Result;
      // A board has no room for a tie-break, so there equal figures share a place.
      best.set(player, { ...result, id: player, mark: 0, deeds: {}, took: undefined });
      const earning = counted.earnings.get(player) ?? { ...nothing };
      earning.points += placing.points;
      earning.hasImproved ||= lastTimeOf(rules, result)?.isBeaten ?? false;
      earning.hasPlayedOn ||= placing.further !== undefined;
      earning.isOnPodium ||= podium.some((each) => each.id === placing.id);
      counted.earnings.set(player, earning);
    }
    const top = topOf(placeRound(rules, [...best.values()])).filter(({ points }) => points > 0);
    if (!rules.isQuiz && top.length > 0) counted.tops.push([rules.id, top]);
  }
  return counted;
}

const WEEKS = 4;

/** From all of a player's earnings, oldest first. */
export function stickersFrom(earnings: readonly Earning[]): Record<string, MatchSticker> {
  function towards(need: number, counts: (earning: Earning) => boolean): MatchSticker {
    const steps = earnings.filter(counts);
    return { have: Math.min(steps.length, need), need, match: steps[need - 1]?.match };
  }
  const firstInWeek = new Map(earnings.toReversed().map((earning) => [earning.week, earning]));
  return {
    'first-match': towards(1, () => true),
    'team-player': towards(1, ({ isWithOthers }) => isWithOthers),
    improved: towards(1, ({ hasImproved }) => hasImproved),
    regular: towards(WEEKS, (earning) => firstInWeek.get(earning.week) === earning),
    'played-on': towards(1, ({ hasPlayedOn }) => hasPlayedOn),
    podium: towards(1, ({ isOnPodium }) => isOnPodium),
  };
}
