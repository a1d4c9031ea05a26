import { existsSync } from 'node:fs';
import { open, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { InputError } from '../../core/input-error.ts';
import { explained } from '../errors.ts';
import { createSynced, syncFolderOf, unlessMissing } from '../sheet/disk.ts';
import { SHEET_FILE } from '../sheet/sheet.ts';
import { BUSY_MILLISECONDS, DATABASE_FILE, refuseNewer } from './database.ts';

/** Returns scores.txt, and leaves the copy owing it only those edits that it surely lacks. */
async function copyDatabase(folder: string, draft: string): Promise<Buffer | undefined> {
  const live = new Sqlite(join(folder, DATABASE_FILE), { timeout: BUSY_MILLISECONDS });
  try {
    live.prepare('VACUUM INTO ?').run([draft]);
    const scores = await unlessMissing(readFile(join(folder, SHEET_FILE)));
    const owed = live.prepare('SELECT seq FROM unfiled WHERE NOT in_draft').pluck().all();
    const copy = new Sqlite(draft);
    copy.exec(`DELETE FROM unfiled WHERE seq NOT IN (${owed.join()}); UPDATE unfiled SET in_draft = 0`);
    copy.close();
    return scores;
  } finally {
    live.close();
  }
}

/** Copies the database to `path` and scores.txt beside it, while a server may be running. Returns what it made. */
export async function copyData(folder: string, path: string): Promise<string[]> {
  const [draft, sheetCopy] = [`${path}.${process.pid}.draft`, `${path}.${SHEET_FILE}`];
  if (!existsSync(join(folder, DATABASE_FILE))) throw new InputError(`There is no ${DATABASE_FILE} in ${folder}.`);
  const taken = [path, sheetCopy].find((wanted) => existsSync(wanted));
  if (taken) throw new InputError(`${taken} already exists. Choose another name.`);

  return explained('The backup was not made.', async () => {
    refuseNewer(join(folder, DATABASE_FILE));
    // Made first, so that a missing or barred folder is named as such.
    await createSynced(draft, new Uint8Array(), undefined);
    try {
      const scores = await copyDatabase(folder, draft);
      const file = await open(draft, 'r+');
      await file.sync().finally(() => file.close());
      if (scores) await createSynced(sheetCopy, scores, undefined);
      await rename(draft, path);
      await syncFolderOf(path);
      return scores ? [path, sheetCopy] : [path];
    } finally {
      await rm(draft, { force: true });
    }
  });
}
