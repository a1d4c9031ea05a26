// Writes that come while the disk is busy share the next commit, so a slow disk makes each late but forms no queue.

import { causeOf } from '../errors.ts';
import { type Queue, shared } from '../queues.ts';
import type { Database } from './database.ts';

/** Resolves once what `work` wrote is on the disk. If it throws, only its own writes are undone. */
export type SharedCommit = <Result>(work: (db: Database) => Result) => Promise<Result>;

export function sharedCommits(queue: Queue, writable: () => Promise<Database>): SharedCommit {
  const waiting: ((db: Database) => void)[] = [];
  const commitWaiting = shared(queue, async () => {
    const works = waiting.splice(0);
    const db = await writable();
    await db.commit(() => {
      for (const work of works) work(db);
    });
  });

  return async <Result>(work: (db: Database) => Result) => {
    let outcome: { result: Result } | { error: unknown } = { error: undefined };
    waiting.push((db) => {
      try {
        outcome = { result: db.transaction(() => work(db)) };
      } catch (error) {
        // After a fault of the disk, SQLite may have ended the whole transaction.
        if (causeOf(error)) throw error;
        outcome = { error };
      }
    });
    await commitWaiting();
    if ('error' in outcome) throw outcome.error;
    return (outcome as { result: Result }).result;
  };
}
