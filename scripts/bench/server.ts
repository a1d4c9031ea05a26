// The server's rows of the benchmark. Each runs against the built command on loopback, beside its baseline.
//
// Storing: equal numbers of runs of the three games by regular simulated players, posted over 40 connections. The
//   baseline is Fastify making one synced SQLite insert of the same body for each request. The two take turns, and the
//   median of the turns' ratios decides.
// Reading: the all-time, week's and day's boards of the three games, each with the rank of a player picked at random,
//   one request at a time. There is a player for every four runs, and Gold Hunt's third of them is in scores.txt.
//   Memory is the peak resident size of the larger server, start-up included.
// The score file: reading its bytes and writing its text again, in this process; the fastest of several turns.

import { pathToFileURL } from 'node:url';
import { buildCommand, removeCommand } from '../survive/command.ts';
import type { Result } from './result.ts';
import { benchReading } from './server/reading.ts';
import { benchScoreFile } from './server/score-file.ts';
import { benchStoring } from './server/storing.ts';

export async function benchServer(): Promise<Result[]> {
  const command = await buildCommand();
  try {
    return [await benchStoring(command), await benchReading(command), benchScoreFile()];
  } finally {
    removeCommand(command);
  }
}

if (import.meta.url === pathToFileURL(process.argv[1] ?? '').href) console.log(await benchServer());
