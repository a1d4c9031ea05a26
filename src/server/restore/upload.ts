// Saves the files of a form as they come, so that memory never holds one.

import { createReadStream } from 'node:fs';
import { stat, writeFile } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { Busboy, type BusboyHeaders, type BusboyInstance } from '@fastify/busboy';
import { MAX_BACKUP_BYTES } from '../../protocol/constants.ts';
import { Refused, requestProblem } from '../errors.ts';
import type { Source } from './unpacking.ts';
import { MAX_FILES, withZip } from './zip.ts';

const tooLarge = (): Refused => new Refused(413, requestProblem('too-large-mb', MAX_BACKUP_BYTES / 2 ** 20));
const broken = (): Refused => new Refused(400, requestProblem('backup-broken'));

function parserFor({ headers }: IncomingMessage): BusboyInstance {
  try {
    return new Busboy({
      headers: headers as BusboyHeaders,
      preservePath: true,
      limits: { fields: 0, files: MAX_FILES },
    });
  } catch {
    throw new Refused(415, requestProblem('wrong-type', 'multipart/form-data'));
  }
}

/** Where each file now is, by the path that its sender gave. That path never names anything on this disk. */
async function receive(request: IncomingMessage, folder: string): Promise<Map<string, string>> {
  if (Number(request.headers['content-length']) > MAX_BACKUP_BYTES) throw tooLarge();
  if (request.destroyed) throw broken();
  const parser = parserFor(request);
  const saved = new Map<string, string>();
  const parts: Readable[] = [];
  let writing: Promise<unknown> = Promise.resolve();
  let bytes = 0;
  try {
    await new Promise((resolve, reject) => {
      parser.on('file', (_field, part, name) => {
        const path = join(folder, `sent-${parts.push(part)}`);
        saved.set(name ?? '', path);
        part.on('error', () => reject(broken()));
        writing = writing.then(() => writeFile(path, part)).catch(reject);
      });
      parser.on('filesLimit', () => reject(new Refused(400, requestProblem('backup-too-many', MAX_FILES))));
      parser.on('error', () => reject(broken())).on('finish', () => writing.then(resolve));
      request.on('error', () => reject(broken())).pipe(parser);
      request.on('data', ({ length }: Buffer) => {
        bytes += length;
        if (bytes > MAX_BACKUP_BYTES) reject(tooLarge());
      });
    });
    return saved;
  } finally {
    // A browser reads no answer until it has sent everything.
    request.unpipe(parser).resume();
    for (const part of parts) part.destroy();
    await writing;
  }
}

/** A form has one zip, or the files of a folder, each named by its path. */
export async function withUpload<Result>(
  request: IncomingMessage,
  folder: string,
  work: (sources: Map<string, Source>) => Promise<Result>,
): Promise<Result> {
  const saved = await receive(request, folder);
  const [[firstName, firstPath] = ['', '']] = saved;
  if (saved.size === 1 && !firstName.includes('/')) return withZip(firstPath, work);
  const sources = new Map<string, Source>();
  for (const [name, path] of saved)
    sources.set(name, { size: (await stat(path)).size, content: () => createReadStream(path) });
  return work(sources);
}
