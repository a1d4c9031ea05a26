import type { Origin, Speed, Submission } from '../../core/api.ts';
import { InputError } from '../../core/input-error.ts';
import { cleanName, nameProblem } from '../../core/names.ts';
import { verify } from '../../core/playback.ts';
import { decodeReplay, encodeReplay } from '../../core/replay.ts';
import { scoreOf } from '../../core/run.ts';
import { allRules } from '../../games/all-rules.ts';
import { checkDaily, isRecentDailySeed } from './days.ts';
import { runId } from './fingerprint.ts';

export interface CheckedRun {
  id: string;
  game: string;
  seed: number;
  name: string;
  score: number;
  speed: Speed;
  origin: Origin;
  /** Empty unless it is a daily run. */
  day: string;
  finishedAt: number;
  replay: string;
  /** Two honest players can come to this same replay: on the daily seed, or by not moving at all. */
  mayCoincide: boolean;
}

export function checkName(typed: string): string {
  const name = cleanName(typed);
  const problem = nameProblem(name);
  if (problem) throw new InputError(problem);
  return name;
}

export function checkSubmission(sent: Submission, now: number): CheckedRun {
  const name = checkName(sent.name);
  const decoded = decodeReplay(sent.replay);
  const { game, seed, moves } = decoded;
  const { origin = 'fresh' } = sent;
  const day = origin === 'daily' ? checkDaily(game, seed, sent.day, now) : '';
  const score = scoreOf(verify(allRules, decoded));
  const isOnDailySeed = day !== '' || isRecentDailySeed(game, seed, now);
  // Base64 can spell the same bytes in more than one way.
  const replay = encodeReplay(decoded);
  return {
    id: runId(replay, name),
    game,
    seed,
    name,
    score,
    speed: sent.speed ?? 100,
    origin: isOnDailySeed && origin === 'fresh' ? 'seen' : origin,
    day,
    finishedAt: Math.min(sent.finishedAt ?? now, now),
    replay,
    mayCoincide: isOnDailySeed || moves.length === 0,
  };
}
