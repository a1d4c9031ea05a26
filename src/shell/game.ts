import type { FunctionComponent } from 'preact';
import type { Replay } from '../core/replay.ts';
import type { NamedReplay } from '../core/replay-file.ts';
import type { Best, Rules } from '../core/rules.ts';
import type { Run } from '../core/run.ts';
import type { Control } from './input/keys.ts';
import type { Occasion } from './occasion.ts';
import type { Remembered } from './store/remembered.ts';

/** One way to play a game, with a table of its own. Its id is that of its rules. */
export interface Mode {
  id: string;
  title: string;
  best: Best;
  /** What the score counts, in the plural. */
  unit: string;
  /** Whether this table is the one kept in scores.txt. */
  inScoreFile?: boolean;
  /** Whether a replay can be raced as a ghost. */
  hasGhosts?: boolean;
  /** What watching a run is called, if not "Watch". */
  watchLabel?: string;
  /** A measure of play that leaves luck out, for the progress page. */
  skill?: { title: string; measure(replay: Replay, signal: AbortSignal): Promise<number> };
  load(): Promise<ModeCode>;
  loadViewer(): Promise<{ Viewer: FunctionComponent<ViewerProps> }>;
}

export interface ScreenProps {
  /** Absent for an ordinary game. */
  occasion: Occasion | undefined;
}

/** A replay that has been checked, and the finished run that it gave. */
export interface Viewing extends NamedReplay {
  mode: Mode;
  run: Run;
}

export interface ViewerProps {
  viewing: Viewing;
}

interface ModeCode {
  rules: Rules;
  Screen: FunctionComponent<ScreenProps>;
}

/** All that the shell knows of a game before its code is fetched. */
export interface GameEntry {
  blurb: string;
  card: string;
  controls: readonly Control[];
  /** Its own settings, by the name they are stored under. */
  switches?: Record<string, { legend: string; options: [boolean, string][]; setting: Remembered<boolean> }>;
  /** The first is the one that the lobby's card opens. */
  modes: readonly [Mode, ...Mode[]];
}

let registered: readonly GameEntry[] = [];

export function registerGames(catalog: readonly GameEntry[]): void {
  registered = catalog;
}

export const games = (): readonly GameEntry[] => registered;
export const switches = (): NonNullable<GameEntry['switches']> =>
  Object.assign({}, ...registered.map((game) => game.switches));
export const modes = (): Mode[] => registered.flatMap((game) => game.modes);
export const findMode = (id: string): Mode | undefined => modes().find((mode) => mode.id === id);
