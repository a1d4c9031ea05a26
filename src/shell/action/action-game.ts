import type { Signal } from '@preact/signals';
import type { FunctionComponent } from 'preact';
import type { Rules } from '../../core/rules.ts';
import type { Holder } from '../../core/run.ts';
import type { Manner } from '../audio/audio.ts';
import { ear, isEarMissing } from '../audio/ear.ts';
import type { Tune } from '../audio/tune.ts';
import type { Control, ModeCode } from '../data/games.ts';
import type { Direction } from '../input/gamepad.ts';
import type { Gesture } from '../play/lesson.tsx';
import { keepUp } from '../stage/pace.ts';
import { load, type Sprites, warmUp } from '../stage/sprites.ts';
import { keepFitted, type Point, present, type Stage } from '../stage/stage.ts';

/** What a beginner should do next, and where on the stage. */
export interface Pointer extends Point {
  gesture: Gesture;
  /** The key that does the same. */
  control?: Control;
}

/** The picture of one run. It keeps whatever it needs to remember to itself. Time is in ticks, with a fraction. */
export interface Scene<View, Cue> {
  fit(): void;
  /** Answers a cue with effects, sound and words. */
  show(cue: Cue, time: number): void;
  /** Called after each tick, for sounds that keep time with the game. */
  tick?(time: number): void;
  draw(time: number): void;
  /** Adds a rival's run on the same seed to the picture. The result is given its cues after each tick. */
  addGhost(ghost: () => View): (cues: readonly Cue[], time: number) => void;
  /** Shown in a player's first game. A lesson that has been followed is not given again. */
  pointer?(): Pointer | undefined;
  /** Turns gestures into actions. */
  control(act: (action: number) => void): Controller;
}

export interface Controller {
  point(at: Point, event: PointerEvent): void;
  key(control: Control, code: string): void;
  /** For a key that was already down as play began or resumed. */
  keyStillDown?(control: Control, code: string): void;
  keyUp?(code: string): void;
  pad(direction: Direction, pressed: boolean): void;
  /** Called before each tick, for keys that are down. */
  steer?(): void;
  /** Lets go of whatever is down. */
  release?(): void;
}

/** What a real-time game gives the shell, which runs its clock, input, pausing and results. */
export interface ActionGame<View extends Timed, Cue> {
  versions: readonly Rules<unknown, Cue, View>[];
  controls: readonly Control[];
  sprites: readonly Sprites[];
  /** How long the scene plays on after the end, before the result. */
  outroTicks: number;
  createScene(stage: Stage, view: () => View): Scene<View, Cue>;
  music(view: View): Manner & { tune: Tune };
  Backdrop: FunctionComponent<{ view: View }>;
  Hud: FunctionComponent<{ view: View }>;
}

/** A mode's code as a match sees it. A real-time one exports its `game`. */
export interface MatchCode extends ModeCode {
  // biome-ignore lint/suspicious/noExplicitAny: the shell only carries views and cues from a mode back to it
  game?: ActionGame<any, any>;
  /** What a quiz paints on a canvas, for a waiting room to make ready. */
  sprites?: readonly Sprites[];
}

/** The view of a real-time game says what tick it is. */
export interface Timed {
  now: number;
}

/** A scene on a stage, with the scene's clock, which runs on for a moment after the game's has stopped. */
export interface Display<View, Cue> {
  scene: Scene<View, Cue>;
  /** Whether everything can be drawn yet. */
  isReady(): boolean;
  /** Passes one tick, of the game and of any ghost. */
  advance(): void;
  /** `gap` is the time since the last frame, in milliseconds. */
  draw(between: number, gap?: number): void;
  /** Draws the same moment again, and uses the quiet to get sprites ready. */
  drawStill(): void;
}

/** Of all that a game needs before its clock may run. */
export const isReadyToPlay = ({ sprites }: { sprites: readonly Sprites[] }): boolean =>
  sprites.every(({ isLoaded }) => isLoaded.value) && !isEarMissing();

const ON_TIME_MS = 20;
const TEXT_LAG_MS = 80;

/** `onCues` hears whenever the text around the canvas may need to change.  `pointer` is kept up with the scene's. */
export function createDisplay<View extends Timed, Cue>(
  game: ActionGame<View, Cue>,
  stage: Stage,
  { holder, ghost }: { holder: Holder<View, Cue>; ghost?: Holder<View, Cue> },
  signal: AbortSignal,
  onCues: () => void,
  pointer?: Signal<Pointer | undefined>,
): Display<View, Cue> {
  const { canvas } = stage.context;
  const scene = game.createScene(stage, holder.view);
  const showGhost = ghost && scene.addGhost(ghost.view);
  let ticks = holder.view().now;
  let fraction = 0;
  let isFitted = false;
  let isCold = true;
  const isReady = (): boolean => isFitted && isReadyToPlay(game);
  canvas.ariaBusy = 'true';

  function draw(between = fraction, gap = 0): void {
    fraction = between;
    if (!isFitted) return;
    // The next sprite is got ready only while frames come on time.
    if (isCold && isReady() && gap < ON_TIME_MS) isCold = warmUp(stage, game.sprites);
    watchFrames(gap);
    scene.draw(ticks + between);
    present(stage);
    const next = pointer && scene.pointer?.();
    if (pointer && (next?.x !== pointer.peek()?.x || next?.y !== pointer.peek()?.y)) pointer.value = next;
  }

  // A cue's sound and particles, and the text's layout, are too much for one frame on a device that has fallen behind.
  let isWaiting = false;
  function tell(): void {
    if (stage.sharpness === 1) onCues();
    else if (!isWaiting) {
      isWaiting = true;
      setTimeout(() => {
        isWaiting = false;
        if (!signal.aborted) onCues();
      }, TEXT_LAG_MS);
    }
  }

  holder.listen((cues) => {
    for (const cue of cues) scene.show(cue, ticks);
    if (cues.length > 0) tell();
  });
  ghost?.listen((cues) => {
    showGhost?.(cues, ticks);
    if (cues.length > 0) tell();
  });

  const refit = keepFitted(stage, signal, async () => {
    scene.fit();
    isFitted = true;
    if (isReady()) draw();
    await Promise.all(game.sprites.map(load));
    if (signal.aborted) return;
    draw();
    canvas.ariaBusy = 'false';
  });
  const watchFrames = keepUp(stage, refit);

  return {
    scene,
    isReady,
    advance() {
      ticks++;
      const before = ear.peek() && holder.view();
      holder.tick();
      ear.peek()?.tick(game.versions[0]?.id, before, holder.view(), stage.speaker);
      scene.tick?.(ticks);
      ghost?.tick();
    },
    draw,
    drawStill() {
      if (isFitted) warmUp(stage, game.sprites);
      draw();
    },
  };
}
