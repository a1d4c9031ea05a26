import * as v from 'valibot';
import { InputError, messageOf, type Problem, problemsFrom } from '../core/problems.ts';
import { namingProblems } from '../text/en/files.ts';
import { matchProblems } from '../text/en/match.ts';
import { requestProblems, storageCauses, storageProblems } from '../text/en/server.ts';

export const requestProblem = problemsFrom({ ...requestProblems, ...matchProblems, ...namingProblems });
const storageProblem = problemsFrom(storageProblems);

export type Outcome = keyof typeof storageProblems;
type Cause = keyof typeof storageCauses;

/** A request is turned down with this status. Only after a 429 or a 5xx is it worth sending again. */
export class Refused extends Error {
  readonly statusCode: number;
  readonly problem: Problem;

  constructor(statusCode: number, problem: Problem) {
    super(problem.text);
    this.statusCode = statusCode;
    this.problem = problem;
  }
}

/** A fault of the data folder that we find ourselves. The system's own faults have a `code` too. */
export class StorageError extends Error {
  readonly code: Cause;

  constructor(code: Cause) {
    super(storageCauses[code]);
    this.code = code;
  }
}

export function codeOf(error: unknown): string {
  const { code, sqliteCodeName }: { code?: unknown; sqliteCodeName?: string } = Object(error);
  return String(sqliteCodeName ?? code ?? '');
}

const CAUSES: readonly [RegExp, Cause][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)/, 'disk-full'],
  [/^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/, 'read-only'],
  [/^EBUSY/, 'in-use'],
  [/^SQLITE_BUSY/, 'database-in-use'],
  [/^EISDIR/, 'folder-in-the-way'],
  [/^(ENOENT|ENOTDIR)/, 'folder-missing'],
  [/^(SQLITE_NOTADB|SQLITE_CORRUPT)/, 'database-damaged'],
  [/^(EMFILE|ENFILE)/, 'too-many-files'],
  [/^(EIO|SQLITE_IOERR)/, 'disk-failing'],
];

export function causeOf(error: unknown): Cause | undefined {
  if (error instanceof StorageError) return error.code;
  const cause = CAUSES.find(([code]) => code.test(codeOf(error)))?.[1];
  // Windows says "not permitted" of a rename over a file that is open elsewhere.
  const isRename = process.platform === 'win32' && (error as NodeJS.ErrnoException | undefined)?.syscall === 'rename';
  return cause === 'read-only' && isRename ? 'in-use' : cause;
}

/** What did not happen, followed by why. */
export const problemOf = (outcome: Outcome, error: unknown): Problem =>
  storageProblem(outcome, error instanceof InputError ? error.problem.code : (causeOf(error) ?? messageOf(error)));

export const isRefusal = (error: unknown): error is Refused | InputError =>
  error instanceof Refused || error instanceof InputError;

/** Turns a failure of `work` into a 503. */
export async function explained<Result>(outcome: Outcome, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refused ? error : new Refused(503, problemOf(outcome, error));
  }
}

export function fieldProblem(issue: v.BaseIssue<unknown>): Problem {
  const field = v.getDotPath(issue) ?? 'body';
  const expected = issue.expected ?? issue.type;
  return issue.input === undefined
    ? requestProblem('field-missing', field)
    : requestProblem('field-wrong', field, expected);
}
