import { createHash } from 'node:crypto';
import type { Origin, Speed, Submission } from '../core/api.ts';
import { InputError } from '../core/input-error.ts';
import { cleanName, nameProblem } from '../core/names.ts';
import { verify } from '../core/playback.ts';
import { decodeReplay, encodeReplay } from '../core/replay.ts';
import type { Rules } from '../core/rules.ts';
import { scoreOf } from '../core/run.ts';
import { allRules } from '../games/all-rules.ts';

export interface CheckedRun {
  id: string;
  rules: Rules;
  seed: number;
  name: string;
  score: number;
  speed: Speed;
  origin: Origin;
  finishedAt: number;
  replay: string;
}

export function checkSubmission(sent: Submission, now: number): CheckedRun {
  const name = cleanName(sent.name);
  const problem = nameProblem(name);
  if (problem) throw new InputError(problem);
  const decoded = decodeReplay(sent.replay);
  const run = verify(allRules, decoded);
  // Base64 can spell the same bytes in more than one way.
  const replay = encodeReplay(decoded);
  return {
    id: createHash('sha256').update(replay).digest('hex').slice(0, 24),
    rules: run.rules,
    seed: run.seed,
    name,
    score: scoreOf(run),
    speed: sent.speed ?? 100,
    origin: sent.origin ?? 'fresh',
    finishedAt: Math.min(sent.finishedAt ?? now, now),
    replay,
  };
}
