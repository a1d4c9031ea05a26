// What is the whole server's, and no room's: the secret in the host's link, and whether others may join. No backup
// holds it, so a restore can neither lock the host out nor open the server up.

import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Problem } from '../core/problems.ts';
import { replaceSynced } from './disk.ts';
import { codeOf, problemOf, requestProblem } from './errors.ts';
import { newSecret } from './fingerprint.ts';
import { createQueue } from './queues.ts';

export const HOST_FILE = 'study-break-host.json';
const VERSION = 1;
const OWNER_ONLY = 0o600;

const Newer = v.object({ version: v.pipe(v.number(), v.minValue(VERSION + 1)) });
const Stored = v.object({
  version: v.literal(VERSION),
  secret: v.pipe(v.string(), v.regex(/^[\w-]{20,200}$/)),
  othersMayJoin: v.boolean(),
});
type Facts = Omit<v.InferOutput<typeof Stored>, 'version'>;

export interface HostFile {
  facts(): Facts;
  /** It holds at once, even if it cannot be written. That is then among the troubles. */
  change(changed: Partial<Facts>): Promise<void>;
  /** Writes whatever the file lacks. It never fails. */
  keep(): Promise<void>;
  troubles(): Problem[];
}

interface Found {
  facts?: Facts;
  isDamaged?: boolean;
  /** Why it must be left as it is. */
  barredBy?: unknown;
}

function read(path: string): Found {
  let text: string;
  try {
    text = readFileSync(path, 'utf8');
  } catch (error) {
    return codeOf(error) === 'ENOENT' ? {} : { barredBy: error };
  }
  try {
    // Notepad may have put a byte order mark in front.
    const data: unknown = JSON.parse(text.trim());
    if (v.is(Newer, data)) return { barredBy: 'class-newer' };
    const { secret, othersMayJoin } = v.parse(Stored, data);
    return { facts: { secret, othersMayJoin } };
  } catch {
    return { isDamaged: true };
  }
}

/** Without a sound file, the link has the `fresh` secret and nobody else may join. */
export function openHostFile(folder: string, fresh = newSecret()): HostFile {
  const path = join(folder, HOST_FILE);
  const found = read(path);
  const writes = createQueue();
  let facts = found.facts ?? { secret: fresh, othersMayJoin: false };
  let stored = found.facts;
  let failure = found.barredBy;
  let isDamageNews = found.isDamaged;

  try {
    // A copy of the folder may have lost the mode.
    if (stored) chmodSync(path, OWNER_ONLY);
  } catch {
    // Some disks have no modes.
  }

  async function write(): Promise<void> {
    const wanted = facts;
    if (wanted === stored || found.barredBy) return;
    try {
      await replaceSynced(
        path,
        Buffer.from(`${JSON.stringify({ version: VERSION, ...wanted }, null, 2)}\n`),
        OWNER_ONLY,
      );
      stored = wanted;
      failure = undefined;
    } catch (error) {
      failure = error;
    }
  }

  return {
    facts: () => facts,
    keep: () => writes(write),
    change(changed) {
      facts = { ...facts, ...changed };
      isDamageNews = false;
      return writes(write);
    },
    troubles: () => [
      ...(isDamageNews ? [requestProblem('host-file-damaged')] : []),
      ...(failure ? [problemOf('host-file-not-stored', failure)] : []),
    ],
  };
}

/** For another process, such as one that shows a server that is running already. */
export const readHostSecret = (folder: string): string | undefined => read(join(folder, HOST_FILE)).facts?.secret;
