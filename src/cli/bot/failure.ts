// What a bot did wrong, in words that a beginner can act on.

import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { messageOf } from '../../core/problems.ts';

export type FailureCode = 'not-started' | 'ended' | 'timeout' | 'flood' | 'not-json' | 'extra-answer' | 'illegal-move';

export class BotFailure extends Error {
  readonly code: FailureCode;
  /** The lines of the exchange that failed, as far as it got. */
  question?: string;
  readonly answer?: string;
  /** The cause in one line, for a reader who has not seen the bot's talk and cannot mend it. */
  brief: string;
  /** The end of its standard error, if it ended by itself. */
  errors = '';

  constructor(code: FailureCode, sentences: readonly (string | undefined)[], answer?: string, question?: string) {
    super(sentences.filter(Boolean).join('\n'));
    this.code = code;
    this.answer = answer;
    this.question = question;
    this.brief = sentences[0] ?? '';
  }

  briefly(brief: string, errors = ''): this {
    this.errors = errors;
    this.brief = brief;
    return this;
  }
}

export const truncated = (text: string, most = 200): string =>
  text.length > most ? `${text.slice(0, most / 2)} … ${text.slice(-most / 2)}` : text;

export const INTERPRETERS = { python: process.platform === 'win32' ? 'py' : 'python3', javascript: 'node' };

/** Double quotes are the only ones that sh, cmd.exe and PowerShell all take off. */
export const quoted = (path: string): string => (/^[\p{L}\p{N}_./\\:-]+$/u.test(path) ? path : `"${path}"`);

/** What Windows' stand-in for a Python that is not installed ends with. */
const NOT_INSTALLED = 9009;

function remedyFor(program: string): string {
  if (/\s/.test(program) && !existsSync(program)) return 'Leave out the quotes around the whole command.';
  if (/\.py$/i.test(program)) return `Put Python in front of it: -- ${INTERPRETERS.python} ${quoted(program)}`;
  if (/\.[cm]?js$/i.test(program)) return `Put Node in front of it: -- node ${quoted(program)}`;
  if (/\.(bat|cmd)$/i.test(program)) return `Put the shell in front of it: -- cmd /c ${quoted(program)}`;
  if (/^py(thon3?)?$/.test(program))
    return 'Python is called python3, python or py, depending on the computer. Try the others, or install it.';
  if (!existsSync(program)) return 'Check its spelling, and that it is installed.';
  if (!/[\\/]/.test(program)) return `For a program in this folder, write ${quoted(`./${program}`)}`;
  return 'Put the program that runs it in front, or make it executable, with a #! line if it is a script.';
}

export function notStarted(program: string, error: unknown): BotFailure {
  const causes: Record<string, string> = { ENOENT: 'No such program was found.', EACCES: 'It is not executable.' };
  const cause = causes[(error as NodeJS.ErrnoException).code ?? ''] ?? messageOf(error);
  return new BotFailure('not-started', [`"${program}" could not be started. ${cause}`, remedyFor(program)]);
}

/** What the bot has printed since it was asked, which may be an answer in the wrong form. */
export interface Heard {
  talk?: string;
  unfinished: string;
  /** The end of all its standard error. */
  errors: string;
}

/** Python ends with its error. Node and Java go on to a stack, and a compiler to a count. */
export function lastError(errors: string): string {
  const lines = errors.split(/\r?\n/).filter((line) => /^\S/.test(line) && !/^(Node\.js v|[}^]$)/.test(line));
  const line =
    lines.find((text) => /\.java:\d+: error/.test(text)) ??
    lines.findLast((text) => /^[\w.]*(Error|Exception)\b/.test(text)) ??
    lines.at(-1);
  return truncated(line ?? '');
}

/** The innermost line of a trace that is in `folder`, which ends in a separator. Python puts it last, and Node and Java first. */
export function crashSite(errors: string, folder: string): string | undefined {
  const own = errors.replaceAll(pathToFileURL(folder).href, '\0').replaceAll(folder, '\0');
  const [, file, line] =
    [...own.matchAll(/File "\0([^"\n]+)", line (\d+)/g)].at(-1) ??
    /\0([^:\n]+\.[cm]?js):(\d+)/i.exec(own) ??
    /^\s+at [^/\n]+\(([^():\n]+\.java):(\d+)\)/m.exec(own) ??
    [];
  return file && `${file}, line ${line}`;
}

function aboutOutput({ talk, unfinished }: Heard): string | undefined {
  if (unfinished) return `It printed this with no newline after it, and an answer needs one: ${truncated(unfinished)}`;
  return talk && `An answer is a line that starts with {. The last line that it printed was: ${truncated(talk)}`;
}

export function ended(status: number | string, answers: number, heard: Heard): BotFailure {
  if (status === NOT_INSTALLED) return notStarted('python3', { code: 'ENOENT' });
  if (status === 0) {
    const when = answers === 0 ? 'without answering' : 'before the games were over';
    const remedy = 'It is started only once, so it must loop: read a line, print an answer, and read the next.';
    return new BotFailure('ended', [`The bot ended ${when}.`, aboutOutput(heard), remedy]).briefly(
      `The bot ended ${when}. ${lastError(heard.errors) || (aboutOutput(heard) ?? '')}`,
      heard.errors,
    );
  }
  const how = typeof status === 'number' ? `crashed, with exit status ${status}` : `was stopped by ${status}`;
  return new BotFailure('ended', [`The bot ${how}. If it printed an error, that is just above.`]).briefly(
    `The bot ${how}. ${lastError(heard.errors)}`,
    heard.errors,
  );
}

/** What the starters print for a function with no `return`. It is talk, so it is blamed only once no answer has followed. */
const NOTHING = /^(null|None|undefined)$/;

export function timedOut(seconds: number, heard: Heard): BotFailure {
  if (!heard.unfinished && NOTHING.test(heard.talk ?? ''))
    return new BotFailure('timeout', [
      `The bot printed ${heard.talk} in place of an answer, so choose returned nothing.`,
      'Every way through choose must end in a return with the move. Look for a missing return, or an if with no else.',
    ]);
  return new BotFailure('timeout', [
    `The bot did not answer within ${seconds} s.`,
    aboutOutput(heard),
    heard.talk &&
      'If that was meant as its answer, print a dictionary or object in its place, with the names that the starter uses.',
    'Look for a loop that never ends, and read one line at a time, not all of the input.',
    'Flush the output after each answer: fflush(stdout) in C, std::endl in C++, System.out.flush() in Java.',
    'If it only needs longer to think, allow that with --timeout SECONDS.',
  ]);
}

export const tooSlow = (): BotFailure =>
  new BotFailure('timeout', ['The bot was too slow to finish its games in the time that --limit allows.']);

export const flooded = (what: string): BotFailure =>
  new BotFailure('flood', [`The bot printed ${what}.`, 'Look for a print inside a loop that never ends.']);

const ONLY_ANSWERS =
  'Every line that starts with { is taken for an answer. To print anything else, put a word in front.';

export const answeredTwice = (line: string): BotFailure =>
  new BotFailure('extra-answer', ['The bot gave more than one answer to a question.', ONLY_ANSWERS], line);

export const notJson = (question: string, line: string, example: string): BotFailure =>
  new BotFailure(
    'not-json',
    [
      `The answer is not JSON, which has double quotes and is all on one line: ${example}`,
      'Print json.dumps(move) in Python, or JSON.stringify(move) in JavaScript.',
      ONLY_ANSWERS,
    ],
    line,
    question,
  ).briefly(`The answer is not JSON: ${truncated(line)}`);

export function illegalMove(question: string, line: string, why: string, example: string): BotFailure {
  const isEcho = line.replaceAll(' ', '') === question;
  return new BotFailure(
    'illegal-move',
    [why, isEcho ? ONLY_ANSWERS : `An answer looks like ${example}`],
    line,
    question,
  );
}
