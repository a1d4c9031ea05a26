import { messageOf } from '../core/input-error.ts';

/** The request is well formed, and is turned down with this status. The message is fit to show to a player. */
export class Refused extends Error {
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}

/** The data folder is not ours to use, so a server must not start on it. */
export class ForeignFolder extends Error {}

/** The request may be fine, but the disk cannot serve it now. The message is fit to show to a player. */
export class StorageError extends Error {}

export const codeOf = (error: unknown): string => (error instanceof Error && 'code' in error ? String(error.code) : '');

const CAUSES: readonly [RegExp, string][] = [
  [/^(ENOSPC|EDQUOT|EFBIG|SQLITE_FULL)/, 'The disk is full.'],
  [
    /^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/,
    'The data folder, or a file in it, is read-only or barred.',
  ],
  [/^(EBUSY|SQLITE_BUSY)/, 'Another program is using the file.'],
  [/^EISDIR/, 'There is a folder where the file should be.'],
  [/^(ENOENT|ENOTDIR)/, 'Its folder is missing.'],
  [/^(SQLITE_NOTADB|SQLITE_CORRUPT)/, 'The database is damaged.'],
  [/^(EIO|SQLITE_IOERR)/, 'The disk is full or failing.'],
];

export const causeOf = (error: unknown): string =>
  CAUSES.find(([code]) => code.test(codeOf(error)))?.[1] ?? messageOf(error);

/** Turns a failure of `work` into what did not happen, followed by why. */
export async function explained<Result>(outcome: string, work: () => Result | Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refused) throw error;
    throw new StorageError(`${outcome} ${causeOf(error)}`, { cause: error });
  }
}
