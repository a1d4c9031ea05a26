// What the server says over a room's socket.

import type { Speed } from '../core/counting.ts';
import type { Missed } from '../core/deck.ts';
import type { Seed } from '../core/random.ts';
import type { Feat } from '../core/rules.ts';
import type { RoomStatus } from './changes.ts';
import type { MatchSettings } from './match.ts';

export interface Entrant {
  id: number;
  name: string;
  avatar: number;
  /** From 0. Only in a match of teams. */
  team?: number;
  isHere: boolean;
  isSimulated?: boolean;
}

/** A round's time, in milliseconds: `elapsed` had passed when it was last stopped, and it runs on `from` then. */
export interface Clock {
  elapsed: number;
  /** By the server's clock. Until then every screen counts down. Absent while it is stopped. */
  from?: number;
}

/** What parted players whose main figure is the same. Times are in milliseconds. */
export interface TieBreak {
  /** `score` is the score at which an unfinished game made its last progress. */
  by: 'score' | 'time' | 'reaction' | 'choices';
  value: number;
}

/** Of a player who has made a move. */
export interface Placing {
  id: number;
  /** Equal players share one. */
  place: number;
  /** In the game's own unit. Absent in the standings of a Cup. */
  score?: number;
  /** How far they have got, so that more is always further: points, or golds found. */
  progress: number;
  /** For the place. In the standings of a Cup, the sum of the rounds. */
  points: number;
  /** The game was played to its end, or to the limit of a real-time round. */
  isDone: boolean;
  /** It is a turn-based game that was not finished, so `progress` decided the place, and `score` did not. */
  isByProgress?: boolean;
  /** It was played with hints, and so comes after those that got as far without. */
  isHinted?: boolean;
  tieBreak?: TieBreak;
  /** The progress made after finishing, which changes no place. */
  further?: number;
}

/** A player is told their place only in the top half. */
export type OwnPlacing = Omit<Placing, 'place'> & { place?: number; of: number };

export interface OwnRound extends OwnPlacing {
  /** Their latest game of the same kind in an earlier match. */
  lastTime?: Pick<Placing, 'score' | 'progress' | 'isByProgress' | 'isHinted'> & { isBeaten: boolean };
  /** Of a held game that is no quiz, finished or not. */
  replay?: string;
}

/** The player just ahead or just behind, during a round. */
export interface Rival {
  id: number;
  score: number;
  progress: number;
  /** They share a place with this player. */
  isLevel?: boolean;
}

/** Where a player stands during a round. */
export interface Position {
  /** Only in the top half, and once they have moved. */
  place?: number;
  of: number;
  progress: number;
  ahead?: Rival;
  behind?: Rival;
  /** Rises each time that this player's own progress takes them past someone. */
  passes: number;
  /** Everyone's progress after finishing, or in teams that of their own. */
  further: number;
}

export interface TeamPlacing {
  team: number;
  place: number;
  /** The mean of its players', so that one player more is no advantage. Progress after finishing adds to it. */
  points: number;
}

/** What may be shown in public of a round or a match. */
export interface Tally {
  /** The first five places, best first, with everyone who shares them. */
  top: Placing[];
  /** Best first. Only those in which someone has played. */
  teams?: TeamPlacing[];
  /** Everyone's progress, added up. In the standings of a Cup both are percentages. */
  together?: { total: number; target: number };
  /** Of a round: everyone's progress after finishing, if there is any. */
  further?: number;
}

/** Something done well, and its figure. */
export interface Deed {
  feat: Feat | 'climb';
  value: number;
}

export interface Award extends Deed {
  id: number;
  /** Nobody else in the match did as well. */
  isBest: boolean;
}

/** A game for a screen to show: a real-time one as its replay up to `ticks`, and a turn-based one as its view until it is over. */
export type Shown = { id: number; mode: string } & ({ replay: string; ticks: number } | { view: unknown });

/** Step 0 is the podium. Then any slip and each question have two: what was chosen, and the answer. */
export interface ReviewStep {
  step: number;
  /** When the host went there, by the server's clock. */
  at: number;
  /** Otherwise it runs on from there. */
  isHeld: boolean;
}

export interface MissedQuestion {
  question: string;
  choices: { text: string; isRight: boolean; count: number }[];
  reached: number;
  missed: number;
}

/** The kind of costly choice that most players made, with a real `example` for its mode to draw. */
export interface CommonSlip {
  mode: string;
  kind: string;
  example: unknown;
  players: number;
  /** Those who made any move without hints. */
  of: number;
}

/** What the class looks at again after a match. */
export interface Review {
  slip?: CommonSlip;
  /** Of a quiz: the most missed, or none if nobody missed any. */
  questions?: MissedQuestion[];
  /** Absent while it has run by itself since `overAt`. */
  moved?: ReviewStep;
}

export type Phase = 'waiting' | 'round' | 'counting' | 'between' | 'over';

export interface MatchView {
  id: number;
  settings: MatchSettings;
  /** The mode of each round. A Cup has several. */
  modes: string[];
  /** The set of each round that is a quiz, with how many questions it asks. */
  sets: ({ id: string; title: string; length: number } | null)[];
  /** For the host, while it waits: about how long it will take to its podium, and whether `isShort` changes that. */
  length?: { seconds: number; canBeShort: boolean };
  /** `counting` is the moment after a round, before its results. `between` comes only in a Cup. */
  phase: Phase;
  /** From 0: the round that is being played, or that comes next. Once it is over, how many were played. */
  round: number;
  /** Eyes up. */
  isPaused: boolean;
  /** In the order they came. */
  entrants: Entrant[];
  /** Of the latest round: its clock, and the `id` that its games have. */
  clock?: Clock;
  game?: string;

  /** A restart of the server threw away the round that comes next. */
  isBroken?: boolean;
  /** The ids of those whose scores came in late, and changed results that had been shown. */
  late?: number[];
  /** When the next round's countdown begins, by the server's clock. Absent if that waits for the host. */
  nextAt?: number;
  /** The last finished round. */
  lastRound?: Tally;
  /** The whole match after that round, and before it. */
  standings?: Tally;
  before?: Tally;
  /** Once it is over: when that was, by the server's clock, so that every screen keeps the podium's secret as long. */
  overAt?: number;
  awards?: Award[];
  /** The winner's best round that was no quiz, as a replay, which may stop before the end of its game. Players are not sent it. */
  winner?: Shown;
  /** Once a match with a quiz or a coach is over. Players are not sent it either. */
  review?: Review;
}

/** A round as it stands, a few times a second. It goes to screens, the host, and players who have no game in it. */
export interface Race extends Tally {
  secondsLeft: number;
  /** Everyone with a game, in the order they came. Those without `progress` are the pack, whose order is not told. */
  runners: { id: number; progress?: number }[];
  /** The pack's mean progress. Nobody in it is in `top`. */
  pack: number;
  /** How many have finished. */
  done: number;
  leader?: Shown;
  /** In a quiz, the share of its questions that the furthest has answered. */
  furthest?: number;
}

/** A tournament of bots, which the command has worked out as a match. No socket tells it. */
export interface BotShow {
  /** As it waits, but with its `standings` and `winner`. */
  match: MatchView;
  /** For each second, and for the end. */
  race: Race[];
  /** The id of a replay, for each entrant who has one. */
  games: { id: number; replay: string }[];
}

/** What only one player is told. */
export interface Own {
  id: number;
  name: string;
  /** Percent of full speed. */
  speed: Speed;
  /** Whether they have a game in the latest round. It follows in a message of its own. */
  isDealt?: boolean;
  /** For each finished round, null if they made no move in it. */
  rounds: (OwnRound | null)[];
  standing?: OwnPlacing;
  /** In the last round, or once it is over in the whole match. */
  deed?: Deed;
  /** Once it is over: the questions that they got wrong at the first try. */
  missed?: Missed[];
}

/** A player's game in a round, as far as the server has heard of it. */
export interface Dealt {
  /** That of its round, unless it is a further game. */
  id: string;
  round: string;
  /** The progress of the further games before this one. Absent in a player's first game of a round. */
  further?: number;
  isShort?: boolean;
  isHinted?: boolean;
  /** Of its round, which may be an earlier one. */
  clock: Clock;
  mode: string;
  version: number;
  speed: Speed;
  moves: { tick: number; action: number }[];
  ticks: number;
  /** A real-time game has a seed, and runs on the device. A turn-based one is `held` by the server. */
  seed?: Seed;
  held?: Held;
}

/** All that a page is told of a game that the server holds. The replay, and so the seed, comes with the last move. */
export interface Held {
  view: unknown;
  score: number;
  replay?: string;
}

/** A line of the host's list. */
export interface Attendee {
  id: number;
  status: 'waiting' | 'playing' | 'done' | 'watching' | 'away';
  /** In a round that is a quiz: how many questions they have still to answer. */
  left?: number;
  placing?: Placing;
}

export type FromServer =
  | { type: 'pong'; sent: number; now: number }
  | ({ type: 'changes' } & RoomStatus)
  /** Without a `match` there is none. A player gets `own`. */
  | { type: 'match'; match?: MatchView; own?: Own }
  | { type: 'dealt'; game: Dealt }
  /** The answer to a move in a held game. */
  | { type: 'played'; game: string; cues: unknown[]; held: Held }
  /** That game has hints from now on. It is not dealt again, which would pass for refusing a move that is on its way. */
  | { type: 'hinted'; game: string }
  | { type: 'race'; race: Race }
  | ({ type: 'place' } & Position)
  /** It `isBlocked` if a proxy has lately stripped some device's request for a socket. */
  | { type: 'attendees'; attendees: Attendee[]; isBlocked?: boolean }
  | { type: 'wave'; id: number }
  /** The host has pressed Quit. */
  | { type: 'stopped' }
  /**
   * After one that `isFinal` the socket is closed, and saying hello again would not help. A player who `isKeptOut` is
   * not in this match, and is let into the next.
   */
  | { type: 'refused'; code: string; values: (string | number)[]; text: string; isFinal: boolean; isKeptOut?: boolean };
