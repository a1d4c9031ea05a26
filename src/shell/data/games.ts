import type { ComponentChildren, FunctionComponent } from 'preact';
import type { Origin } from '../../core/counting.ts';
import type { NamedReplay } from '../../core/files.ts';
import type { Seed } from '../../core/random.ts';
import type { Replay } from '../../core/replay.ts';
import { type Deeds, type ModeFacts, quizFacts, type Rules } from '../../core/rules.ts';
import type { Holder, Run } from '../../core/run.ts';
import { commonText, type Unit, units } from '../../text/en.ts';
import type { RaceWorld } from '../show/world.ts';
import type { Hat } from './hats.ts';
import type { StoredRun } from './records.ts';
import type { Remembered } from './remembered.ts';

/** Keys are named by position (`KeyboardEvent.code`). The first can be remapped; the others are spares. */
export interface Control {
  id: string;
  name: string;
  codes: readonly [string, ...string[]];
}

/** One way to play a game, with a table of its own. */
export interface Mode extends ModeFacts {
  title: string;
  /** The address of its round picture. */
  badge: string;
  unit: Unit;
  /** The least and the most that a game can score. A line of scores.txt from elsewhere may lie outside. */
  scoreRange?: [number, number];
  /** Whether it is offered to whoever has finished a round of a match that has nothing further for them. */
  isPuzzle?: boolean;
  /** Whether a replay can be raced as a ghost. */
  hasGhosts?: boolean;
  /** For a game whose moves may not fit a link: a shorter form of them, and the way back to a replay of equal score. */
  loadTracks?(): Promise<{ trackOf(replay: Replay): number[]; follow(bare: Replay, track: number[]): Replay }>;
  /** What watching a run is called, if not "Watch". */
  watchLabel?: string;
  /** A measure of play that leaves luck out, for the progress page. */
  skill?: { title: string; measure(replay: Replay, signal: AbortSignal): Promise<number> };
  /** Its own world for a match's race. Without one it gets a plain track. */
  loadRace?(): Promise<{ world: RaceWorld }>;
  load(): Promise<ModeCode>;
}

export interface PlayProps<View = unknown, Cue = unknown> {
  holder: Holder<View, Cue>;
  name: string;
  /** A line for the player, such as the time left. */
  note?: string;
  /** In a match: the faces just ahead and just behind, for the screen to find room for. */
  rivals?: ComponentChildren;
  /** In a match, where taking hints has a price. They are `on` once the server has granted them. */
  hints?: { isOn: boolean; ask(): void };
  /** These lie over the screen. */
  children?: ComponentChildren;
}

/** A turn-based game's board, for whoever holds its rules. */
export interface TurnBased<View = unknown, Cue = unknown> {
  /** A whole screen. */
  Play: FunctionComponent<PlayProps<View, Cue>>;
  /** The board alone, to look at. It is as wide as its parent. */
  Still: FunctionComponent<{ view: View }>;
}

export interface SlipProps {
  kind: string;
  example: unknown;
  isAnswered: boolean;
}

export interface ModeCode {
  /** A match plays and shows a mode through this, or through the `game` of a real-time one (`MatchCode`). */
  // biome-ignore lint/suspicious/noExplicitAny: the shell only carries views and cues from a mode back to it
  turnBased?: TurnBased<any, any>;
  versions: readonly Rules[];
  /** How it is played, with no words. */
  Demo?: FunctionComponent;
  /** The same in a sentence, for the start of a match. */
  howTo?: string;
  /** Where not all seeds are alike: another for whoever has watched a game on this one. */
  seedLike?(watched: Seed): number;
  /** What parts equal scores in a Cup on one device, as the server's `deedsIn` does in a match. */
  // biome-ignore lint/suspicious/noExplicitAny: the shell only carries a run from a mode back to it
  tieBreakIn?(run: Run<any>): Promise<Deeds>;
  Screen: FunctionComponent<ScreenProps>;
  /** For the addresses under its own that the shell does not know. */
  Subpage?: FunctionComponent<{ mode: Mode; path: string[] }>;
  /** A quiz has no replays. */
  loadViewer?(): Promise<FunctionComponent<{ viewing: Viewing }>>;
  /** For a mode with a coach: a class's costly choice, and once it `isAnswered` the better one. It fills a chalkboard. */
  loadSlipPicture?(): Promise<FunctionComponent<SlipProps>>;
}

export interface Rival {
  /** Absent when it is the player's own best. */
  name?: string;
  /** Where that best stands. */
  place?: 'device' | 'room' | 'class';
  score: number;
  ghost?: Replay;
}

/** Which game is to be played, and why: an ordinary one, the daily game, a challenge or practice. */
export interface Setup {
  seed: Seed;
  /** Of the rules. Absent for the newest. */
  version?: number;
  origin: Origin;
  day?: string;
  rival?: Rival;
}

export interface ScreenProps {
  mode: Mode;
  /** Absent for an ordinary game. */
  invitation: Setup | undefined;
}

/** A replay that has been checked, and the run that it gave. Only that of a match may be unfinished. */
export interface Viewing extends NamedReplay {
  mode: Mode;
  run: Run;
  /** In a match: the way back to it, for the toolbar. */
  tools?: ComponentChildren;
}

/** A game played back: each move or tick that gave cues, with the view just after it. */
export type Story<View, Cue> = readonly { cues: readonly Cue[]; view: View }[];

/** Something worth trying. It is earned either by what a player's runs add up to, or by what happens in one of them. */
export interface Sticker {
  id: string;
  name: string;
  how: string;
  /** Shows the sticker whose id is its `name`. */
  Picture: FunctionComponent<{ name: string }>;
  /** Absent for one that is about the whole arcade. */
  mode?: string;
  /** How far a player's runs of every mode go towards it, and how far they must. */
  progress?(runs: readonly StoredRun[]): [have: number, need: number];
  // biome-ignore lint/suspicious/noExplicitAny: the shell only carries views and cues from a mode back to it
  happensIn?(story: Story<any, any>): boolean;
  hat?: Hat;
  hammer?: { name: string; picture: string };
}

/** All that the shell knows of a game before its code is fetched. */
export interface GameEntry {
  card: string;
  blurb: string;
  controls: readonly Control[];
  /** Its own settings, by the name they are stored under. */
  switches?: Record<string, { legend: string; on: string; off: string; setting: Remembered<boolean> }>;
  loadStickers?(): Promise<{ stickers: readonly Sticker[] }>;
  loadQuiz(): Promise<{ code: ModeCode }>;
  /** The first is the one that the lobby's card opens. */
  modes: readonly [Mode, ...Mode[]];
}

/** Filled once, as the page starts, so that the shell imports no game. */
export const games: GameEntry[] = [];

export const switches = (): NonNullable<GameEntry['switches']> =>
  Object.assign({}, ...games.map((game) => game.switches));
export const modes = (): Mode[] => games.flatMap((game) => game.modes);

const quizOf = ({ modes: [{ id, title, badge, loadRace }], loadQuiz }: GameEntry): Mode => ({
  ...quizFacts(id),
  title: commonText.quizOf(title),
  badge,
  unit: units.points,
  loadRace,
  load: async () => (await loadQuiz()).code,
});
/** One for each game. They have no boards, daily games or medals, so they are not among the `modes`. */
export const quizzes: Mode[] = [];

export function addGames(catalog: readonly GameEntry[]): void {
  games.push(...catalog);
  quizzes.push(...catalog.map(quizOf));
}

export const findMode = (id: string | undefined): Mode | undefined =>
  [...modes(), ...quizzes].find((mode) => mode.id === id);
export const titleOf = (id = ''): string => findMode(id)?.title ?? id;
export const cardOf = (id: string | undefined): string | undefined =>
  games.find((game, at) => [...game.modes, quizzes[at]].some((mode) => mode?.id === id))?.card;
/** An export from a newer release may hold runs of a mode that this one lacks. */
export const factsOf = (id: string): ModeFacts => findMode(id) ?? { id, best: 'highest' };
