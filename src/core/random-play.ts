import { between, createRandom } from './random.ts';
import type { Rules } from './rules.ts';
import { act, isOver, type Run, startRun, tick } from './run.ts';

/** A finished run of any game, by flailing at actions of every size. For tests and benchmarks. */
export function playAtRandom<State, Cue>(rules: Rules<State, Cue>, seed: number): Run<State, Cue> {
  const [run, random] = [startRun(rules, seed), createRandom(seed, 5)];
  while (!isOver(run)) {
    act(run, between(random, 0, [9, 20, 70, 230][between(random, 0, 3)] ?? 0));
    for (let wait = between(random, 0, 14); wait > 0; wait--) tick(run);
  }
  return run;
}
