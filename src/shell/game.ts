import type { FunctionComponent } from 'preact';
import type { Best } from '../core/rules.ts';
import type { Control } from './input/keys.ts';

/** One way to play a game, with a table of its own. Its id is that of its rules. */
export interface Mode {
  id: string;
  title: string;
  best: Best;
  /** What the score counts, in the plural. */
  unit: string;
  /** Whether this table is the one kept in scores.txt. */
  inScoreFile?: boolean;
  load(): Promise<ModeCode>;
}

export interface ModeCode {
  Screen: FunctionComponent;
  /** Settles once the pictures can be drawn. */
  ready?: Promise<unknown>;
}

/** All that the shell knows of a game before its code is fetched. */
export interface GameEntry {
  blurb: string;
  card: string;
  controls: readonly Control[];
  /** The first is the one that the lobby's card opens. */
  modes: readonly [Mode, ...Mode[]];
}

let registered: readonly GameEntry[] = [];

export function registerGames(catalog: readonly GameEntry[]): void {
  registered = catalog;
}

export const games = (): readonly GameEntry[] => registered;
export const modes = (): Mode[] => registered.flatMap((game) => game.modes);
export const findMode = (id: string): Mode | undefined => modes().find((mode) => mode.id === id);
