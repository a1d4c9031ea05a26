import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Row } from '../core/ranking.ts';
import { MAX_FILE_BYTES, readScoreFile } from '../scorefile/read.ts';
import type { ScoresOptions } from './options.ts';
import { readLimited } from './read-limited.ts';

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
  const { rows, unread } = isNotMadeYet
    ? { rows: [], unread: [] }
    : await readLimited(path, MAX_FILE_BYTES, readScoreFile);
  console.log(json ? JSON.stringify(rows) : tableOf(rows));
  if (unread.length === 0) return;
  console.error(unread.map(({ line, cause }) => `${path}:${line}: ${cause}`).join('\n'));
  process.exitCode = 1;
}
