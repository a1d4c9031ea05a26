import type { Origin, Speed } from '../../core/api.ts';
import { encodeReplay } from '../../core/replay.ts';
import { type Run, replayOf, scoreOf } from '../../core/run.ts';
import { freshId } from '../chance.ts';
import { setPlayer, suggestName } from '../player.ts';
import { awaitingName, deliver } from './outbox.ts';
import type { KeptRun } from './records.ts';
import { runs, saveRun } from './runs.ts';
import { hasServer } from './server.ts';

interface Circumstances {
  name: string;
  speed: Speed;
  origin: Origin;
}

/** Keeps a run the moment it ends. With no name yet it is kept under a suggested one, until `nameRun`. */
export function finishRun(run: Run, { name, speed, origin }: Circumstances): KeptRun {
  const game = run.rules.id;
  const seenBefore = runs.peek().some((other) => other.game === game && other.seed === run.seed);
  const kept: KeptRun = {
    id: freshId(),
    game,
    seed: run.seed,
    name: name || suggestName(),
    score: scoreOf(run),
    finishedAt: Date.now(),
    speed,
    origin: seenBefore ? 'seen' : origin,
    unsent: hasServer,
  };
  if (!name) awaitingName.add(kept.id);
  void saveRun(kept, encodeReplay(replayOf(run))).then(deliver);
  return kept;
}

export function nameRun(run: KeptRun, name: string): void {
  if (!awaitingName.delete(run.id)) return;
  setPlayer(name);
  void saveRun({ ...run, name }).then(deliver);
}
