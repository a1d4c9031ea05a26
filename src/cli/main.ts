#!/usr/bin/env node
import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../core/input-error.ts';
import { DEFAULT_PORT, type ServeOptions } from './options.ts';
import { printScores } from './scores.ts';

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

const program = new Command('study-break')
  .description('Serve the Study Break arcade on this computer and open it in the browser.')
  .version(version)
  .enablePositionalOptions()
  .option('--port <N>', `the port; 0 picks a free one (default: ${DEFAULT_PORT}, or the next free one)`, parsePort)
  .option('--data <DIR>', 'the folder for scores.txt and study-break.db (default: the current folder)')
  .option('--no-open', 'do not open the browser')
  .action(async (options: ServeOptions) => {
    const { serve } = await import('./serve.ts');
    await serve(fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url)), options);
  });

program
  .command('scores')
  .description('print the Gold Hunt scores, fewest clicks first')
  .argument('[FILE]', 'the score file (default: scores.txt in the data folder)')
  .option('--json', 'print an array of {name, score}')
  .action((file: string | undefined, { json }: { json?: boolean }) =>
    printScores({ file, json, data: program.opts<ServeOptions>().data }),
  );

// `study-break scores | head` closes the pipe early, and that is no error.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  console.error(`error: ${messageOf(error)}`);
  process.exitCode = 1;
}
