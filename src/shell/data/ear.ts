// The hook for playing by ear. All the rest is fetched only once the setting is on.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { VNode } from 'preact';
import { messageOf } from '../../core/problems.ts';
import type { Control } from './games.ts';
import { notify } from './notices.ts';
import { settings } from './settings.ts';

/** What a square board shows. `possible` is there only when the board marks it. */
export interface Squares {
  size: number;
  round: number;
  clicks: number;
  par?: number;
  clues: readonly (readonly [cell: number, clue: string])[];
  possible?: readonly number[];
}

/** Modes are named by their ids. */
export interface Ear {
  /** The further keys of a game, by its first mode, or with none those of every game. */
  keys(mode?: string): readonly Control[];
  /** A button that teaches a mode's sounds and keys. */
  help(mode: string): VNode | undefined;
  arena(mode: string, phase: string, shown: ReadonlySignal<unknown>): VNode;
  board(mode: string, squares: Squares): VNode | undefined;
  /** `secondsLeft` is absent if the game has a clock of its own. */
  round(place: { place: number; of: number } | undefined, secondsLeft: number | undefined): VNode;
}

export const ear = signal<Ear>();
export const openedByEar = settings.byEar.current.peek();

let loading: Promise<void> | undefined;

/** Pages and countdowns wait for this. */
export const earLoading = (): Promise<void> | undefined => loading;

export function followEar(load: () => Promise<unknown>): void {
  settings.byEar.current.subscribe((isOn) => {
    if (!isOn) return;
    loading = load()
      .catch((error: unknown) => notify('loading', messageOf(error)))
      .then(() => {
        loading = undefined;
      });
  });
}
