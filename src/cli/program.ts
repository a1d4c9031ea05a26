import { resolve } from 'node:path';
import { Command, InvalidArgumentError } from 'commander';
import { version } from '../../package.json';
import { range } from '../core/numbers.ts';
import { messageOf } from '../core/problems.ts';
import { MAX_ENTRANTS } from '../protocol/constants.ts';
import { commandText } from '../text/en.ts';
import { printReplay, printScores } from './print.ts';

const [DEFAULT_PORT, PORTS_TRIED] = [2910, 100];

function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function parsePlayers(text: string): number {
  if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= MAX_ENTRANTS) return Number(text);
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_ENTRANTS}.`);
}

function parseHost(text: string): string {
  if (/^([\w.-]+|[\da-f.]*:[\da-f.]*:[\da-f.:]*)$/i.test(text)) return text;
  throw new InvalidArgumentError('Give an address such as 0.0.0.0, with no port.');
}

function parsePublicUrl(text: string): URL {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    throw new InvalidArgumentError('Give an address such as https://example.org/arcade/, with nothing after the path.');
  }
  if (!url.pathname.endsWith('/')) url.pathname += '/';
  // We could not tell whether the proxy had taken such a path off.
  if (/^\/(api|assets)\//.test(url.pathname))
    throw new InvalidArgumentError('The path cannot start with /api or /assets.');
  return url;
}

/** libsql is native code, and its own failure names only a missing module. */
async function requireSqlite(): Promise<void> {
  try {
    await import('libsql');
  } catch {
    const { platform, arch } = process;
    const onWindows = arch === 'arm64' ? commandText.windowsOnArm : commandText.visualCpp;
    throw new Error(
      commandText.noSqlite(platform === 'win32' ? onWindows : commandText.reinstall(`${platform} ${arch}`)),
    );
  }
}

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
    printScores(file, program.opts().data ?? '.', json),
  );

program
  .command('verify')
  .description('replay a saved run, and print its game, name and score')
  .argument('<FILE>', 'the replay file')
  .action(printReplay);

program
  .command('backup')
  .description('copy the database, scores.txt and every class, even while the server runs')
  .argument('<FILE>', 'the new database file; scores.txt goes to FILE.scores.txt, and classes to FILE.classes')
  .option('--data <DIR>', 'the data folder (default: the current folder)')
  .action(async (file: string, { data = program.opts().data ?? '.' }: { data?: string }) => {
    await requireSqlite();
    const { backUpFolder } = await import('../server/room/backup.ts');
    for (const path of await backUpFolder(resolve(data), resolve(file))) console.log(`Wrote ${path}`);
  });

program
  .command('rehearse')
  .description("fill a room's matches with simulated players, until Ctrl-C")
  .argument('<HOST_LINK>', "the link to the host's page, of the open room or of a class")
  .option('--players <N>', 'how many (default: 30)', parsePlayers)
  .action(async (link: string, { players = 30 }: { players?: number }) =>
    (await import('./rehearse.ts')).rehearse(link, players),
  );

export async function runProgram(command: URL): Promise<void> {
  program.action(async ({ port, host, publicUrl, data = '.', open }) => {
    await requireSqlite();
    const { serve } = await import('./serve.ts');
    const ports = port === undefined ? range(PORTS_TRIED).map((step) => DEFAULT_PORT + step) : [port];
    await serve(command, { ports, host, publicUrl, data, open });
  });
  // `study-break scores | head` closes the pipe early, and a terminal can be closed. Neither is an error.
  for (const output of [process.stdout, process.stderr]) {
    output.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE' && error.code !== 'EIO') throw error;
    });
  }

  try {
    await program.parseAsync();
  } catch (error) {
    console.error(`error: ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
