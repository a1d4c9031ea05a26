// From the games of a match to its standings, alone, in teams or together.

import { hasAnyPoints, type Outcome, outcomeOfRun, placeCup, placed, placeRound } from '../../client/places.ts';
import { mean, range, sum } from '../../core/numbers.ts';
import { encodeReplay } from '../../core/replay.ts';
import type { Deeds, Rules } from '../../core/rules.ts';
import { replayOf } from '../../core/run.ts';
import type { Study } from '../../core/study.ts';
import { PLACES_SHOWN } from '../../protocol/constants.ts';
import type { Placing, Tally, TeamPlacing } from '../../protocol/live.ts';
import type { MatchSettings } from '../../protocol/match.ts';
import { type Game, progressIn } from './round.ts';

export type LastTime = Pick<Outcome, 'score' | 'progress' | 'mark' | 'isOver' | 'isHinted'>;

export interface Result extends Outcome {
  replay: string;
  lastTime?: LastTime;
  /** How many moves were made before any hints. Absent if there were none. */
  ownMoves?: number;
  /** Of the player's own moves. It may come after the round's results. */
  study?: Study;
}

/** What standings are worked out from. */
export interface Played {
  settings: MatchSettings;
  /** Of each round. */
  rules: readonly Rules[];
  finished: readonly (readonly Result[])[];
  entrants: ReadonlyMap<number, { team?: number }>;
}

/** For a player's team, for each gold or puzzle after finishing. */
const FURTHER_POINTS = 2;

const MOST_DECIMALS = 6;

export function outcomeOf(id: number, { run, isHinted, further }: Game, deeds: Deeds = {}): Outcome {
  // A race makes thousands a second, and Node 20 is slow to add to an object that was spread.
  return Object.assign(outcomeOfRun(id, run, deeds), { isHinted, further: progressIn(further) || undefined });
}

export const resultOf = (id: number, game: Game, deeds?: Deeds): Result => ({
  ...outcomeOf(id, game, deeds),
  replay: encodeReplay(replayOf(game.run)),
  ownMoves: game.ownMoves,
});

export const placeRounds = ({ rules, finished }: Played): Placing[][] =>
  finished.map((results, round) => placeRound(rules[round] as Rules, results));

/** The first five places, with everyone who shares them. */
export const topOf = <Item extends { place: number }>(placings: readonly Item[]): Item[] =>
  placings.filter(({ place }) => place <= PLACES_SHOWN);

/** Everyone who has made a move in a round. Whoever has placed the `rounds` already hands them on, here and below. */
export const standingsOf = (played: Played, rounds = placeRounds(played)): Placing[] =>
  played.rules.length === 1 ? (rounds[0] ?? []) : placeCup(rounds);

const pointsForTeam = ({ points, further = 0 }: Placing): number => points + FURTHER_POINTS * further;

export const furtherIn = (placings: readonly Placing[]): number => sum(placings.map(({ further = 0 }) => further));

/** A team in which nobody has played has no place. Points have as many decimals as it takes to show who is ahead. */
function teamsOf({ settings, entrants }: Played, rounds: readonly Placing[][]): TeamPlacing[] {
  const teams = range(settings.teams ?? 2).flatMap((id) => {
    const own = rounds.map((round) => round.filter((placing) => entrants.get(placing.id)?.team === id));
    const means = own.flatMap((placings) => (placings.length > 0 ? mean(placings.map(pointsForTeam)) : []));
    // Equal sums can differ in their last bits.
    return means.length > 0 ? { id, points: Number(sum(means).toFixed(MOST_DECIMALS)) } : [];
  });
  const kindsAt = (decimals: number): number => new Set(teams.map(({ points }) => points.toFixed(decimals))).size;
  let decimals = 1;
  while (kindsAt(decimals) < kindsAt(MOST_DECIMALS)) decimals++;
  const rounded = teams.map(({ id, points }) => ({ id, points: Number(points.toFixed(decimals)) }));
  return placed(rounded, ({ points }) => [-points]).map(([{ id, points }, place]) => ({ team: id, place, points }));
}

const togetherOf = (rules: Rules, round: readonly Placing[]): NonNullable<Tally['together']> => ({
  total: sum(round.map(({ progress }) => progress)) + furtherIn(round),
  target: rules.goal * Math.max(1, round.length),
});

export function roundTally(played: Played, rules: Rules, round: Placing[]): Tally {
  const { format } = played.settings;
  return {
    top: topOf(round),
    teams: format === 'teams' ? teamsOf(played, [round]) : undefined,
    together: format === 'together' ? togetherOf(rules, round) : undefined,
    further: furtherIn(round) || undefined,
  };
}

function tallyOfAll(played: Played, rounds: Placing[][]): Tally {
  const { format } = played.settings;
  if (played.rules.length === 1) return roundTally(played, played.rules[0] as Rules, rounds[0] ?? []);
  const shares = rounds
    .map((round, at) => togetherOf(played.rules[at] as Rules, round))
    .map(({ total, target }) => total / target);
  return {
    top: topOf(placeCup(rounds)),
    teams: format === 'teams' ? teamsOf(played, rounds) : undefined,
    // Each round is worth an equal part of the target, so the meter only ever fills.
    together:
      format === 'together' ? { total: Math.floor((100 * sum(shares)) / played.rules.length), target: 100 } : undefined,
  };
}

/** Until somebody scores, no player or team leads. */
export function matchTally(played: Played, rounds = placeRounds(played)): Tally {
  const tally = tallyOfAll(played, rounds);
  return hasAnyPoints(tally.top) ? tally : { ...tally, top: [], teams: tally.teams && [] };
}
