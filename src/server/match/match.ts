// A match, as plain state and the ways it changes. It has no clock, socket, disk or dice: those are given to it.

import { elapsedAt } from '../../client/clock.ts';
import type { Speed } from '../../core/counting.ts';
import { range } from '../../core/numbers.ts';
import { InputError } from '../../core/problems.ts';
import type { Seed } from '../../core/random.ts';
import type { Rules } from '../../core/rules.ts';
import { startRun } from '../../core/run.ts';
import { BETWEEN_MS, MAX_ENTRANTS } from '../../protocol/constants.ts';
import type { Entrant, Phase, ReviewStep } from '../../protocol/live.ts';
import type { MatchSettings } from '../../protocol/match.ts';
import { greediest, type Source } from '../crowding.ts';
import { requestProblem } from '../errors.ts';
import { endOf, type Game, type Round } from './round.ts';
import type { Result } from './standings.ts';

/** Half a second for the word to reach every screen, and then 3, 2, 1. */
export const COUNTDOWN_MS = 3500;

/** After this long away from the waiting room, a player is not in the match. */
const ABSENCE_MS = 20_000;
/** With less of a round left than this, a latecomer waits for the next. */
const WORTH_PLAYING_MS = 3000;

export type NewSeed = (isLong: boolean) => Seed;

export interface Member extends Entrant {
  speed: Speed;
  keyHash: string;
  /** When they were last connected. */
  seenAt: number;
  /** They said that they were leaving, so nobody waits for them. */
  hasLeft?: boolean;
  /** Of the socket by which they first came. */
  source: Source;
}

export type Newcomer = Omit<Member, 'isHere' | 'seenAt' | 'team' | 'hasLeft' | 'source'>;

export interface Match {
  id: number;
  settings: MatchSettings;
  rules: Rules[];
  phase: Phase;
  entrants: Map<number, Member>;
  /** The results of each round, from when they are counted. */
  finished: Result[][];
  /** The last is the present one, if there is one. A device that was cut off may still finish its game in any. */
  rounds: Round[];
  isPaused: boolean;
  /** No round follows the present one. */
  isEnded: boolean;
  /** A restart of the server threw away the round that comes next. */
  isBroken: boolean;
  /** Those whose scores have changed results that were already shown. */
  late: Set<number>;
  countedAt?: number;
  nextAt?: number;
  overAt?: number;
  review?: ReviewStep;
  /** The ids and the hashes of the keys that the host has taken out. */
  removed: Set<number | string>;
  /** Those under which games may have been stored that are another's by now. */
  formerIds: Set<number>;
  /** Those whom the host has hidden, with their result in each round, until they are shown again. */
  hidden: Map<
    number,
    { member: Member; results: (Result | undefined)[]; playing?: { round: Round; game?: Game }; wasOver: boolean }
  >;
}

export const createMatch = (id: number, settings: MatchSettings, rules: Rules[]): Match => ({
  id,
  settings,
  rules,
  phase: 'waiting',
  entrants: new Map(),
  finished: [],
  rounds: [],
  isPaused: false,
  isEnded: false,
  isBroken: false,
  late: new Set(),
  removed: new Set(),
  formerIds: new Set(),
  hidden: new Map(),
});

/** The round that is being played or counted. */
export const presentRound = ({ phase, rounds }: Match): Round | undefined =>
  phase === 'round' || phase === 'counting' ? rounds.at(-1) : undefined;

export const isLastPlayed = ({ isEnded, finished, rules }: Match): boolean =>
  isEnded || finished.length === rules.length;

/** Also if the host has hidden them, or taken them out. */
export const hasEntered = ({ entrants, hidden, removed }: Match, id: number): boolean =>
  [entrants, hidden, removed].some((ids) => ids.has(id));

export const isAnyoneHere = ({ entrants }: Match): boolean => [...entrants.values()].some(({ isHere }) => isHere);

const stayers = ({ entrants }: Match): Member[] => [...entrants.values()].filter(({ hasLeft }) => !hasLeft);

const sizeOfTeam = (match: Match, team?: number): number => stayers(match).filter((each) => each.team === team).length;

function smallestTeam(match: Match): number | undefined {
  if (match.settings.format !== 'teams') return undefined;
  const sizes = range(match.settings.teams ?? 2).map((team) => sizeOfTeam(match, team));
  return sizes.indexOf(Math.min(...sizes));
}

/** In the waiting room. Nobody changes team unless the number of teams does. */
export function changeSettings(match: Match, settings: MatchSettings, rules: Rules[]): void {
  const isDealtAnew = settings.teams !== match.settings.teams;
  Object.assign(match, { settings, rules });
  if (!isDealtAnew) return;
  for (const [at, member] of [...match.entrants.values()].entries())
    member.team = settings.teams && at % settings.teams;
}

const hasMoved = ({ finished, rounds }: Match, id: number): boolean =>
  rounds.some(({ games }) => games.get(id)?.run.moves.length) ||
  finished.some((results) => results.some((result) => result.id === id && result.hasMoved));

/** Lets a player in, or back in. In a full match they take the place of one who has made no move, whose id is returned. */
export function enter(match: Match, player: Newcomer, source: Source, now: number): number | undefined {
  if (match.removed.has(player.id) || match.removed.has(player.keyHash))
    throw new InputError(requestProblem('removed'));
  const known = match.entrants.get(player.id);
  let displaced: number | undefined;
  if (!known && match.entrants.size >= MAX_ENTRANTS) {
    const idle = [...match.entrants.values()].filter(({ id }) => !hasMoved(match, id));
    displaced = greediest([...idle, { id: player.id, source }])?.id ?? player.id;
    if (displaced === player.id) throw new InputError(requestProblem('match-full', MAX_ENTRANTS));
    remove(match, displaced);
  }
  const team = known ? known.team : smallestTeam(match);
  match.entrants.set(player.id, { ...player, team, source: known?.source ?? source, isHere: true, seenAt: now });
  return displaced;
}

export function depart(match: Match, id: number, now: number, hasLeft: boolean): void {
  const member = match.entrants.get(id);
  if (member) Object.assign(member, { isHere: false, seenAt: now, hasLeft });
}

const wasDealt = ({ finished, rounds }: Match, id: number): boolean =>
  rounds.some(({ games }) => games.has(id)) || finished.some((results) => results.some((result) => result.id === id));

/** Forgets those who have gone without being dealt a game, and says whether there were any. */
export function dropAbsent(match: Match, now: number): boolean {
  // After a restart nobody has a game, but all have their teams.
  const patience = match.isBroken ? Infinity : ABSENCE_MS;
  const gone = [...match.entrants.values()].filter(
    ({ id, isHere, hasLeft, seenAt }) => !isHere && (hasLeft || now - seenAt > patience) && !wasDealt(match, id),
  );
  for (const { id } of gone) match.entrants.delete(id);
  return gone.length > 0;
}

/** Takes a player out, with all that they have scored. */
export function remove(match: Match, id: number): void {
  match.entrants.delete(id);
  match.late.delete(id);
  for (const { games } of match.rounds) games.delete(id);
  match.finished = match.finished.map((results) => results.filter((result) => result.id !== id));
}

/** Gives an entrant's seat, team and games to a player who has none in this match. */
export function handOver(match: Match, from: number, to: number): void {
  const member = match.entrants.get(from);
  if (!member || hasEntered(match, to)) return;
  match.entrants.set(to, { ...member, id: to });
  for (const { games } of match.rounds) {
    const game = games.get(from);
    if (game) games.set(to, game);
  }
  for (const result of match.finished.flat()) if (result.id === from) result.id = to;
  remove(match, from);
  match.formerIds.add(from);
}

export function hide(match: Match, member: Member): void {
  const results = match.finished.map((round) => round.find(({ id }) => id === member.id));
  const round = presentRound(match);
  const playing = round && { round, game: round.games.get(member.id) };
  match.hidden.set(member.id, {
    member: { ...member, isHere: false, hasLeft: true },
    results,
    playing,
    wasOver: match.phase === 'over',
  });
  remove(match, member.id);
}

export function unhide(match: Match, id: number): void {
  const { member, results = [], playing } = match.hidden.get(id) ?? {};
  if (playing?.game && match.phase === 'round' && playing.round === presentRound(match))
    playing.round.games.set(id, playing.game);
  if (member) match.entrants.set(id, member);
  for (const [round, result] of results.entries()) if (result) match.finished[round]?.push(result);
  match.hidden.delete(id);
}

/** Those who have gone may have left the teams uneven. The last to come move over. */
function evenOut(match: Match): void {
  for (const member of stayers(match).reverse()) {
    const smallest = smallestTeam(match);
    if (sizeOfTeam(match, member.team) > sizeOfTeam(match, smallest) + 1) member.team = smallest;
  }
}

/** One seed serves a real-time game for all. In a held one, each player has their own. */
const gameFor = ({ speed }: Member, { rules, seed }: Round, newSeed: NewSeed): Game => ({
  speed,
  run: startRun(rules, rules.isHeld ? newSeed(true) : seed),
});

/** Whoever is away is dealt a game too, which is there for them when they are back. */
export function startRound(match: Match, now: number, newSeed: NewSeed): Round {
  if (!isAnyoneHere(match)) throw new InputError(requestProblem('nobody-here'));
  const number = match.finished.length;
  if (number === 0 && !match.isBroken) evenOut(match);
  const round: Round = {
    id: `${match.id}-${number}-${Math.round(now)}`,
    number,
    rules: match.rules[number] as Rules,
    seed: newSeed(false),
    clock: { elapsed: 0, from: now + COUNTDOWN_MS },
    games: new Map(),
  };
  for (const member of stayers(match)) round.games.set(member.id, gameFor(member, round, newSeed));
  match.rounds.push(round);
  Object.assign(match, { phase: 'round', isPaused: false, isBroken: false, nextAt: undefined, late: new Set() });
  return round;
}

/** Gives a latecomer a game in the present round, if that can still be played, and returns the round. */
export function dealLate(match: Match, id: number, now: number, newSeed: NewSeed): Round | undefined {
  const round = presentRound(match);
  const member = match.entrants.get(id);
  if (match.phase !== 'round' || !round || !member || round.games.has(id)) return undefined;
  const game = gameFor(member, round, newSeed);
  if (endOf(game) - elapsedAt(round.clock, now) < WORTH_PLAYING_MS) return undefined;
  round.games.set(id, game);
  return round;
}

/** Eyes up. Play goes on after another countdown. */
export function pause(match: Match, isPaused: boolean, now: number): void {
  if (match.isPaused === isPaused) return;
  match.isPaused = isPaused;
  if (match.phase === 'between' && !match.isBroken) match.nextAt = isPaused ? undefined : now + BETWEEN_MS / 2;
  const round = presentRound(match);
  if (match.phase !== 'round' || !round) return;
  round.clock = { elapsed: elapsedAt(round.clock, now), from: isPaused ? undefined : now + COUNTDOWN_MS };
}

/** After the counting, or when the host ends a match between its rounds. */
export function showResults(match: Match, now: number): void {
  match.countedAt = undefined;
  if (isLastPlayed(match)) Object.assign(match, { phase: 'over', overAt: now, nextAt: undefined, isBroken: false });
  else Object.assign(match, { phase: 'between', nextAt: match.isPaused ? undefined : now + BETWEEN_MS });
}

/** Puts a later word of one game in the place of the one that its round was counted with. */
export function amend(match: Match, round: Round, result: Result): void {
  const results = match.finished[round.number] ?? [];
  const at = results.findIndex(({ id }) => id === result.id);
  const before = results[at];
  if (!before) return;
  results[at] = result;
  const isChanged = result.hasMoved && (!before.hasMoved || before.score !== result.score);
  if (isChanged && round !== presentRound(match)) match.late.add(result.id);
}
