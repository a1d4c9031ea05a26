import { InputError } from './input-error.ts';
import { MAX_TICKS, type Replay } from './replay.ts';
import type { Rules } from './rules.ts';
import { act, isOver, type Run, startRun, tick } from './run.ts';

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

/** Makes the replay's moves that are due now, then passes one tick. */
export function stepReplay<State, Cue>(run: Run<State, Cue>, { moves }: Replay): Cue[] {
  let made: Cue[] | undefined;
  for (let move = moves[run.moves.length]; move?.tick === run.ticks; move = moves[run.moves.length]) {
    const cues = act(run, move.action);
    if (!cues) throw new InputError(`Move ${run.moves.length + 1} of the replay is not allowed by the rules.`);
    made ??= [];
    made.push(...cues);
  }
  const cues = tick(run);
  return made ? [...made, ...cues] : cues;
}

/** A real-time run as it stood at a tick. */
export function seek<State, Cue>(rules: Rules<State, Cue>, replay: Replay, ticks: number): Run<State, Cue> {
  const run = startRun(rules, replay.seed);
  while (run.ticks < ticks && !isOver(run)) stepReplay(run, replay);
  return run;
}

/** Plays every move. A real-time game runs on to its end; a turn-based one may be left unfinished. */
export function playBack<State, Cue>(rules: Rules<State, Cue>, replay: Replay): Run<State, Cue> {
  const run = startRun(rules, replay.seed);
  do stepReplay(run, replay);
  while (rules.tick && !isOver(run) && run.ticks < MAX_TICKS);
  if (run.moves.length < replay.moves.length) throw new InputError('The replay has moves after the end of the game.');
  return run;
}

/** The finished run that a replay stands for. Its score is the only one that is ever believed. */
export function verify(known: readonly Rules[], replay: Replay): Run {
  const run = playBack(rulesFor(known, replay), replay);
  if (!isOver(run)) throw new InputError('The replay stops before the end of the game.');
  return run;
}
