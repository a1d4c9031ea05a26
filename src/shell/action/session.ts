import { type Signal, signal } from '@preact/signals';
import type { Speed } from '../../core/api.ts';
import { act, isOver, type Run, tick } from '../../core/run.ts';
import { announce } from '../announce.ts';
import { pauseTune, playSound, playTune, stopTune } from '../audio/audio.ts';
import { sounds } from '../audio/sounds.ts';
import { settings } from '../settings.ts';
import type { ActionGame, Controller } from './action-game.ts';
import { createLoop } from './loop.ts';
import type { View } from './view.ts';

const COUNT_TICKS = 30;

export type Phase = 'ready' | 'countdown' | 'playing' | 'paused' | 'ending' | 'over';

/** What the screen around the canvas shows of a session. */
export interface SessionStatus {
  phase: Signal<Phase>;
  count: Signal<number>;
}

export interface Session {
  controller: Controller;
  /** Starts or resumes, by way of a countdown. */
  play(): void;
  pause(): void;
  stop(): void;
}

export const createStatus = (): SessionStatus => ({ phase: signal('ready'), count: signal(0) });

/** One live run from its countdown to its result. `onFinish` gets the slowest speed that any of it was played at. */
export function createSession<State, Cue>(
  game: ActionGame<State, Cue>,
  run: Run<State, Cue>,
  view: View<Cue>,
  { phase, count }: SessionStatus,
  onFinish: (slowest: Speed) => void,
): Session {
  let ticksLeft = 0;
  let slowest: Speed = 100;

  function playMusic(): void {
    const { tune, ...manner } = game.music(run.state);
    playTune(tune, manner);
  }

  const controller = view.scene.control((action) => {
    const cues = phase.peek() === 'playing' ? act(run, action) : null;
    if (cues) view.show(cues);
    return cues !== null;
  });

  function countDown(): void {
    if (ticksLeft === 1 && !view.isReady()) return;
    if (ticksLeft % COUNT_TICKS === 0) {
      count.value = ticksLeft / COUNT_TICKS;
      playSound(ticksLeft > 0 ? sounds.count : sounds.go);
    }
    if (ticksLeft-- > 0) return;
    phase.value = 'playing';
    announce('Go!');
    playMusic();
  }

  function playTick(): void {
    const speed = settings.speed.current.peek();
    if (speed < slowest) slowest = speed;
    controller.steer?.();
    const cues = tick(run);
    view.advance(cues);
    if (isOver(run)) {
      phase.value = 'ending';
      ticksLeft = game.outroTicks;
      stopTune();
      onFinish(slowest);
    } else if (cues.length > 0) playMusic();
  }

  function windDown(): void {
    view.advance([]);
    if (--ticksLeft > 0) return;
    phase.value = 'over';
    loop.stop();
  }

  const steps: Partial<Record<Phase, () => void>> = { countdown: countDown, playing: playTick, ending: windDown };
  const loop = createLoop({
    speed: () => (phase.peek() === 'playing' ? settings.speed.current.peek() / 100 : 1),
    tick: () => steps[phase.peek()]?.(),
    draw: (between) => (phase.peek() === 'countdown' ? view.drawStill() : view.draw(between)),
  });

  return {
    controller,
    play() {
      if (phase.peek() !== 'ready' && phase.peek() !== 'paused') return;
      phase.value = 'countdown';
      ticksLeft = 3 * COUNT_TICKS;
      countDown();
      loop.start();
    },
    pause() {
      controller.release?.();
      if (phase.peek() !== 'playing' && phase.peek() !== 'countdown') return;
      phase.value = 'paused';
      loop.stop();
      pauseTune();
      playSound(sounds.pause);
    },
    stop() {
      loop.stop();
      stopTune();
    },
  };
}
