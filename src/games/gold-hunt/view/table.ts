import { effect, type Signal, signal } from '@preact/signals';
import { act, isOver, startRun } from '../../../core/run.ts';
import { announce } from '../../../shell/announce.ts';
import { playSound, playTune, stopTune } from '../../../shell/audio/audio.ts';
import { counted } from '../../../shell/format.ts';
import type { Occasion } from '../../../shell/occasion.ts';
import { player } from '../../../shell/player.ts';
import { reducedMotion } from '../../../shell/settings.ts';
import { finishRun } from '../../../shell/store/finish.ts';
import type { KeptRun } from '../../../shell/store/records.ts';
import { columnOf, rowOf, SIDE } from '../rules/grid.ts';
import { goldHunt, type Hunt, isFound, NEXT_ROUND, ROUNDS } from '../rules/rules.ts';
import { sounds } from '../sounds.ts';
import { tune } from '../tune.ts';
import { forget, keep, resume, type Unfinished } from './unfinished.ts';

const FALL_MS = 1300;

type Phase = 'idle' | 'hunting' | 'falling' | 'found' | 'over';

export interface Game extends Unfinished {
  phase: Phase;
  kept?: KeptRun;
}

/** The game on the desk, if there is one, and all that a player can do to it. */
export interface Table {
  game: Signal<Game | undefined>;
  start(occasion: Occasion): void;
  /** A click on the board: on a cell, or elsewhere. What it does depends on the phase. */
  press(cell?: number): void;
  abandon(): void;
  /** Stops the sound and the clock, and leaves the game to be resumed. */
  leave(): void;
}

export const congratulation = ({ revealed, round }: Hunt): string =>
  `Found in ${counted(revealed.length, 'clicks')}. ${round < ROUNDS ? `${ROUNDS - round} to go.` : 'That is all five!'}`;

export function createTable(invitation: Occasion | undefined): Table {
  const resumed = resume(player.peek(), invitation);
  const game = signal<Game | undefined>(
    resumed && { ...resumed, phase: isFound(resumed.run.state) ? 'found' : 'hunting' },
  );
  let onFile = resumed && { occasion: resumed.occasion, name: player.peek() };
  const stopKeeping = effect(() => {
    const [current, name] = [game.value, player.value];
    if (onFile) forget(onFile.occasion, onFile.name);
    onFile = current && !isOver(current.run) ? { occasion: current.occasion, name } : undefined;
    if (current && onFile) keep(current, name);
  });
  let fallTimer: number | undefined;
  if (game.peek()) playTune(tune);

  function update(next: Game | undefined): void {
    clearTimeout(fallTimer);
    game.value = next;
  }

  function openRound(current: Game): void {
    update({ ...current, phase: 'hunting' });
    playSound(sounds.round);
    announce(`Round ${current.run.state.round} of ${ROUNDS}.`);
  }

  function congratulate(current: Game): void {
    update({ ...current, phase: 'found' });
    announce(`Congratulations! ${congratulation(current.run.state)}`);
  }

  function reveal(current: Game, cell: number): void {
    const [cue] = act(current.run, cell) ?? [];
    if (cue?.type !== 'reveal') return;
    playSound(sounds[cue.clue], { pan: (columnOf(cell) / (SIDE - 1) - 0.5) * 1.2 });
    const meaning = {
      gold: 'Gold!',
      tan: 'Tan: the gold is 1 away.',
      grey: 'Grey: the gold is 2 away.',
      white: 'White: the gold is 3 or more away.',
    };
    announce(`${meaning[cue.clue]} Row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}.`);
    if (cue.clue !== 'gold') {
      update({ ...current });
      return;
    }

    // The fifth gold ends the game, so it is kept now: leaving during the fall must not lose it.
    const kept = isOver(current.run) ? finishRun(current.run, current.occasion, player.peek(), 100) : undefined;
    const falling: Game = { ...current, kept, phase: 'falling' };
    update(falling);
    playSound(sounds.fall);
    fallTimer = window.setTimeout(() => congratulate(falling), reducedMotion.peek() ? FALL_MS / 2 : FALL_MS);
  }

  function leave(): void {
    clearTimeout(fallTimer);
    stopKeeping();
    stopTune();
  }

  return {
    game,
    leave,
    start(occasion) {
      openRound({ run: startRun(goldHunt, occasion.seed), occasion, phase: 'hunting' });
      playTune(tune);
    },
    press(cell) {
      const current = game.peek();
      if (current?.phase === 'hunting' && cell !== undefined) reveal(current, cell);
      else if (current?.phase === 'falling') congratulate(current);
      else if (current?.phase !== 'found') return;
      else if (act(current.run, NEXT_ROUND)) openRound(current);
      else {
        update({ ...current, phase: 'over' });
        stopTune();
      }
    },
    abandon() {
      update(undefined);
      leave();
    },
  };
}
