// How each edit reaches scores.txt exactly once, wherever the process dies:
//   1. write and sync a draft of the whole file;
//   2. note in the database which edits are in the draft;
//   3. rename the draft over scores.txt;
//   4. settle: a draft that is gone was renamed, so its edits are done; one that is still there is thrown away.
// Every write begins by settling too, which is all the recovery there is.

import { access, constants, rename, rm } from 'node:fs/promises';
import { InputError } from '../../core/input-error.ts';
import type { Row } from '../../core/ranking.ts';
import { MAX_FILE_BYTES, readScoreFile } from '../../scorefile/read.ts';
import { writeScoreFile } from '../../scorefile/write.ts';
import type { Database } from '../db/database.ts';
import { backUp, isInAnotherLayout } from './backup.ts';
import { createSynced, followLinks, isUnchanged, statOf, syncFolderOf } from './disk.ts';
import { type Edit, edited, owedEdits } from './edits.ts';
import { readSheet, type Sheet, type Snapshot } from './sheet.ts';

const TRIES = 3;

const draftOf = (target: string): string => `${target}.draft`;

async function settle(db: Database, draft: string): Promise<void> {
  if (await statOf(draft)) {
    db.run('UPDATE unfiled SET in_draft = 0');
    await rm(draft);
  } else if (db.first('SELECT 1 FROM unfiled WHERE in_draft')) {
    await syncFolderOf(draft);
    db.run('DELETE FROM unfiled WHERE in_draft');
  }
}

function rewritten({ file }: Snapshot, rows: Row[]): Snapshot {
  const bytes = Buffer.from(writeScoreFile(rows, file.unread));
  if (bytes.length > MAX_FILE_BYTES) throw new InputError('It would take scores.txt past its limit of 10 MB.');
  return {
    bytes,
    file: file.unread.length > 0 ? readScoreFile(bytes) : { rows, unread: [] },
    takenAt: 0,
    isOurs: true,
  };
}

/** The rows that the file holds once the edits owed to it are made. Not to be called during `fileScores`. */
export async function settledRows(db: Database, sheet: Sheet): Promise<Row[]> {
  await settle(db, draftOf(await followLinks(sheet.path)));
  const { file } = await readSheet(sheet);
  return edited(file.rows, owedEdits(db).batches);
}

/**
 * Makes the edits that scores.txt is owed, then adds the rows that `lacking` picks, whose number it returns.
 * Only one call may be under way at a time.
 */
export async function fileScores(db: Database, sheet: Sheet, lacking?: (rows: Row[]) => Row[]): Promise<number> {
  const target = await followLinks(sheet.path);
  const draft = draftOf(target);
  for (let tries = 0; tries < TRIES; tries++) {
    await settle(db, draft);
    const before = await readSheet(sheet);
    const { batches, lastSeq } = owedEdits(db);
    const rows = edited(before.file.rows, batches);
    const missing = (lacking?.(rows) ?? []).map(({ name, score }): Edit => ({ to: name, score }));
    if (batches.length + missing.length === 0) return 0;

    const after = rewritten(before, missing.length > 0 ? edited(rows, [missing]) : rows);
    // A rename would replace a read-only file without complaint.
    if (before.stats) await access(target, constants.W_OK);
    if (!before.isOurs && isInAnotherLayout(before)) await backUp(sheet.path, before);
    await createSynced(draft, after.bytes, before.stats);
    try {
      db.run('UPDATE unfiled SET in_draft = 1 WHERE seq <= ?', lastSeq);
      if (!isUnchanged(before.stats, await statOf(target))) continue;
      await rename(draft, target);
      if (batches.length === 0) await syncFolderOf(target);
      sheet.last = after;
      return missing.length;
    } finally {
      await settle(db, draft);
    }
  }
  throw new Error('Another program keeps changing the file.');
}
