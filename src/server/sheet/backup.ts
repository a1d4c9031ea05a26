import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeScoreFile } from '../../scorefile/write.ts';
import { createSynced, unlessMissing } from './disk.ts';
import type { Snapshot } from './sheet.ts';

/** Whether a rewrite would do more to the old lines than sort them and close up the gaps. */
export function isInAnotherLayout({ bytes, file }: Snapshot): boolean {
  if (file.rows.length === 0) return bytes.length > 0;
  const ours = Buffer.from(writeScoreFile(file.rows, file.unread));
  if (ours.equals(bytes)) return false;
  const linesOf = (text: Buffer): string[] => text.toString('latin1').split('\n');
  const kept = new Set(linesOf(ours));
  return linesOf(bytes).some((line) => !kept.has(line));
}

/** Takes the first free number, unless an earlier try already made this very copy. */
export async function backUp(sheetPath: string, { bytes, stats }: Snapshot): Promise<void> {
  for (let number = 1; ; number++) {
    const path = join(dirname(sheetPath), `scores.backup-${number}.txt`);
    const taken = await unlessMissing(readFile(path));
    if (!taken) return createSynced(path, bytes, stats);
    if (taken.equals(bytes)) return;
  }
}
