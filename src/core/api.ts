// What the page and the server say to each other. The server's route schemas are checked against these types.

export const SPEEDS = [100, 75, 50, 25] as const;
export type Speed = (typeof SPEEDS)[number];

/** Where a run's seed came from. Only a fresh one cannot have been seen before. */
export const ORIGINS = ['fresh', 'daily', 'seen', 'practice'] as const;
export type Origin = (typeof ORIGINS)[number];

/** The page looks for a `<meta>` of this name, which only our server adds. A static host is never asked for an API. */
export const SERVER_META = 'study-break-server';

export interface Submission {
  name: string;
  replay: string;
  speed?: Speed;
  origin?: Origin;
  /** The date of a daily game, as YYYY-MM-DD. */
  day?: string;
  /** Milliseconds since 1970, for a run that is delivered late. */
  finishedAt?: number;
}

export interface Receipt {
  id: string;
  game: string;
  /** The name that it is on the board under, which the host may have changed. */
  name: string;
  score: number;
}

export interface SharedRun extends Receipt {
  replay: string;
}

export const PERIODS = ['all', 'week', 'today', 'daily'] as const;
export type Period = (typeof PERIODS)[number];

export interface Room {
  /** Where others join, and that address as the rows of a QR code, with 1 for a dark square. Absent on loopback. */
  join?: { url: string; qr: string[] };
  generatedNamesOnly: boolean;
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
