import { InputError } from './input-error.ts';
import { MAX_TICKS, type Move, type Replay } from './replay.ts';
import type { Rules } from './rules.ts';
import { act, isOver, type Run, skipTo, startRun, tick } from './run.ts';

export function rulesFor<Known extends Rules>(
  known: readonly Known[],
  { game, version }: Omit<Replay, 'moves' | 'seed'>,
): Known {
  const versions = known.filter((rules) => rules.id === game);
  const rules = versions.find((candidate) => candidate.version === version);
  if (rules) return rules;
  const subject = versions[0] ? `version ${version} of the ${versions[0].title} rules` : `the game "${game}"`;
  throw new InputError(`This copy of Study Break does not know ${subject}. A newer one may.`);
}

function makeMove<State, Cue>(run: Run<State, Cue>, { action }: Move): Cue[] {
  const cues = act(run, action);
  if (!cues) throw new InputError(`Move ${run.moves.length + 1} of the replay is not allowed by the rules.`);
  return cues;
}

/** Makes the replay's moves that are due now, then passes one tick. */
export function stepReplay<State, Cue>(run: Run<State, Cue>, { moves }: Replay): Cue[] {
  const cues: Cue[] = [];
  for (let move = moves[run.moves.length]; move?.tick === run.ticks; move = moves[run.moves.length]) {
    cues.push(...makeMove(run, move));
  }
  return [...cues, ...tick(run)];
}

/** A run as it stood at a tick, or at its end if that came sooner. */
export function seek<State, Cue>(rules: Rules<State, Cue>, replay: Replay, ticks: number): Run<State, Cue> {
  const run = startRun(rules, replay.seed);
  for (const move of replay.moves) {
    if (move.tick >= ticks) break;
    skipTo(run, move.tick);
    if (run.ticks < move.tick) throw new InputError('The replay has moves after the end of the game.');
    makeMove(run, move);
  }
  skipTo(run, ticks);
  return run;
}

/** Plays every move. A real-time game runs on to its end; a turn-based one may be left unfinished. */
export const playBack = <State, Cue>(rules: Rules<State, Cue>, replay: Replay): Run<State, Cue> =>
  seek(rules, replay, MAX_TICKS + 1);

/** The finished run that a replay stands for. Its score is the only one that is ever believed. */
export function verify(known: readonly Rules[], replay: Replay): Run {
  const run = playBack(rulesFor(known, replay), replay);
  if (!isOver(run)) throw new InputError('The replay stops before the end of the game.');
  return run;
}
