// The server's rows of the benchmark, whose method is in docs/figures.md. Each runs against the built command on
// loopback. Storing takes turns with its baseline, and the median of the turns' ratios decides. Reading has a player for
// every four runs, and Gold Hunt's third of them is in scores.txt.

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
