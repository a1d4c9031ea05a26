#!/usr/bin/env node
import { isMainThread } from 'node:worker_threads';

// The server runs this same file on a second thread, to check replays.
if (isMainThread) await (await import('./program.ts')).runProgram(new URL(import.meta.url));
else (await import('../server/room/thread.ts')).answerJobs();
