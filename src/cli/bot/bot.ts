// study-break bot

import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { BotMode, Language } from '../../bots/exchange.ts';
import { counted, figure, type Report } from '../../bots/report.ts';
import { starterFor } from '../../bots/starters.ts';
import { messageOf } from '../../core/problems.ts';
import type { Run } from '../../core/run.ts';
import { botModeFor, titleOf } from '../../games/server.ts';
import { BOT_REPLAY } from '../../protocol/constants.ts';
import { courseFor } from './course.ts';
import { BotFailure, INTERPRETERS, quoted, truncated } from './failure.ts';
import { nameIn, replayFileOf, replayName } from './name.ts';
import { playGames } from './play.ts';
import { showProgress } from './progress.ts';

export interface BotOptions {
  starter?: Language;
  seed?: number;
  games?: number;
  timeout: number;
  json?: boolean;
  name?: string;
  save?: string;
  watch?: boolean;
  open: boolean;
}

const LONGEST_SHOWN = 2000;

function save(folder: string, name: string, runs: readonly Run[]): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const run of runs) writeFileSync(join(folder, `${run.rules.id}-${run.seed}.json`), replayFileOf(name, run));
  } catch (error) {
    throw new Error(`The replays cannot be saved in ${folder}. ${messageOf(error)}`);
  }
}

function printFailure(
  { code, message, question, answer }: BotFailure,
  mode: string,
  game: string,
  json?: boolean,
): void {
  const lines = [`error: ${message}`];
  if (question) {
    const answered = answer ? truncated(answer, LONGEST_SHOWN) : '(none)';
    lines.push('', game, `Question: ${truncated(question, LONGEST_SHOWN)}`, `Answer:   ${answered}`);
  }
  console.error(lines.join('\n'));
  const error = { code, message, question: question ? JSON.parse(question) : null, answer: answer ?? null };
  if (json) console.log(JSON.stringify({ mode, error }));
  process.exitCode = 1;
}

/** Undefined if the bot failed, which has then been reported. */
async function assess(mode: BotMode, command: string[], options: BotOptions): Promise<[Report, Run[]] | undefined> {
  const { seeds, report } = courseFor(mode, options);
  let doing = 'Playing';
  let seed = 0;
  const game = (): string => `game ${seeds.indexOf(seed) + 1} of ${figure(seeds.length)}`;
  const progress = showProgress(() => `${doing} ${game()}…`);
  const onGame = (run: Run): void => {
    seed = Number(run.seed);
  };
  try {
    const runs = await playGames({ mode, command, seeds, seconds: options.timeout, onTalk: progress.talk, onGame });
    doing = 'Simulated players are on';
    const made = await report(runs, (run) => setImmediate(onGame(run)));
    return [made, runs];
  } catch (error) {
    if (!(error instanceof BotFailure)) throw error;
    progress.stop();
    printFailure(error, mode.rules.id, `In ${game()}, with seed ${seed}:`, options.json);
    return undefined;
  } finally {
    progress.stop();
  }
}

const STARTER_FILES = { python: 'mine.py', javascript: 'mine.js' };

const commandLine = (self: string, id: string, language: Language, file = STARTER_FILES[language]): string =>
  `${self} bot ${id} -- ${INTERPRETERS[language]} ${quoted(file)}`;

/** It can write the file itself, since `>` in Windows PowerShell saves UTF-16, which neither language can run. */
function giveStarter(self: string, mode: BotMode, language: Language, file?: string): void {
  const run = commandLine(self, mode.rules.id, language, file);
  const starter = starterFor(mode, language, titleOf(mode.rules.id), run);
  if (file && existsSync(file)) throw new Error(`${file} already exists. Give --save the name of a new file.`);
  if (file) writeFileSync(file, `${starter}\n`);
  console.log(file ? `Wrote ${file}. Run it with:\n  ${run}` : starter);
}

export async function runBot(
  edition: { command: URL; called(): string },
  id: string,
  command: string[],
  options: BotOptions,
): Promise<void> {
  const mode = botModeFor(id);
  const self = edition.called();
  if (options.starter) {
    if (command.length > 0) throw new Error('--starter only makes a bot. Leave it out to run one.');
    return giveStarter(self, mode, options.starter, options.save);
  }
  if (!command[0]) {
    const steps = [`${self} bot ${id} --starter python --save mine.py`, commandLine(self, id, 'python')];
    throw new Error(`Give the command that runs your bot, after --. To begin:\n  ${steps.join('\n  ')}`);
  }
  const name = replayName(options.name ?? nameIn(command));
  // A folder that cannot be made should not cost a long run.
  if (options.save) save(options.save, name, []);
  const [report, runs = []] = (await assess(mode, command, options)) ?? [];
  if (!report) return;

  const { version, best } = mode.rules;
  if (options.json) console.log(JSON.stringify({ mode: id, version, best, ...report.data }));
  else
    console.log(
      `${titleOf(id)}\n\n${report.text}${options.watch ? '' : '\nTo see that game, put --watch before the --.'}`,
    );
  if (options.save) {
    save(options.save, name, runs);
    console.error(`Saved ${counted(runs.length, 'replay')} in ${options.save}. The arcade's Progress page opens them.`);
  }
  if (options.watch)
    await (await import('./watch.ts')).watch(
      edition.command,
      { [BOT_REPLAY]: replayFileOf(name, report.worst) },
      options.open,
    );
}
