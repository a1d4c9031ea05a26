// A round under way: the moves that come in, and when it is over.

import type { Speed } from '../../core/counting.ts';
import { InputError } from '../../core/problems.ts';
import { type Rules, TICKS_PER_SECOND } from '../../core/rules.ts';
import { act, isOver, type Run, tick } from '../../core/run.ts';
import { elapsedAt, isRunningAt, ROUND_SECONDS, ticksAt, ticksInRound } from '../../match/clock.ts';
import type { Clock, Moves } from '../../protocol/live.ts';
import { requestProblem } from '../errors.ts';
import type { Match, Member } from './match.ts';

/** How long a round waits for a player who has fallen silent: enough for a reload, or a stumble of the Wi-Fi. */
export const GRACE_MS = 5000;
/** How far a device's idea of the time may be ahead of ours. */
const SLACK_MS = 500;
/** A page makes at most a move a tick, but for a press that lands with another. */
const SPARE_MOVES = 100;

export interface Game {
  run: Run;
  speed: Speed;
  /** In a turn-based game, the round's milliseconds at the latest move, as if at full speed. */
  took?: number;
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
  game.took = Math.round((elapsedAt(clock, now) * game.speed) / 100);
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
