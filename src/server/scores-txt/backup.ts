import { existsSync, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../../core/problems.ts';
import { MAX_FILE_BYTES } from '../../scorefile/read.ts';
import { connect, type Database } from '../db/database.ts';
import { copyDatabase, DATABASE_FILE, refuseNewer } from '../db/file.ts';
import { createSynced, followLinks, refuseExisting, syncFolderOf, unlessMissing } from '../disk.ts';
import { explained, StorageError } from '../errors.ts';
import { bytesOf, readContents } from './contents.ts';
import { hasPending, withPending } from './edits.ts';
import { draftOf, SCORES_FILE } from './file.ts';

/** Also says whether the edits that are noted as in the draft have reached these bytes. */
async function readScores(path: string): Promise<{ scores?: Buffer; isRenamed: boolean }> {
  const draft = draftOf(await followLinks(path));
  for (;;) {
    const [hadDraft, scores] = [existsSync(draft), await unlessMissing(readFile(path))];
    if (hadDraft === existsSync(draft)) return { scores, isRenamed: !hadDraft };
  }
}

/** Makes the copy's pending edits in the copy of scores.txt, so that each of the two is whole by itself. */
async function caughtUp(copy: string, scores: Buffer | undefined): Promise<Buffer | undefined> {
  const db = connect(copy);
  try {
    if (!hasPending(db)) return scores;
    const { rows, unread } = await readContents(scores ?? Buffer.alloc(0));
    const bytes = await bytesOf({ rows: (await withPending(db, rows)).rows, unread });
    if (bytes.length > MAX_FILE_BYTES) return scores;
    db.run('DELETE FROM pending');
    return bytes;
  } catch (error) {
    // A file that cannot be read is copied as it is.
    if (error instanceof InputError) return scores;
    throw error;
  } finally {
    db.close();
  }
}

/** Copies the database to `copy` and scores.txt beside it, while nobody writes to them. Returns what it made. */
export async function copyBoth(live: Database, folder: string, copy: string): Promise<string[]> {
  const [scoresCopy, isReleased] = [`${copy}.${SCORES_FILE}`, live.value('PRAGMA user_version') === 1];
  const table = isReleased ? 'unfiled' : 'pending';
  const { scores, isRenamed } = await readScores(join(folder, SCORES_FILE));
  copyDatabase(live, copy, isRenamed ? `DELETE FROM ${table} WHERE in_draft` : `UPDATE ${table} SET in_draft = 0`);
  const lines = isReleased ? scores : await caughtUp(copy, scores);
  if (lines) await createSynced(scoresCopy, lines, undefined);
  await syncFolderOf(copy);
  return lines ? [copy, scoresCopy] : [copy];
}

/** The same from another process, while a server may be running. */
export async function copyData(folder: string, copy: string): Promise<string[]> {
  const path = join(folder, DATABASE_FILE);
  if (!existsSync(path)) throw new Error(`There is no ${DATABASE_FILE} in ${folder}.`);
  refuseExisting(copy, `${copy}.${SCORES_FILE}`);

  return explained('backup-not-made', async () => {
    refuseNewer(path);
    if (statSync(path).size === 0) throw new StorageError('database-damaged');
    const [live, lock] = [connect(path), connect(path)];
    try {
      // While nobody can write to the database, the two copies are of one moment.
      lock.exec('BEGIN IMMEDIATE');
      return await copyBoth(live, folder, copy);
    } finally {
      for (const db of [lock, live]) db.close();
    }
  });
}
