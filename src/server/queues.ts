// How work shares the one thread.

import { setImmediate } from 'node:timers/promises';
import { oneAtATime, type Queue } from '../core/queue.ts';

const ITEMS_A_TURN = 1000;

/** A loop that lets other requests be answered while it runs. */
export async function eachInTurns<Item>(
  items: Iterable<Item>,
  work: (item: Item) => unknown,
  itemsATurn = ITEMS_A_TURN,
): Promise<void> {
  let done = 0;
  for (const item of items) {
    work(item);
    if (++done % itemsATurn === 0) await setImmediate();
  }
}

export type { Queue };

/** Other requests get a turn before each job. */
export function createQueue(): Queue {
  const queue = oneAtATime();
  return (job) => queue(() => setImmediate().then(job));
}

/** Calls made before a job starts share it, so that a crowd pays for one write to the disk. */
export function shared<Result>(queue: Queue, job: () => Result | Promise<Result>): () => Promise<Result> {
  let waiting: Promise<Result> | undefined;
  return () => {
    waiting ??= queue(() => {
      waiting = undefined;
      return job();
    });
    return waiting;
  };
}
