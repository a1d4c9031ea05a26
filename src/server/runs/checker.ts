// Replaying is most of the work of taking a run. On a thread of its own it goes on while the main one waits for the
// disk, and a long replay holds up nobody's board.

import { parentPort, Worker } from 'node:worker_threads';
import type { Submission } from '../../core/api.ts';
import { InputError, messageOf } from '../../core/input-error.ts';
import { type CheckedRun, checkSubmission } from './submission.ts';

export type Check = (sent: Submission, now: number) => CheckedRun | Promise<CheckedRun>;

type Verdict = { run: CheckedRun } | { cause: string; isInputError: boolean };

interface Waiter {
  resolve(run: CheckedRun): void;
  reject(error: unknown): void;
}

const YOUNG_MEGABYTES = 4;

function verdictOn(sent: Submission, now: number): Verdict {
  try {
    return { run: checkSubmission(sent, now) };
  } catch (error) {
    return { cause: messageOf(error), isInputError: error instanceof InputError };
  }
}

export function answerChecks(): void {
  parentPort?.on('message', ([sent, now]: Parameters<Check>) => parentPort?.postMessage(verdictOn(sent, now)));
}

/** `entry` is a module that calls `answerChecks`. The thread starts with the first run, and again if it dies. */
export function checkOnThread(entry: URL): Check {
  const waiters: Waiter[] = [];
  let thread: Worker | undefined;

  function start(): Worker {
    const started = new Worker(entry, { resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES } });
    started.on('message', (verdict: Verdict) => {
      const waiter = waiters.shift();
      if ('run' in verdict) waiter?.resolve(verdict.run);
      else waiter?.reject(new (verdict.isInputError ? InputError : Error)(verdict.cause));
    });
    started.on('error', (error) => {
      thread = undefined;
      for (const waiter of waiters.splice(0)) waiter.reject(error);
    });
    started.unref();
    return started;
  }

  // Only the known fields go over: anything else in a body could be nested too deep to copy.
  return ({ name, replay, speed, origin, day, finishedAt }, now) =>
    new Promise((resolve, reject) => {
      thread ??= start();
      thread.postMessage([{ name, replay, speed, origin, day, finishedAt }, now]);
      waiters.push({ resolve, reject });
    });
}
