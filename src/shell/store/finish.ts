import { effect } from '@preact/signals';
import type { Origin, Speed } from '../../core/api.ts';
import { encodeReplay } from '../../core/replay.ts';
import { type Run, replayOf, scoreOf } from '../../core/run.ts';
import { freshId } from '../chance.ts';
import type { Occasion } from '../occasion.ts';
import { player, suggestName } from '../player.ts';
import { deliver, isForServer } from './outbox.ts';
import type { KeptRun } from './records.ts';
import { runs, saveRun } from './runs.ts';

/** A fresh seed counts once, and a daily seed once for each name. */
function originOf({ rules, seed }: Run, claimed: Origin, name: string): Origin {
  const earlier = runs.peek().filter((other) => other.game === rules.id && other.seed === seed);
  const isRepeat =
    claimed === 'fresh' ? earlier.length > 0 : claimed === 'daily' && earlier.some((other) => other.name === name);
  return isRepeat ? 'seen' : claimed;
}

/** Keeps a run the moment it ends. With no name yet, it waits on this device under a suggested one. */
export function finishRun(run: Run, occasion: Pick<Occasion, 'origin' | 'day'>, name: string, speed: Speed): KeptRun {
  const origin = originOf(run, occasion.origin, name);
  const kept: KeptRun = {
    id: freshId(),
    game: run.rules.id,
    version: run.rules.version,
    seed: run.seed,
    name: name || suggestName(),
    score: scoreOf(run),
    finishedAt: Date.now(),
    speed,
    origin,
    day: occasion.day,
    unnamed: name === '',
    unsent: isForServer({ origin }),
  };
  void saveRun(kept, encodeReplay(replayOf(run))).then(deliver);
  return kept;
}

/** Whoever next gives a name on this device gets the runs that were played without one. */
export function nameWaitingRuns(): void {
  effect(() => {
    const name = player.value;
    if (!name) return;
    for (const run of runs.value.filter(({ unnamed }) => unnamed))
      void saveRun({ ...run, name, unnamed: false }).then(deliver);
  });
}
