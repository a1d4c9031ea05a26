// A match, as plain state and the ways it changes. It has no clock, socket, disk or dice: those are given to it.

import type { Speed } from '../../core/counting.ts';
import { range } from '../../core/numbers.ts';
import { InputError } from '../../core/problems.ts';
import type { Seed } from '../../core/random.ts';
import type { Rules } from '../../core/rules.ts';
import { startRun } from '../../core/run.ts';
import { elapsedAt } from '../../match/clock.ts';
import { MAX_ENTRANTS } from '../../protocol/constants.ts';
import type { Entrant, MatchSettings, Phase } from '../../protocol/live.ts';
import { requestProblem } from '../errors.ts';
import { type Game, GRACE_MS, type Round } from './round.ts';
import type { Result } from './standings.ts';

/** Half a second for the word to reach every screen, and then 3, 2, 1. */
const COUNTDOWN_MS = 3500;
const BETWEEN_MS = 14_000;
/** After this long away from the waiting room, a player is not in the match. */
const ABSENCE_MS = 20_000;

export interface Member extends Entrant {
  speed: Speed;
  keyHash: string;
  /** When they were last connected, or minus infinity if they said that they were leaving. */
  seenAt: number;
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
    { speed, run: startRun(rules, rules.isHeld ? newSeed(true) : shared) },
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
