// What the host's page and the server say to each other. Each request carries the secret as a bearer token.

export interface HostPlayer {
  name: string;
  games: number;
  hidden: boolean;
}

export interface HostRun {
  id: string;
  game: string;
  name: string;
  score: number;
  finishedAt: number;
  hidden: boolean;
}

/** The latest players and runs whose name contains the search, up to HOST_ROWS of each. */
export interface HostView {
  players: HostPlayer[];
  runs: HostRun[];
  generatedNamesOnly: boolean;
  /** In words, the change that `undo` would take back. */
  undo?: string;
}

export const HOST_ROWS = 100;

export type Change =
  | { type: 'rename-player'; name: string; to: string }
  | { type: 'hide-player'; name: string; hidden: boolean }
  | { type: 'delete-player'; name: string }
  | { type: 'rename-run'; id: string; to: string }
  | { type: 'hide-run'; id: string; hidden: boolean }
  | { type: 'generated-names-only'; on: boolean }
  | { type: 'undo' };
