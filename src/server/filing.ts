// How a run gets exactly one line, wherever the process dies:
//   1. write and sync a draft of the whole file;
//   2. note in the database which runs are in the draft;
//   3. rename the draft over scores.txt;
//   4. settle: a draft that is gone was renamed, so its runs are done; one that is still there is thrown away.
// Every write begins by settling too, which is all the recovery there is.

import { access, constants, rename, rm } from 'node:fs/promises';
import { InputError } from '../core/input-error.ts';
import { missingRows, type Row, ranked } from '../core/ranking.ts';
import { MAX_FILE_BYTES, readScoreFile } from '../scorefile/read.ts';
import { writeScoreFile } from '../scorefile/write.ts';
import { backUp, isInAnotherLayout } from './backup.ts';
import type { Database } from './database.ts';
import { createSynced, followLinks, isUnchanged, statOf, syncFolderOf } from './disk.ts';
import { readSheet, type Sheet, type Snapshot } from './sheet.ts';

const TRIES = 3;
const UNFILED = 'SELECT seq, name, score FROM unfiled JOIN runs ON seq = run ORDER BY finished_at, seq';

export const hasUnfiled = (db: Database): boolean => db.all('SELECT 1 FROM unfiled LIMIT 1').length > 0;

async function settle(db: Database, draft: string): Promise<void> {
  if (await statOf(draft)) {
    db.run('UPDATE unfiled SET in_draft = 0');
    await rm(draft);
  } else if (db.all('SELECT 1 FROM unfiled WHERE in_draft LIMIT 1').length > 0) {
    await syncFolderOf(draft);
    db.run('DELETE FROM unfiled WHERE in_draft');
  }
}

function extended({ file }: Snapshot, added: readonly Row[]): Snapshot {
  const rows = ranked('lowest', [...file.rows, ...added]);
  const bytes = Buffer.from(writeScoreFile(rows, file.unread));
  if (bytes.length > MAX_FILE_BYTES) throw new InputError('It would take scores.txt past its limit of 10 MB.');
  return { bytes, file: file.unread.length > 0 ? readScoreFile(bytes) : { rows, unread: [] }, takenAt: 0 };
}

/**
 * Adds the unfiled runs to scores.txt, and those of `imported` that it lacks, whose number it returns.
 * Only one call may be under way at a time.
 */
export async function fileScores(db: Database, sheet: Sheet, imported: readonly Row[]): Promise<number> {
  const target = await followLinks(sheet.path);
  const draft = `${target}.draft`;
  for (let tries = 0; tries < TRIES; tries++) {
    await settle(db, draft);
    const before = await readSheet(sheet);
    const runs = db.all<Row & { seq: number }>(UNFILED);
    const missing = imported.length > 0 ? missingRows([...before.file.rows, ...runs], imported) : [];
    if (runs.length + missing.length === 0) return 0;

    const after = extended(before, [...runs.map(({ name, score }) => ({ name, score })), ...missing]);
    // A rename would replace a read-only file without complaint.
    if (before.stats) await access(target, constants.W_OK);
    if (isInAnotherLayout(before)) await backUp(sheet.path, before);
    await createSynced(draft, after.bytes, before.stats);
    try {
      const lastSeq = runs.reduce((last, { seq }) => Math.max(last, seq), 0);
      db.run('UPDATE unfiled SET in_draft = 1 WHERE run <= ?', lastSeq);
      if (!isUnchanged(before.stats, await statOf(target))) continue;
      await rename(draft, target);
      if (runs.length === 0) await syncFolderOf(target);
      sheet.last = after;
      return missing.length;
    } finally {
      await settle(db, draft);
    }
  }
  throw new Error('Another program keeps changing the file.');
}
