import type { Speed } from '../../core/api.ts';
import { encodeReplay } from '../../core/replay.ts';
import { type Run, replayOf, scoreOf } from '../../core/run.ts';
import { freshId } from '../chance.ts';
import type { Occasion } from '../occasion.ts';
import { setPlayer, suggestName } from '../player.ts';
import { awaitingName, deliver, isForServer } from './outbox.ts';
import type { KeptRun } from './records.ts';
import { runs, saveRun } from './runs.ts';

/** Keeps a run the moment it ends. With no name yet it is kept under a suggested one, until `nameRun`. */
export function finishRun(
  run: Run,
  { origin, day }: Pick<Occasion, 'origin' | 'day'>,
  name: string,
  speed: Speed,
): KeptRun {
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
    origin: origin === 'fresh' && seenBefore ? 'seen' : origin,
    day,
    unsent: isForServer({ origin }),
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
