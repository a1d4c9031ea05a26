import type { FunctionComponent } from 'preact';
import type { Rules } from '../../core/rules.ts';
import type { Tune } from '../audio/tune.ts';
import type { Mode } from '../game.ts';
import type { Direction } from '../input/focus.ts';
import type { Control } from '../input/keys.ts';
import type { Sheet } from '../stage/sheet.ts';
import type { Point, Stage } from '../stage/stage.ts';

/** The picture of one run. It reads the state and never changes it. Time is in ticks, with a fraction. */
export interface Scene<Cue, State = unknown> {
  fit(): void;
  /** Answers a cue with effects, sound and words. */
  show(cue: Cue, time: number): void;
  /** Called after each tick, for sounds that keep time with the game. */
  tick?(time: number): void;
  draw(time: number): void;
  /** Adds a rival's run on the same seed to the picture. The result is given its cues after each tick. */
  haunt(ghost: State): (cues: readonly Cue[], time: number) => void;
  /** Turns gestures into actions. `act` returns whether the rules took it. */
  control(act: (action: number) => boolean): Controller;
}

export interface Controller {
  point(at: Point, event: PointerEvent): void;
  key(control: Control, code: string): void;
  keyUp?(code: string): void;
  pad(direction: Direction, pressed: boolean): void;
  /** Called before each tick, for input that is held. */
  steer?(): void;
  /** Lets go of whatever is held. */
  release?(): void;
}

/** What a real-time game gives the shell, which runs its clock, input, pausing and results. */
export interface ActionGame<State = unknown, Cue = unknown> {
  mode: Mode;
  rules: Rules<State, Cue>;
  controls: readonly Control[];
  sheets: readonly Sheet[];
  /** How long the scene plays on after the end, before the result. */
  outroTicks: number;
  createScene(stage: Stage, state: State): Scene<Cue, State>;
  music(state: State): { tune: Tune; tempo: number; intensity: number };
  Backdrop: FunctionComponent<{ state: State; revision: number }>;
  Hud: FunctionComponent<{ state: State; revision: number }>;
}
