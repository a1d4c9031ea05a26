import type { Stats } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { InputError } from '../../core/input-error.ts';
import { MAX_FILE_BYTES, readScoreFile, type ScoreFile, TOO_LARGE } from '../../scorefile/read.ts';
import { isUnchanged, statOf, unlessMissing } from './disk.ts';

export const SHEET_FILE = 'scores.txt';

/** scores.txt as it was on the disk at one moment. */
export interface Snapshot {
  bytes: Buffer;
  file: ScoreFile;
  /** Absent when there is no such file. */
  stats?: Stats;
  takenAt: number;
  /** We wrote these very bytes. */
  isOurs: boolean;
}

export interface Sheet {
  path: string;
  last?: Snapshot;
}

/** The coarsest clock among file systems. Two edits this close together can leave the same dates. */
const FILE_CLOCK_MILLISECONDS = 2000;

/** Always reads the disk, but parses only bytes that it has not just seen. */
export async function readSheet(sheet: Sheet): Promise<Snapshot> {
  const takenAt = Date.now();
  const stats = await statOf(sheet.path);
  if (stats && stats.size > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
  const bytes = (await unlessMissing(readFile(sheet.path))) ?? Buffer.alloc(0);
  const known = sheet.last?.bytes.equals(bytes) ? sheet.last : { bytes, file: readScoreFile(bytes), isOurs: false };
  sheet.last = { ...known, stats, takenAt };
  return sheet.last;
}

/** For showing: costs one `stat` while the file stays as it is. */
export async function glanceAt(sheet: Sheet): Promise<ScoreFile> {
  const { last } = sheet;
  const hadSettled = last?.stats && last.takenAt - last.stats.ctimeMs > FILE_CLOCK_MILLISECONDS;
  if (hadSettled && isUnchanged(last.stats, await statOf(sheet.path))) return last.file;
  return (await readSheet(sheet)).file;
}
