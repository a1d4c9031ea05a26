// A bot's process: lines in and out, its limits, and its end.

import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from 'node:child_process';
import { figure } from '../../bots/report.ts';
import { onExit } from './exit.ts';
import {
  answeredTwice,
  type BotFailure,
  ended,
  flooded,
  type Heard,
  notStarted,
  timedOut,
  tooSlow,
} from './failure.ts';

const MAX_LINE_CHARACTERS = 65_536;
/** Between two answers. */
const MAX_TALK_CHARACTERS = 1_000_000;
/** For a bot to finish once its input has closed. */
const PARTING_MS = 2000;
const IS_WINDOWS = process.platform === 'win32';
const ERRORS_KEPT = 20_000;

/** By default, the command's own folder and environment. */
export interface Surroundings {
  cwd?: string;
  env?: NodeJS.ProcessEnv;
}

export interface Bot {
  /** Gives the line that answers, or rejects with a BotFailure. */
  ask(question: string): Promise<string>;
  /** It fails unless it has finished, or been allowed more, so long after its start. */
  allow(seconds: number): void;
  /** Closes its input, and gives it a moment to finish. */
  finish(): Promise<void>;
  /** Ends it, and whatever it has started. */
  stop(): Promise<void>;
}

function start(
  program: string,
  args: readonly string[],
  { cwd, env: given = process.env }: Surroundings,
): ChildProcessWithoutNullStreams {
  const env = { PYTHONIOENCODING: 'utf-8', ...given, PYTHONUNBUFFERED: '1' };
  try {
    // Detached, it leads a group of processes that can be ended as one. Windows would give it a console instead.
    return spawn(program, args, { cwd, env, detached: !IS_WINDOWS });
  } catch (error) {
    throw notStarted(program, error);
  }
}

function killTree({ pid, exitCode }: ChildProcessWithoutNullStreams): void {
  if (pid === undefined) return;
  if (IS_WINDOWS) {
    if (exitCode === null) spawnSync('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    return;
  }
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // They have all ended already.
  }
}

export function startBot(
  [program = '', ...args]: readonly string[],
  seconds: number,
  show: (talk: string) => void,
  surroundings: Surroundings = {},
): Bot {
  const child = start(program, args, surroundings);
  const startedAt = performance.now();
  const heard: Heard = { unfinished: '', errors: '' };
  let waiting: { resolve(line: string): void; reject(failure: BotFailure): void } | undefined;
  let failure: BotFailure | undefined;
  let asked: string | undefined;
  /** How much of the unfinished line has been shown. */
  let shown = 0;
  let answers = 0;
  let talked = 0;
  let isParting = false;
  let isKilled = false;
  let deadline: NodeJS.Timeout | undefined;

  function kill(): void {
    if (!isKilled) killTree(child);
    isKilled = true;
  }

  function fail(cause: BotFailure): void {
    failure ??= cause;
    if (failure.code !== 'not-started') failure.question = asked;
    kill();
    waiting?.reject(failure);
  }

  function talk(text: string): void {
    if (talked > MAX_TALK_CHARACTERS) return;
    talked += text.length;
    show(text);
    if (talked > MAX_TALK_CHARACTERS) fail(flooded(`over ${figure(MAX_TALK_CHARACTERS)} characters without answering`));
  }

  const isTalk = (line: string): boolean => isParting || !line.startsWith('{');

  function showUnfinished(): void {
    if (heard.unfinished.length > shown) talk(heard.unfinished.slice(shown));
    shown = heard.unfinished.length;
  }

  function hear(line: string): void {
    if (isTalk(line)) {
      if (line.trim()) heard.talk = line;
      talk(`${line.slice(shown)}\n`);
    } else if (waiting) {
      waiting.resolve(line);
      waiting = undefined;
      heard.talk = undefined;
      talked = 0;
      answers++;
    } else fail(answeredTwice(line));
    shown = 0;
  }

  child.stdout?.setEncoding('utf8').on('data', (text: string) => {
    if (failure) return;
    const lines = (heard.unfinished + text).split('\n').map((line) => line.replace(/^\uFEFF/, ''));
    if (lines.some(({ length }) => length > MAX_LINE_CHARACTERS))
      return fail(flooded(`a line of over ${figure(MAX_LINE_CHARACTERS)} characters`));
    heard.unfinished = lines.pop() ?? '';
    for (const line of lines) if (!failure) hear(line.replace(/\r$/, ''));
    // Talk does not wait for its newline, which a crash or Ctrl-C would never bring.
    if (!failure && isTalk(heard.unfinished)) showUnfinished();
  });
  child.stderr?.setEncoding('utf8').on('data', (text: string) => {
    heard.errors = (heard.errors + text).slice(-ERRORS_KEPT);
    talk(text);
  });
  // A bot that has stopped reading is reported when it ends, or when its time is up.
  child.stdin?.on('error', () => {});

  const hasEnded = (): BotFailure | undefined => {
    const status = child.exitCode ?? child.signalCode;
    return status === null ? undefined : ended(status, answers, heard);
  };
  child.on('error', (error) => fail(notStarted(program, error)));
  // What it started would keep the pipes open.
  child.on('exit', kill);
  const closed = new Promise<void>((resolve) => child.on('close', () => resolve()));
  void closed.then(() => fail(hasEnded() as BotFailure));

  const timer = setTimeout(() => {
    // If it was this process that was delayed, the answer is waiting to be read.
    const late = waiting;
    setImmediate(() => late && late === waiting && fail(hasEnded() ?? timedOut(seconds, heard)));
  }, 1000 * seconds);
  const callOff = onExit(kill);

  const closedSoon = (): Promise<unknown> =>
    Promise.race([closed, new Promise((resolve) => setTimeout(resolve, PARTING_MS).unref())]);

  return {
    ask: (question) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(failure);
        waiting = { resolve, reject };
        asked = question;
        timer.refresh();
        child.stdin?.write(`${question}\n`);
      }),
    allow(whole) {
      clearTimeout(deadline);
      deadline = setTimeout(
        () => fail(hasEnded() ?? tooSlow()),
        Math.max(0, startedAt + 1000 * whole - performance.now()),
      );
    },
    async finish() {
      clearTimeout(deadline);
      isParting = true;
      child.stdin.end();
      await closedSoon();
    },
    async stop() {
      clearTimeout(timer);
      clearTimeout(deadline);
      kill();
      await closedSoon();
      showUnfinished();
      for (const stream of child.stdio) stream?.destroy();
      callOff();
    },
  };
}
