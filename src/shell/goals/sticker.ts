import type { Replay } from '../../core/replay.ts';
import { type Rules, rulesFor } from '../../core/rules.ts';
import { isOver, makeMove, startRun, stepReplay } from '../../core/run.ts';
import type { stickerText } from '../../text/en.ts';
import type { StoredRun } from '../data/records.ts';
import type { Hat } from '../ui/hats.ts';

export type StickerId = keyof typeof stickerText;

/** A game played back: each move or tick that gave cues, with the view just after it. */
export type Story<View, Cue> = readonly { cues: readonly Cue[]; view: View }[];

/** Something worth trying. It is earned either by what a player's runs add up to, or by what happens in one of them. */
export interface Sticker {
  id: StickerId;
  /** Absent for one that is about the whole arcade. */
  mode?: string;
  /** How far a player's runs of every mode go towards it, and how far they must. */
  progress?(runs: readonly StoredRun[]): [have: number, need: number];
  // biome-ignore lint/suspicious/noExplicitAny: the shell only carries views and cues from a mode back to it
  happensIn?(story: Story<any, any>): boolean;
  hat?: Hat;
  hammer?: { name: string; picture: string };
}

declare module '../data/games.ts' {
  interface GameEntry {
    loadStickers(): Promise<{ stickers: readonly Sticker[] }>;
  }
}

/** For a sticker that any one score of a mode earns. Hints make practice too easy. */
export const scoring =
  (mode: string, isEnough: (score: number) => boolean) =>
  (runs: readonly StoredRun[]): [number, number] => [
    Number(runs.some(({ game, origin, score }) => game === mode && origin !== 'practice' && isEnough(score))),
    1,
  ];

export function storyOf<View, Cue>(versions: readonly Rules<unknown, Cue, View>[], replay: Replay): Story<View, Cue> {
  const run = startRun(rulesFor(versions, replay), replay.seed);
  const step = (cues: Cue[]): Story<View, Cue> => (cues.length > 0 ? [{ cues, view: run.rules.view(run.state) }] : []);
  if (!run.rules.tick) return replay.moves.flatMap((move) => step(makeMove(run, move)));
  const story = [];
  while (!isOver(run)) story.push(...step(stepReplay(run, replay)));
  return story;
}

export const cuesIn = <Cue>(story: Story<unknown, Cue>): Cue[] => story.flatMap(({ cues }) => cues);
