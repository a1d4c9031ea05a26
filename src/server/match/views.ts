// What each kind of screen is told of a match. Only the host learns a place beyond the fifth that is not their own.

import { elapsedAt } from '../../client/clock.ts';
import { hasAnyPoints, placeRound } from '../../client/places.ts';
import { encodeReplay } from '../../core/replay.ts';
import type { Rules } from '../../core/rules.ts';
import { act, isOver, replayOf, startRun } from '../../core/run.ts';
import type { Attendee, Dealt, MatchView, Own, Placing, Race, Review, Shown } from '../../protocol/live.ts';
import { heldOf } from '../room/held.ts';
import { awardsOf } from './awards.ts';
import { fieldOf } from './field.ts';
import { lengthOf } from './length.ts';
import { type Match, type Member, presentRound } from './match.ts';
import { ownViews } from './own.ts';
import { type Game, gamesOf, idOf, isDone, progressIn, type Round, secondsLeft } from './round.ts';
import { commonestSlip } from './slips.ts';
import { matchTally, outcomeOf, placeRounds, roundTally, standingsOf } from './standings.ts';
import { mostMissedIn, rankTries, type Sitting, type Tried } from './tries.ts';

export interface Views {
  match: MatchView;
  /** What players are not sent. */
  onShow(): Pick<MatchView, 'winner' | 'review'>;
  /** It would tell a class that someone has a slower speed. */
  forHost(): Pick<MatchView, 'length'>;
  ownOf(member: Member): Own;
}

function winnerOf({ rules, finished }: Match, placings: Placing[][], id: number | undefined): Shown | undefined {
  const isOwn = (each: { id: number }): boolean => each.id === id;
  const rounds = finished.flatMap((results, round) => {
    const mode = rules[round] as Rules;
    const result = results.find(isOwn);
    const placing = placings[round]?.find(isOwn);
    if (!result || !placing || mode.isQuiz) return [];
    return {
      place: placing.place,
      shown: { id: result.id, mode: mode.id, replay: result.replay, ticks: result.ticks },
    };
  });
  return rounds.sort((a, b) => a.place - b.place)[0]?.shown;
}

const sittingsOf = ({ id, rules, finished }: Match): Sitting[] =>
  rules.flatMap(({ id: mode, quiz }, round) =>
    quiz ? { occasion: id, mode, set: quiz.set, games: finished[round] ?? [] } : [],
  );

function reviewOf(match: Match, ranked: Tried[] | undefined): Review | undefined {
  const slip = commonestSlip(match);
  const questions = ranked && mostMissedIn(ranked);
  return (slip || questions) && { slip, questions, moved: match.review };
}

const slowestIn = ({ entrants }: Match): number =>
  Math.min(100, ...[...entrants.values()].flatMap(({ speed, hasLeft }) => (hasLeft ? [] : speed)));

/** `earlier` has each player's place in the match before. */
export function matchViewsOf(whole: Match, earlier: ReadonlyMap<number, number>): Views {
  // A round's results are kept back while it is being counted.
  const match = { ...whole, finished: whole.finished.slice(0, presentRound(whole)?.number) };
  const round = match.rounds.at(-1);
  const { id, settings, rules, phase, finished, isPaused, nextAt, overAt } = match;
  const lastRules = rules[finished.length - 1];
  const rounds = placeRounds(match);
  const standings = standingsOf(match, rounds);
  const praise = phase === 'over' ? awardsOf(match, earlier, rounds) : undefined;
  const ranked = praise && rules.some(({ isQuiz }) => isQuiz) ? rankTries(sittingsOf(match)) : undefined;
  const first = hasAnyPoints(standings) ? standings[0] : undefined;
  const ownOf = ownViews(whole, match, { rounds, standings, deeds: praise?.deeds, ranked });
  return {
    match: {
      id,
      settings,
      modes: rules.map((each) => each.id),
      sets: rules.map(({ quiz }) =>
        quiz ? { id: quiz.set.id, title: quiz.set.title, length: quiz.set.questions.length } : null,
      ),
      phase,
      round: finished.length,
      isPaused,
      entrants: [...match.entrants.values()].map(({ id, name, avatar, team, isHere, isSimulated }) => {
        return { id, name, avatar, team, isHere, isSimulated };
      }),
      clock: round?.clock,
      game: round?.id,

      isBroken: match.isBroken || undefined,
      late: match.late.size > 0 ? [...match.late] : undefined,
      nextAt,
      overAt,
      lastRound: lastRules && roundTally(match, lastRules, rounds.at(-1) ?? []),
      standings: lastRules && matchTally(match, rounds),
      before: finished.length > 1 ? matchTally(match, rounds.slice(0, -1)) : undefined,
      awards: praise?.awards,
    },
    onShow: () => (praise ? { winner: winnerOf(match, rounds, first?.id), review: reviewOf(match, ranked) } : {}),
    forHost: () => (phase === 'waiting' ? { length: lengthOf(rules, slowestIn(match)) } : {}),
    ownOf,
  };
}

/** Of a player's first game, or with a `number` from 1 a further one. */
export function dealtOf(round: Round, first: Game, number: number): Dealt {
  const { run, speed, isHinted } = gamesOf(first)[number] as Game;
  return {
    id: idOf(round, number),
    round: round.id,
    further: number > 0 ? progressIn(first.further?.slice(0, number - 1)) : undefined,
    clock: round.clock,
    mode: run.rules.id,
    version: run.rules.version,
    isShort: run.rules.isShort,
    isHinted,
    speed,
    moves: run.moves,
    ticks: run.ticks,
    ...(run.rules.tick ? { seed: run.seed } : { held: heldOf(run) }),
  };
}

/** Ties are not broken until the round is over. */
export const placingsIn = ({ rules, games }: Round): Placing[] =>
  placeRound(
    rules,
    [...games].map(([id, game]) => outcomeOf(id, game)),
  );

function shownOf(id: number, { run }: Game): Shown {
  if (run.rules.quiz) return { id, mode: run.rules.id, view: run.rules.quiz.publicView(run.state) };
  const game =
    run.rules.tick || isOver(run)
      ? { replay: encodeReplay(replayOf(run)), ticks: run.ticks }
      : { view: heldOf(run).view };
  return { id, mode: run.rules.id, ...game };
}

/** Where all have the same puzzles, a game is shown only as far as everyone has got, or it would give the moves away. */
function shownSoFar(id: number, { run: { rules, seed, moves } }: Game, { games }: Round): Shown {
  const again = startRun(rules, seed);
  const reached = Math.min(...[...games.values()].map(({ run }) => rules.progress?.(run.state) ?? 0));
  for (const { action } of moves) if ((rules.progress?.(again.state) ?? 0) < reached) act(again, action);
  return { id, mode: rules.id, view: rules.view(again.state) };
}

function shareAnswered({ run: { rules, state } }: Game): number {
  const deck = rules.quiz?.deckOf(state);
  return deck ? 1 - deck.queue.length / deck.questions.length : 0;
}

/** The game on show is that of the best of the first five who is still playing, or else the leader's, replayed. */
export function raceOf(match: Match, round: Round, placings: Placing[], now: number): Race {
  const elapsed = elapsedAt(round.clock, now);
  const done = [...round.games].flatMap(([id, game]) => (isDone(game, elapsed) ? id : []));
  const tally = {
    ...roundTally(match, round.rules, placings),
    ...fieldOf(round.rules, [...round.games.keys()], placings),
  };
  const leader = tally.top.find(({ id }) => !done.includes(id) && match.entrants.get(id)?.isHere) ?? tally.top[0];
  const game = leader && round.games.get(leader.id);
  const isCopiable = !round.rules.tick && !round.rules.isHeld;
  return {
    ...tally,
    secondsLeft: secondsLeft(round, now),
    done: done.length,
    furthest: round.rules.quiz && Math.max(0, ...[...round.games.values()].map(shareAnswered)),
    leader: game && (isCopiable ? shownSoFar(leader.id, game, round) : shownOf(leader.id, game)),
  };
}

/** `inRound` are the placings of the present round, if there is one. */
export function attendeesOf(match: Match, inRound: Placing[], now: number): Attendee[] {
  const round = presentRound(match);
  const placings = new Map((round ? inRound : standingsOf(match)).map((placing) => [placing.id, placing]));
  function statusOf({ id, isHere }: Member): Attendee['status'] {
    const game = round?.games.get(id);
    if (round && game && isDone(game, elapsedAt(round.clock, now))) return 'done';
    if (!isHere) return 'away';
    return game ? 'playing' : round ? 'watching' : 'waiting';
  }
  return [...match.entrants.values()].map((member) => {
    const run = round?.games.get(member.id)?.run;
    const left = run?.rules.quiz?.deckOf(run.state).queue.length;
    return { id: member.id, status: statusOf(member), left, placing: placings.get(member.id) };
  });
}
