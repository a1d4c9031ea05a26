import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { InputError, messageOf } from '../core/input-error.ts';
import { codeOf } from '../server/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
};

/** Stops one byte past the limit, so that `parse` refuses a huge file or an endless pipe at once. */
export async function readLimited<Result>(
  path: string,
  limit: number,
  parse: (bytes: Uint8Array) => Result,
): Promise<Result> {
  try {
    return parse(await buffer(createReadStream(path, { end: limit })));
  } catch (error) {
    throw new InputError(`${path}: ${CAUSES[codeOf(error)] ?? messageOf(error)}`);
  }
}
