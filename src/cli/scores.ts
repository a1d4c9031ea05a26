import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { InputError, messageOf } from '../core/input-error.ts';
import type { Row } from '../core/ranking.ts';
import { MAX_FILE_BYTES, readScoreFile, type ScoreFile } from '../scorefile/read.ts';
import { codeOf } from '../server/errors.ts';
import type { ScoresOptions } from './options.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
};

async function readFrom(path: string): Promise<ScoreFile> {
  try {
    // Stops one byte past the limit, so a huge file or an endless pipe is refused at once.
    return readScoreFile(await buffer(createReadStream(path, { end: MAX_FILE_BYTES })));
  } catch (error) {
    throw new InputError(`${path}: ${CAUSES[codeOf(error)] ?? messageOf(error)}`);
  }
}

/** Names come last, since no padding lines up emoji and wide scripts in every terminal. */
function tableOf(rows: readonly Row[]): string {
  if (rows.length === 0) return 'No scores yet.';
  const rankWidth = Math.max('Rank'.length, String(rows.length).length);
  const scoreWidth = rows.reduce((width, { score }) => Math.max(width, String(score).length), 'Clicks'.length);
  const line = (rank: string, score: string, name: string): string =>
    `${rank.padStart(rankWidth)}  ${score.padStart(scoreWidth)}  ${name}`;
  const lines = rows.map(({ name, score }, index) => line(String(index + 1), String(score), name));
  return `${line('Rank', 'Clicks', 'Name')}\n${lines.join('\n')}`;
}

export async function printScores({ file, data = '.', json }: ScoresOptions): Promise<void> {
  const path = file ?? join(data, 'scores.txt');
  const isNotMadeYet = file === undefined && existsSync(data) && !existsSync(path);
  const { rows, unread } = isNotMadeYet ? { rows: [], unread: [] } : await readFrom(path);
  console.log(json ? JSON.stringify(rows) : tableOf(rows));
  if (unread.length === 0) return;
  console.error(unread.map(({ line, cause }) => `${path}:${line}: ${cause}`).join('\n'));
  process.exitCode = 1;
}
