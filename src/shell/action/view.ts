import type { Signal } from '@preact/signals';
import { stepReplay } from '../../core/playback.ts';
import type { Replay } from '../../core/replay.ts';
import { type Run, scoreOf } from '../../core/run.ts';
import { load, warmUp } from '../stage/sheet.ts';
import { clear, createStage, keepFitted, type Stage } from '../stage/stage.ts';
import type { ActionGame, Scene } from './action-game.ts';

export interface Elements {
  root: HTMLElement;
  canvas: HTMLCanvasElement;
  field: HTMLElement;
}

/** A rival's replay, kept in step with the live run. */
interface Ghost<State, Cue> {
  run: Run<State, Cue>;
  replay: Replay;
  score: Signal<number>;
}

/** A scene on a stage, with the scene's clock, which runs on for a moment after the game's has stopped. */
export interface View<Cue> {
  stage: Stage;
  scene: Scene<Cue>;
  /** Whether everything can be drawn yet. */
  isReady(): boolean;
  show(cues: readonly Cue[]): void;
  /** Passes one tick and shows its cues. */
  advance(cues: readonly Cue[]): void;
  draw(between: number): void;
  /** Draws the same moment again, and uses the quiet to get sprites ready. */
  drawStill(): void;
}

const WARMED_PER_FRAME = 2;

/** `revision` rises whenever the text around the canvas may need to change. */
export function createView<State, Cue>(
  game: ActionGame<State, Cue>,
  run: Run<State, Cue>,
  { root, canvas, field }: Elements,
  revision: Signal<number>,
  signal: AbortSignal,
  ghost?: Ghost<State, Cue>,
): View<Cue> {
  const stage = createStage(root, canvas);
  const scene = game.createScene(stage, run.state);
  const showGhost = ghost && scene.haunt(ghost.run.state);
  let ticks = run.ticks;
  let fraction = 0;
  let isFitted = false;
  canvas.ariaBusy = 'true';

  function draw(between = fraction): void {
    fraction = between;
    if (!isFitted) return;
    clear(stage);
    scene.draw(ticks + between);
  }

  function show(cues: readonly Cue[]): void {
    for (const cue of cues) scene.show(cue, ticks);
    if (cues.length > 0) revision.value++;
  }

  // The art is loaded from here so that the card with Play on it is painted first.
  keepFitted(stage, field, signal, async () => {
    scene.fit();
    isFitted = true;
    draw();
    await Promise.all(game.sheets.map(load));
    if (signal.aborted) return;
    draw();
    canvas.ariaBusy = 'false';
  });

  return {
    stage,
    scene,
    isReady: () => isFitted && game.sheets.every(({ image }) => image),
    show,
    advance(cues) {
      ticks++;
      show(cues);
      scene.tick?.(ticks);
      if (!ghost) return;
      showGhost?.(stepReplay(ghost.run, ghost.replay), ticks);
      ghost.score.value = scoreOf(ghost.run);
    },
    draw,
    drawStill() {
      if (isFitted) warmUp(stage, game.sheets, WARMED_PER_FRAME);
      draw();
    },
  };
}
