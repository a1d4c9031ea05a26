// What only one player is told of how they are doing. Nobody in the lower half learns their place.

import { placeRound } from '../../client/places.ts';
import type { Missed } from '../../core/deck.ts';
import type { Rules } from '../../core/rules.ts';
import type { Deed, Own, OwnPlacing, OwnRound, Placing, Position, Rival } from '../../protocol/live.ts';
import { awardsOf } from './awards.ts';
import type { Match, Member } from './match.ts';
import type { Round } from './round.ts';
import { furtherIn, type Result } from './standings.ts';
import type { Tried } from './tries.ts';

export const ifTopHalf = (place: number | undefined, of: number): number | undefined =>
  place !== undefined && place <= Math.ceil(of / 2) ? place : undefined;

function ownIn(placings: readonly Placing[], id: number): OwnPlacing | undefined {
  const placing = placings.find((each) => each.id === id);
  return placing && { ...placing, place: ifTopHalf(placing.place, placings.length), of: placings.length };
}

export function lastTimeOf(rules: Rules, result: Result): OwnRound['lastTime'] {
  if (!result.lastTime) return undefined;
  const now = { ...result, id: 0, deeds: {}, took: undefined };
  const both = placeRound(rules, [now, { ...now, isHinted: undefined, ...result.lastTime, id: 1 }]);
  const { score, progress, isByProgress, isHinted, place } = both.find(({ id }) => id === 1) as Placing;
  return { score, progress, isByProgress, isHinted, isBeaten: place > 1 };
}

const missedBy = (ranked: Tried[], id: number): Missed[] =>
  ranked.flatMap(({ question: { question, right }, tries }) => {
    const own = tries.get(id);
    return own && !own.isRight ? { question, right, chosen: own.chosen } : [];
  });

interface Known {
  rounds: Placing[][];
  standings: Placing[];
  /** These two once the match is over. */
  deeds?: Map<number, Deed>;
  ranked?: Tried[];
}

/** `shown` is the match without the round that is being counted. */
export function ownViews(whole: Match, shown: Match, known: Known): (member: Member) => Own {
  const { rounds, standings, deeds, ranked } = known;
  const { rules, finished } = shown;
  const latest = whole.rounds.at(-1);
  const last = { ...shown, rules: rules.slice(0, finished.length).slice(-1), finished: finished.slice(-1) };
  const done = deeds ?? (shown.phase === 'between' ? awardsOf(last, new Map(), rounds.slice(-1)).deeds : undefined);

  function roundOf(id: number, number: number): OwnRound | null {
    const mode = rules[number] as Rules;
    const placing = ownIn(rounds[number] ?? [], id);
    const result = finished[number]?.find((each) => each.id === id);
    if (!placing || !result) return null;
    const replay = mode.isHeld && !mode.isQuiz ? result.replay : undefined;
    return { ...placing, lastTime: lastTimeOf(mode, result), replay };
  }

  return ({ id, name, speed }) => ({
    id,
    name,
    speed,
    // After a restart a finished round has its results, and no longer all its games.
    isDealt: latest && (latest.games.has(id) || whole.finished[latest.number]?.some((each) => each.id === id) === true),
    rounds: rounds.map((_, number) => roundOf(id, number)),
    standing: ownIn(standings, id),
    deed: done?.get(id),
    missed: ranked && missedBy(ranked, id),
  });
}

/** So many are shown nobody behind them, so that none can tell that they are last, or who is. */
const BACK_OF_FIELD = 3;

/** For each round, how each player stood when last asked. */
const stood = new WeakMap<Round, Map<number, { progress: number; beaten: number; passes: number }>>();

/** Of everyone who has a game in the round. Those who have yet to move come last, and level. */
export function positionsIn({ entrants }: Match, round: Round, placings: readonly Placing[]): Map<number, Position> {
  const moved = new Set(placings.map(({ id }) => id));
  const still = [...round.games.keys()].flatMap((id) =>
    moved.has(id) ? [] : { id, score: 0, progress: 0, place: undefined },
  );
  const order = [...placings, ...still];
  const lastAt = new Map(order.map(({ place }, at) => [place, at]));
  const teamOf = (id: number): number | undefined => entrants.get(id)?.team;
  const teams = new Set(order.map(({ id }) => teamOf(id)));
  const further = new Map(
    [...teams].map((team) => [team, furtherIn(placings.filter(({ id }) => teamOf(id) === team))]),
  );
  const earlier = stood.get(round) ?? new Map();
  stood.set(round, earlier);

  return new Map(
    order.map(({ id, place, progress }, at) => {
      function rivalAt(index: number): Rival | undefined {
        const other = order[index];
        const isLevel = other?.place === place || undefined;
        return other && { id: other.id, score: other.score ?? 0, progress: other.progress, isLevel };
      }
      const beaten = order.length - 1 - (lastAt.get(place) ?? at);
      const before = earlier.get(id) ?? { progress, beaten, passes: 0 };
      const passes = before.passes + Number(progress > before.progress && beaten > before.beaten);
      earlier.set(id, { progress, beaten, passes });
      const of = order.length;
      const told = ifTopHalf(place, of);
      const isAtBack = beaten < BACK_OF_FIELD && !told;
      const behind = rivalAt(at + 1);
      const around = { ahead: rivalAt(at - 1), behind: isAtBack && !behind?.isLevel ? undefined : behind };
      return [id, { place: told, of, progress, ...around, passes, further: further.get(teamOf(id)) ?? 0 }];
    }),
  );
}
