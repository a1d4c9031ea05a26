import * as v from 'valibot';
import type { Imported } from '../../core/api.ts';
import { missingRows, ranked } from '../../core/ranking.ts';
import { MAX_FILE_BYTES, readScoreFile } from '../../scorefile/read.ts';
import { writeScoreFile } from '../../scorefile/write.ts';
import { readFile } from '../files.ts';
import type { Mode } from '../game.ts';
import { localRows } from './boards.ts';
import { write } from './database.ts';
import { serverChanges } from './outbox.ts';
import { RowSchema } from './records.ts';
import { loadRuns } from './runs.ts';
import { ask, hasServer, request } from './server.ts';

export async function postScoreFile(body: Uint8Array<ArrayBuffer>): Promise<Imported> {
  const headers = { 'content-type': 'application/octet-stream' };
  const imported = await ask<Imported>('scores', { method: 'POST', headers, body });
  serverChanges.value++;
  return imported;
}

export async function importScoreFile(mode: Mode, file: File): Promise<Imported> {
  const bytes = await readFile(file, MAX_FILE_BYTES);
  if (hasServer) return postScoreFile(bytes);
  const { rows, unread } = readScoreFile(bytes);
  const played = localRows(mode).filter(({ run }) => run);
  const added = await write(async (writing) => {
    const store = writing.objectStore('fileRows');
    const held = (await store.getAll()).filter((row) => v.is(RowSchema, row));
    const missing = missingRows([...held, ...played], rows);
    await Promise.all(missing.map((row) => store.add(row)));
    return missing.length;
  });
  await loadRuns();
  return { added, unread };
}

export async function scoreFileText(mode: Mode): Promise<string> {
  return hasServer ? (await request('scores')).text() : writeScoreFile(ranked(mode.best, localRows(mode)));
}
