import type { Seed } from '../core/random.ts';
import type { Rules } from '../core/rules.ts';
import { scoreOf } from '../core/run.ts';
import { type PlayerMaker, simulate } from '../core/simulation.ts';
import { semesterCueing, weekCueing } from './assignment-catch/ear/cues.ts';
import { catchListener } from './assignment-catch/ear/listener.ts';
import { finalsWeek } from './assignment-catch/rules/finals.ts';
import { assignmentCatch } from './assignment-catch/rules/rules.ts';
import { finalsPlayers } from './assignment-catch/simulated/finals-players.ts';
import { catchPlayers } from './assignment-catch/simulated/players.ts';
import { moleListener } from './whac-a-mole/ear/listener.ts';
import { moleMarathon } from './whac-a-mole/rules/marathon.ts';
import { whacAMole } from './whac-a-mole/rules/rules.ts';
import { marathonPlayers, molePlayers } from './whac-a-mole/simulated/players.ts';

/** A mode's score on a seed, for the sighted novice at full speed and for the listener at any. */
export interface Contest {
  id: string;
  novice(seed: Seed): number;
  /** Practice matters only where a key is held. */
  listener(seed: Seed, speed: number, isPractised?: boolean): number;
}

const contest = <State, View>(
  rules: Rules<State, unknown, View>,
  novice: PlayerMaker<NoInfer<View>>,
  listener: (speed: number, isPractised?: boolean) => PlayerMaker<NoInfer<View>>,
): Contest => ({
  id: rules.id,
  novice: (seed) => scoreOf(simulate(rules, seed, novice)),
  listener: (seed, ...manner) => scoreOf(simulate(rules, seed, listener(...manner))),
});

export const contests = [
  contest(whacAMole, molePlayers.novice, moleListener),
  contest(moleMarathon, marathonPlayers.novice, moleListener),
  contest(assignmentCatch, catchPlayers.novice, (...manner) => catchListener(semesterCueing, ...manner)),
  contest(finalsWeek, finalsPlayers.novice, (...manner) => catchListener(weekCueing, ...manner)),
];
