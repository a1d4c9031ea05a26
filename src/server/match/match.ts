// A match, as plain state and the ways it changes. It has no clock, socket, disk or dice: those are given to it.

import type { Speed } from '../../core/counting.ts';
import { range } from '../../core/numbers.ts';
import { InputError } from '../../core/problems.ts';
import type { Seed } from '../../core/random.ts';
import { type Rules, TICKS_PER_SECOND } from '../../core/rules.ts';
import { act, isOver, type Run, startRun, tick } from '../../core/run.ts';
import { elapsedAt, isRunningAt, ROUND_SECONDS, ticksAt, ticksInRound } from '../../match/clock.ts';
import { MAX_ENTRANTS } from '../../protocol/constants.ts';
import type { Clock, Entrant, MatchSettings, Moves, Phase } from '../../protocol/live.ts';
import { requestProblem } from '../errors.ts';
import type { Result } from './standings.ts';

/** Half a second for the word to reach every screen, and then 3, 2, 1. */
const COUNTDOWN_MS = 3500;
const BETWEEN_MS = 14_000;
/** How long a round waits for a player who has fallen silent: enough for a reload, or a stumble of the Wi-Fi. */
const GRACE_MS = 5000;
/** How far a device's idea of the time may be ahead of ours. */
const SLACK_MS = 500;
/** After this long away from the waiting room, a player is not in the match. */
const ABSENCE_MS = 20_000;
/** A page makes at most a move a tick, but for a press that lands with another. */
const SPARE_MOVES = 100;

export interface Member extends Entrant {
  speed: Speed;
  keyHash: string;
  /** When they were last connected, or minus infinity if they said that they were leaving. */
  seenAt: number;
}

export interface Game {
  run: Run;
  speed: Speed;
}

export interface Round {
  /** It tells this round from one that a restart of the server broke off. */
  id: string;
  /** From 0. */
  number: number;
  rules: Rules;
  clock: Clock;
  games: Map<number, Game>;
  /** When the first player was heard from again, after all had fallen silent. */
  backAt?: number;
}

export interface Match {
  id: number;
  settings: MatchSettings;
  rules: Rules[];
  phase: Phase;
  entrants: Map<number, Member>;
  finished: Result[][];
  /** The present round, or else the last one, whose games a device that was cut off may still finish. */
  round?: Round;
  isPaused: boolean;
  /** No round follows the present one. */
  isEnded: boolean;
  nextAt?: number;
  overAt?: number;
  /** The ids and the hashes of the keys that the host has taken out. */
  removed: Set<number | string>;
  /** Those whom the host has hidden, with their result in each round, until they are shown again. */
  hidden: Map<number, { member: Member; results: (Result | undefined)[] }>;
}

export const createMatch = (id: number, settings: MatchSettings, rules: Rules[]): Match => ({
  id,
  settings,
  rules,
  phase: 'waiting',
  entrants: new Map(),
  finished: [],
  isPaused: false,
  isEnded: false,
  removed: new Set(),
  hidden: new Map(),
});

function smallestTeam({ settings, entrants }: Match): number | undefined {
  if (settings.format !== 'teams') return undefined;
  const present = [...entrants.values()].filter(({ isHere }) => isHere);
  const sizes = range(settings.teams ?? 2).map((team) => present.filter((each) => each.team === team).length);
  return sizes.indexOf(Math.min(...sizes));
}

/** In the waiting room. */
export function changeSettings(match: Match, settings: MatchSettings, rules: Rules[]): void {
  Object.assign(match, { settings, rules });
  for (const [at, member] of [...match.entrants.values()].entries())
    member.team = settings.teams && at % settings.teams;
}

/** Lets a player in, or back in. */
export function enter(match: Match, player: Omit<Member, 'isHere' | 'seenAt' | 'team'>, now: number): Member {
  const known = match.entrants.get(player.id);
  if (match.removed.has(player.id) || match.removed.has(player.keyHash))
    throw new InputError(requestProblem('removed'));
  if (!known && match.entrants.size >= MAX_ENTRANTS) throw new InputError(requestProblem('match-full', MAX_ENTRANTS));
  const member = { ...player, team: known ? known.team : smallestTeam(match), isHere: true, seenAt: now };
  match.entrants.set(player.id, member);
  return member;
}

export function depart(match: Match, id: number, now: number, isForGood: boolean): void {
  const member = match.entrants.get(id);
  if (member) Object.assign(member, { isHere: false, seenAt: isForGood ? -Infinity : now });
}

const hasPlayed = ({ finished, round }: Match, id: number): boolean =>
  round?.games.has(id) === true || finished.some((results) => results.some((result) => result.id === id));

/** Forgets those who have gone without playing, and says whether there were any. */
export function dropAbsent(match: Match, now: number, patience = ABSENCE_MS): boolean {
  const gone = [...match.entrants.values()].filter(
    ({ id, isHere, seenAt }) => !isHere && now - seenAt > patience && !hasPlayed(match, id),
  );
  for (const { id } of gone) match.entrants.delete(id);
  return gone.length > 0;
}

/** Takes a player out, with all that they have scored. */
export function remove(match: Match, id: number): void {
  match.entrants.delete(id);
  match.round?.games.delete(id);
  match.finished = match.finished.map((results) => results.filter((result) => result.id !== id));
}

export function hide(match: Match, member: Member): void {
  const results = match.finished.map((round) => round.find(({ id }) => id === member.id));
  match.hidden.set(member.id, { member: { ...member, isHere: false, seenAt: -Infinity }, results });
  remove(match, member.id);
}

export function unhide(match: Match, id: number): void {
  const { member, results = [] } = match.hidden.get(id) ?? {};
  if (member) match.entrants.set(id, member);
  for (const [round, result] of results.entries()) if (result) match.finished[round]?.push(result);
  match.hidden.delete(id);
}

/** Those who have gone may have left the teams uneven. The last to come move over. */
function evenOut(match: Match): void {
  for (const member of [...match.entrants.values()].reverse()) {
    const sizeOf = (team?: number): number => [...match.entrants.values()].filter((each) => each.team === team).length;
    const smallest = smallestTeam(match);
    if (sizeOf(member.team) > sizeOf(smallest) + 1) member.team = smallest;
  }
}

export const dealable = ({ entrants }: Match, now: number): Member[] =>
  [...entrants.values()].filter(({ isHere, seenAt }) => isHere || now - seenAt < GRACE_MS);

/** One seed serves a real-time game for all. In a held one, each player has their own. */
export function startRound(match: Match, now: number, newSeed: (isLong: boolean) => Seed): Round {
  const [rules, players] = [match.rules[match.finished.length] as Rules, dealable(match, now)];
  if (players.length === 0) throw new InputError(requestProblem('nobody-here'));
  if (match.finished.length === 0) {
    dropAbsent(match, now, GRACE_MS);
    evenOut(match);
  }
  const [shared, id] = [newSeed(false), `${match.id}-${match.finished.length}-${Math.round(now)}`];
  const games = players.map(({ id: player, speed }): [number, Game] => [
    player,
    { speed, run: startRun(rules, rules.tick ? shared : newSeed(true)) },
  ]);
  match.round = {
    id,
    number: match.finished.length,
    rules,
    clock: { elapsed: 0, from: now + COUNTDOWN_MS },
    games: new Map(games),
  };
  Object.assign(match, { phase: 'round', isPaused: false, nextAt: undefined });
  return match.round;
}

/** Eyes up. Play goes on after another countdown. */
export function pause(match: Match, isPaused: boolean, now: number): void {
  if (match.isPaused === isPaused) return;
  match.isPaused = isPaused;
  if (match.phase === 'between') match.nextAt = isPaused ? undefined : now + BETWEEN_MS / 2;
  if (match.phase !== 'round' || !match.round) return;
  match.round.clock = { elapsed: elapsedAt(match.round.clock, now), from: isPaused ? undefined : now + COUNTDOWN_MS };
}

/** The round's milliseconds that a game may last, if its own clock does not stop it first. */
const limitOf = ({ run, speed }: Game): number =>
  ((run.rules.tick ? ROUND_SECONDS.realTime : ROUND_SECONDS.turnBased) * 100_000) / speed;

export const isDone = (game: Game, elapsed: number): boolean =>
  isOver(game.run) || (game.run.rules.tick ? game.run.ticks >= ticksInRound(game.run.rules) : elapsed >= limitOf(game));

function playRealTime({ run, speed }: Game, { clock }: Round, { moves, ticks }: Moves, now: number): void {
  const due =
    ticksAt(clock, now + SLACK_MS, speed) + (clock.from === undefined ? (SLACK_MS * TICKS_PER_SECOND) / 1000 : 0);
  if (ticks > Math.min(due, ticksInRound(run.rules)) || (moves.length > 0 && due === 0))
    throw new InputError(requestProblem('move-early'));
  if (ticks < run.ticks) throw new InputError(requestProblem('move-repeated'));
  const runTo = (target: number): void => {
    while (run.ticks < target && !isOver(run)) tick(run);
  };
  for (const move of moves) {
    if (move.tick < run.ticks || move.tick > ticks) throw new InputError(requestProblem('move-out-of-turn'));
    runTo(move.tick);
    const isCrowded = run.moves.length > run.ticks + SPARE_MOVES;
    if (isCrowded || !act(run, move.action)) throw new InputError(requestProblem('move-illegal'));
  }
  runTo(ticks);
}

function playTurn(
  match: Match,
  game: Game,
  { clock }: Round,
  { moves: [move, ...more] }: Moves,
  now: number,
): unknown[] {
  if (match.phase !== 'round' || isDone(game, elapsedAt(clock, now)))
    throw new InputError(requestProblem('round-over'));
  if (!isRunningAt(clock, now + SLACK_MS)) throw new InputError(requestProblem('move-early'));
  const cues = move && more.length === 0 && act(game.run, move.action);
  if (!cues) throw new InputError(requestProblem('move-illegal'));
  return cues;
}

/** Makes a player's moves in their own game, up to any that is refused. A turn gives its cues. */
export function play(match: Match, id: number, message: Moves, now: number): { game: Game; cues?: unknown[] } {
  const { round } = match;
  const game = round?.games.get(id);
  if (!game || round?.id !== message.game) throw new InputError(requestProblem('no-such-round'));
  if (isOver(game.run)) throw new InputError(requestProblem('round-over'));
  if (isSilent(match, round, now)) round.backAt = now;
  const count = game.run.moves.length;
  if (message.from !== count)
    throw new InputError(requestProblem(message.from < count ? 'move-repeated' : 'move-out-of-turn'));
  if (!round.rules.tick) return { game, cues: playTurn(match, game, round, message, now) };
  playRealTime(game, round, message, now);
  return { game };
}

function isHeard(game: Game, member: Member | undefined, elapsed: number, now: number): boolean {
  if (!game.run.rules.tick) return member !== undefined && (member.isHere || now - member.seenAt < GRACE_MS);
  return elapsed - (game.run.ticks * 100_000) / TICKS_PER_SECOND / game.speed < GRACE_MS;
}

function isSilent({ entrants }: Match, { clock, games }: Round, now: number): boolean {
  const elapsed = elapsedAt(clock, now);
  for (const [id, game] of games)
    if (isDone(game, elapsed) || isHeard(game, entrants.get(id), elapsed, now)) return false;
  return true;
}

/** When all have fallen silent it is the network that has gone, so the round waits for them until its limit. */
export function isRoundOver({ round, entrants, isPaused }: Match, now: number): boolean {
  if (!round || isPaused) return false;
  const elapsed = elapsedAt(round.clock, now);
  const unfinished = [...round.games].filter(
    ([id, game]) => !isDone(game, elapsed) && entrants.get(id)?.seenAt !== -Infinity,
  );
  if (unfinished.length === 0) return true;
  if (now - (round.backAt ?? -Infinity) < GRACE_MS) return false;
  if (unfinished.some(([id, game]) => isHeard(game, entrants.get(id), elapsed, now))) return false;
  return (
    [...round.games.values()].some((game) => isDone(game, elapsed)) ||
    unfinished.every(([, game]) => elapsed > limitOf(game) + GRACE_MS)
  );
}

/** Whole seconds, by the game that is furthest along among those still being played. */
export function secondsLeft({ rules, clock, games }: Round, now: number): number {
  const elapsed = elapsedAt(clock, now);
  if (!rules.secondsLeft)
    return Math.max(0, Math.ceil(ROUND_SECONDS[rules.tick ? 'realTime' : 'turnBased'] - elapsed / 1000));
  const [furthest] = [...games.values()].filter(({ run }) => !isOver(run)).sort((a, b) => b.run.ticks - a.run.ticks);
  return furthest ? rules.secondsLeft(furthest.run.state) : 0;
}

/** Takes the results of the round that was being counted, if it has any. */
export function finishRound(match: Match, results: Result[] | undefined, now: number): void {
  if (results) match.finished.push(results.filter(({ id }) => match.entrants.has(id)));
  if (match.isEnded || match.finished.length === match.rules.length)
    Object.assign(match, { phase: 'over', overAt: now, nextAt: undefined });
  else Object.assign(match, { phase: 'between', nextAt: match.isPaused ? undefined : now + BETWEEN_MS });
}

/** Puts a later word of one game in the place of the one that its round was counted with. */
export const withResult = (finished: readonly Result[][], round: number, result: Result): Result[][] =>
  finished.map((results, at) => results.map((each) => (at === round && each.id === result.id ? result : each)));
