// What the page and the server say to each other. The server's route schemas are checked against these types.

export const SPEEDS = [100, 75, 50, 25] as const;
export type Speed = (typeof SPEEDS)[number];

/** Where a run's seed came from. Only a fresh one cannot have been seen before. */
export const ORIGINS = ['fresh', 'seen'] as const;
export type Origin = (typeof ORIGINS)[number];

/** The page looks for a `<meta>` of this name, which only our server adds. A static host is never asked for an API. */
export const SERVER_META = 'study-break-server';

export interface Submission {
  name: string;
  replay: string;
  speed?: Speed;
  origin?: Origin;
  /** Milliseconds since 1970, for a run that is delivered late. */
  finishedAt?: number;
}

export interface Receipt {
  id: string;
  game: string;
  score: number;
}

export interface Standing {
  rank: number;
  name: string;
  score: number;
  /** The id of the run. Absent for a row that came from scores.txt, which has no replay. */
  run?: string;
}

export interface Tally {
  games: number;
  best: number;
  average: number;
}

export interface UnreadLine {
  line: number;
  cause: string;
}

export const BOARD_ROWS = 10;

export interface Board {
  /** One row a player, best first. */
  top: Standing[];
  you?: Standing & Tally;
  /** The first few lines of scores.txt that could not be read, and how many there are. */
  unread?: { count: number; first: UnreadLine[] };
}

export interface Imported {
  added: number;
  unread: UnreadLine[];
}
