// The library's types, shipped as they are. `index.ts` is checked against them, and what is released never changes.

export type ModeId = keyof Questions;
/** A whole number from 0 to 4,294,967,295. A replay from a class or a match may have 32 hex digits instead. */
export type Seed = number | string;

/** Counted from 1, at the top left. */
export interface Place {
  row: number;
  column: number;
}

export interface Clue extends Place {
  colour: 'gold' | 'tan' | 'grey' | 'white';
}

export interface LawnQuestion<Mole> {
  /** Seconds of play so far. */
  time: number;
  secondsLeft: number;
  score: number;
  streak: number;
  /** Those that can be hit now. */
  moles: Mole[];
  /** The holes in which something is about to come up. */
  stirring: Place[];
}

export type FallingKind =
  'homework' | 'quiz' | 'machine-problem' | 'exam' | 'final-project' | 'gold-star' | 'poof' | 'f';

export interface FieldQuestion {
  /** Seconds of play so far. */
  time: number;
  score: number;
  kid: { column: number; reach: number };
  professor: { column: number; holding: FallingKind | null };
  /** Soonest first. `arrivesIn` is in seconds. */
  falling: { kind: FallingKind; column: number; points: number; arrivesIn: number }[];
}

/** What a player sees in each mode, exactly as `study-break bot` sends it. */
export interface Questions {
  'gold-hunt': { clues: Clue[] };
  'corner-the-gold': { puzzle: number; size: number; par: number; possible: Place[]; clues: Clue[] };
  'whac-a-mole': LawnQuestion<Place> & { phase: 'moles' | 'announcement' | 'bonus' | 'over'; flyers: Place[] };
  'mole-marathon': LawnQuestion<Place & { kind: 'plain' | 'helmet' | 'golden' | 'kitten'; dented: boolean }> & {
    wave: number;
    multiplier: number;
  };
  'assignment-catch': FieldQuestion & { level: number; lives: number; strength: number; resting: boolean };
  'finals-week': FieldQuestion & { secondsLeft: number; day: number; streak: number; multiplier: number };
}

/** `{}` lets time pass. */
export type Wait = Record<string, never>;

export interface Answers {
  'gold-hunt': Place;
  'corner-the-gold': Place;
  'whac-a-mole': Place | Wait;
  'mole-marathon': Place | Wait;
  'assignment-catch': { column: number } | Wait;
  'finals-week': { column: number } | Wait;
}

export interface Mode {
  id: ModeId;
  title: string;
  /** Of the rules that new games are played by. */
  version: number;
  best: 'lowest' | 'highest';
}

export interface Game<Id extends ModeId = ModeId> {
  question(): Questions[Id];
  /** Makes a move, and in an action game passes a tenth of a second. An illegal one throws, and changes nothing. */
  answer(answer: Answers[Id]): void;
  score(): number;
  isOver(): boolean;
  /** The text of a replay file, which the arcade opens. Throws until the game is over. */
  replay(name?: string): string;
}

/** A file's text, or its bytes. */
export type Contents = string | Uint8Array;

export interface CheckedReplay {
  mode: ModeId;
  version: number;
  seed: Seed;
  /** Only what the file says. */
  name: string;
  /** Worked out by playing the moves. */
  score: number;
}

export type Moment = { [Id in ModeId]: { mode: Id; question: Questions[Id]; score: number } }[ModeId];

export interface Score {
  name: string;
  score: number;
}

export interface UnreadLine {
  /** From 1. */
  line: number;
  text: string;
  cause: string;
}

export interface Advice {
  /** Where the gold can still be. */
  possible: Place[];
  choice: Place;
  /** Clicks still needed, on average. */
  expected: number;
  /** For each hidden circle, the clicks that it loses on average against `choice`. */
  options: (Place & { lost: number })[];
  /** Whether these figures are proven, and not estimates. */
  exact: boolean;
}

/** score = par + lost + luck, so good luck is negative. */
export interface Review {
  score: number;
  par: number;
  lost: number;
  luck: number;
  clicks: (Clue & { round: number; choice: Place; lost: number; luck: number })[];
}

export const modes: readonly Mode[];

/** The same seed and answers always give the same game. */
export function startGame<Id extends ModeId>(mode: Id, seed: number): Game<Id>;

/** Throws, saying why, unless this replay file holds a whole game that the rules allow. */
export function checkReplay(file: Contents): CheckedReplay;

/** Checks a replay file, then gives its start, and each move or tenth of a second up to its end. */
export function runReplay(file: Contents): Iterable<Moment>;

/** Reads a `scores.txt`. Fewest clicks come first. */
export function readScores(file: Contents): { scores: Score[]; unread: UnreadLine[] };

/** The text of a `scores.txt`, with any unread lines kept at its end. Throws on a name or score that it cannot hold. */
export function writeScores(scores: readonly Score[], unread?: readonly UnreadLine[]): string;

/** The Gold Hunt coach, on the clues of one round. Throws if no place fits them. */
export function advise(clues: readonly Clue[]): Advice;

/** The coach, on the replay file of a game of Gold Hunt. */
export function review(file: Contents): Review;
