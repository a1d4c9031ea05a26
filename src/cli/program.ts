import { resolve } from 'node:path';
import { Command } from 'commander';
import { version } from '../../package.json';
import { messageOf } from '../core/input-error.ts';
import { DEFAULT_PORT, parseHost, parsePort, parsePublicUrl, type ServeOptions } from './options.ts';
import { printScores } from './scores.ts';

const program = new Command('study-break')
  .description('Serve the Study Break arcade on this computer and open it in the browser.')
  .version(version)
  .enablePositionalOptions()
  .option('--port <N>', `the port; 0 picks a free one (default: ${DEFAULT_PORT}, or the next free one)`, parsePort)
  .option('--host <ADDRESS>', 'the address to listen on; 0.0.0.0 lets the room join (default: 127.0.0.1)', parseHost)
  .option('--public-url <URL>', 'where players find the arcade, when it is behind a reverse proxy', parsePublicUrl)
  .option('--data <DIR>', 'the folder for scores.txt and study-break.db (default: the current folder)')
  .option('--no-open', 'do not open the browser');

program
  .command('scores')
  .description('print the Gold Hunt scores, fewest clicks first')
  .argument('[FILE]', 'the score file (default: scores.txt in the data folder)')
  .option('--json', 'print an array of {name, score}')
  .action((file: string | undefined, { json }: { json?: boolean }) =>
    printScores({ file, json, data: program.opts<ServeOptions>().data }),
  );

program
  .command('verify')
  .description('replay a saved run, and print its game, name and score')
  .argument('<FILE>', 'the replay file')
  .action(async (file: string) => {
    const { printVerdict } = await import('./verify.ts');
    await printVerdict(file);
  });

program
  .command('backup')
  .description('copy the database and scores.txt, even while the server runs')
  .argument('<FILE>', 'the new database file; scores.txt goes to FILE.scores.txt')
  .option('--data <DIR>', 'the data folder (default: the current folder)')
  .action(async (file: string, { data = program.opts<ServeOptions>().data ?? '.' }: { data?: string }) => {
    const { copyData } = await import('../server/db/copy.ts');
    for (const path of await copyData(resolve(data), resolve(file))) console.log(`Wrote ${path}`);
  });

export async function runProgram(command: URL): Promise<void> {
  program.action(async (options: ServeOptions) => {
    const { serve } = await import('./serve.ts');
    await serve(command, options);
  });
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
}
