export const TICKS_PER_SECOND = 60;

export type Best = 'lowest' | 'highest';

/**
 * One game or mode. State is plain data that `act` and `tick` change in place; cues tell the
 * picture and the sound what just happened. A released `(id, version)` never changes.
 */
export interface Rules<State = unknown, Cue = unknown> {
  id: string;
  version: number;
  title: string;
  best: Best;
  start(seed: number): State;
  /** Returns null, having changed nothing, when the action is refused. */
  act(state: State, action: number): Cue[] | null;
  /** Absent in a turn-based game. */
  tick?(state: State): Cue[];
  score(state: State): number;
  isOver(state: State): boolean;
}
