import type { Move, Replay } from './replay.ts';
import type { Rules } from './rules.ts';

/** A game in progress. Live play, playback, simulated players and the server's check all drive one of these. */
export interface Run<State = unknown, Cue = unknown> {
  readonly rules: Rules<State, Cue>;
  readonly seed: number;
  readonly state: State;
  readonly moves: Move[];
  ticks: number;
}

export function startRun<State, Cue>(rules: Rules<State, Cue>, seed: number): Run<State, Cue> {
  return { rules, seed, state: rules.start(seed), moves: [], ticks: 0 };
}

export const isOver = (run: Run): boolean => run.rules.isOver(run.state);

export const scoreOf = (run: Run): number => run.rules.score(run.state);

export function act<State, Cue>(run: Run<State, Cue>, action: number): Cue[] | null {
  if (isOver(run) || !Number.isInteger(action) || action < 0) return null;
  const cues = run.rules.act(run.state, action);
  if (cues) run.moves.push({ tick: run.ticks, action });
  return cues;
}

export function tick<State, Cue>(run: Run<State, Cue>): Cue[] {
  if (!run.rules.tick || isOver(run)) return [];
  run.ticks++;
  return run.rules.tick(run.state);
}

/** Passes ticks with nobody watching. Checking a replay spends nearly all its time here. */
export function skipTo(run: Run, ticks: number): void {
  const { rules, state } = run;
  for (; rules.tick && run.ticks < ticks && !rules.isOver(state); run.ticks++) rules.tick(state);
}

export function replayOf({ rules, seed, moves }: Run): Replay {
  return { game: rules.id, version: rules.version, seed, moves: [...moves] };
}
