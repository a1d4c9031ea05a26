// The database and scores.txt as of one moment, in memory: a full disk is when a backup is wanted most.

import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/problems.ts';
import { MAX_SCORE_FILE_BYTES } from '../../protocol/constants.ts';
import { type Connection, connect, type Database, whenFree } from '../db/database.ts';
import { bytesForBackup, copyInMemory, DATABASE_FILE, refuseDamaged } from '../db/file.ts';
import { prepareToRead } from '../db/folder.ts';
import { followLinks } from '../disk.ts';
import { StorageError } from '../errors.ts';
import { bytesOf, readContents } from './contents.ts';
import { hasPending, withPending } from './edits.ts';
import { draftOf, SCORES_FILE } from './file.ts';

interface Moment {
  copy: Connection;
  /** Absent if there is no such file, and null if it cannot be read. */
  scores?: Buffer | null;
  /** The edits that are noted as in the draft have reached `scores`. */
  isRenamed: boolean;
}

function readScores(path: string): Moment['scores'] {
  try {
    return existsSync(path) ? readFileSync(path) : undefined;
  } catch {
    return null;
  }
}

/** It never yields, and while it reads no other program can write to the database. */
function momentOf(path: string, scoresPath: string): Moment {
  prepareToRead(path);
  if (statSync(path).size === 0) throw new StorageError('database-damaged');
  const live = connect(path, { timeout: 0 });
  try {
    live.exec('BEGIN; SELECT 1 FROM sqlite_schema');
    for (;;) {
      const hadDraft = existsSync(draftOf(scoresPath));
      const scores = readScores(scoresPath);
      if (hadDraft === existsSync(draftOf(scoresPath)))
        return { copy: copyInMemory(live), scores, isRenamed: !hadDraft };
    }
  } finally {
    live.close();
  }
}

/** Makes the copy's pending edits in the copy of scores.txt, so that each of the two is whole by itself. */
async function caughtUp(copy: Database, scores: Buffer | undefined): Promise<Buffer | undefined> {
  if (!hasPending(copy)) return scores;
  try {
    const { rows, unread } = await readContents(scores ?? Buffer.alloc(0));
    const bytes = await bytesOf({ rows: (await withPending(copy, rows)).rows, unread });
    if (bytes.length > MAX_SCORE_FILE_BYTES) return scores;
    copy.run('DELETE FROM pending');
    return bytes;
  } catch (error) {
    // A file that cannot be read is copied as it is.
    if (error instanceof InputError) return scores;
    throw error;
  }
}

/** A server may be running on the folder, in this process or another. `unstored` writes what it has only in memory. */
export async function copyBoth(
  folder: string,
  unstored?: (db: Database) => void,
): Promise<{ database: Buffer; scores?: Buffer }> {
  const scoresPath = await followLinks(join(folder, SCORES_FILE)).catch(() => join(folder, SCORES_FILE));
  const { copy, scores, isRenamed } = await whenFree(() => momentOf(join(folder, DATABASE_FILE), scoresPath));
  try {
    refuseDamaged(copy, Infinity);
    // A backup is not migrated, so that the version which made the data can still open it.
    const isVersion1 = copy.value('PRAGMA user_version') === 1;
    const table = isVersion1 ? 'unfiled' : 'pending';
    copy.exec('PRAGMA secure_delete = ON');
    copy.exec(`${isRenamed ? `DELETE FROM ${table}` : `UPDATE ${table} SET in_draft = 0`} WHERE in_draft`);
    // They hold IP addresses, which would never lapse in a backup.
    if (copy.first("SELECT 1 FROM sqlite_schema WHERE name = 'requests'")) copy.run('DELETE FROM requests');
    if (unstored) copy.transaction(() => unstored(copy));
    const lines = isVersion1 || scores === null ? scores : await caughtUp(copy, scores);
    return { database: bytesForBackup(copy), scores: lines ?? undefined };
  } finally {
    copy.close();
  }
}
