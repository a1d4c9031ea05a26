// The commands that read one file and print what it holds.

import { createReadStream, existsSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { tableOf } from '../bots/report.ts';
import { MAX_REPLAY_FILE_BYTES, readReplayFile } from '../core/files.ts';
import { verify } from '../core/playback.ts';
import { messageOf } from '../core/problems.ts';
import type { Question } from '../core/questions.ts';
import type { Row } from '../core/ranking.ts';
import { scoreOf } from '../core/run.ts';
import { readQuestionFile } from '../formats/questions/read.ts';
import { readScoreFile } from '../formats/scores/read.ts';
import { allRules, titleOf } from '../games/server.ts';
import { MAX_QUESTION_FILE_BYTES, MAX_SCORE_FILE_BYTES } from '../protocol/constants.ts';
import { codeOf } from '../server/errors.ts';

const CAUSES: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'You do not have permission to read it.',
};

/** Stops one byte past the limit, so that `parse` refuses a huge file or an endless pipe at once. */
async function readLimited<Result>(
  path: string,
  limit: number,
  parse: (bytes: Uint8Array) => Result | Promise<Result>,
): Promise<Result> {
  try {
    return await parse(await buffer(createReadStream(path, { end: limit })));
  } catch (error) {
    throw new Error(`${path}: ${CAUSES[codeOf(error)] ?? messageOf(error)}`);
  }
}

function scoreTable(rows: readonly Row[]): string {
  const lines = rows.map(({ name, score }, at) => [`${at + 1}`, `${score}`, name]);
  return rows.length > 0
    ? tableOf([['Rank', 'Clicks', 'Name'], ...lines], '  ', { endsInNames: true })
    : 'No scores yet.';
}

export async function printScores(file: string | undefined, data: string, json?: boolean): Promise<void> {
  const path = file ?? join(data, 'scores.txt');
  const isNotMadeYet = file === undefined && existsSync(data) && !existsSync(path);
  const { rows, unread } = isNotMadeYet
    ? { rows: [], unread: [] }
    : await readLimited(path, MAX_SCORE_FILE_BYTES, readScoreFile);
  console.log(json ? JSON.stringify(rows) : scoreTable(rows));
  if (unread.length === 0) return;
  console.error(unread.map(({ line, cause }) => `${path}:${line}: ${cause}`).join('\n'));
  process.exitCode = 1;
}

/** A line end is the only control character that the reader leaves in a text. */
const onOneLine = (text: string): string => text.replace(/\n+/g, ' ↵ ');

const linesOf = ({ question, right, wrong }: Question, index: number): string =>
  [
    `${index + 1}. ${question}`,
    ...right.map((text) => `   right: ${text}`),
    ...wrong.map((text) => `   wrong: ${text}`),
  ]
    .map(onOneLine)
    .join('\n');

export async function printQuestions(
  path: string,
  { json, separator }: { json?: boolean; separator?: string },
): Promise<void> {
  const rows = await readLimited(path, MAX_QUESTION_FILE_BYTES, (bytes) => readQuestionFile(bytes, separator));
  const questions = rows.flatMap(({ question, problem }) => (problem ? [] : question));
  const unusable = rows.flatMap(({ row, problem }) => (problem ? `${path}:${row}: ${onOneLine(problem.text)}` : []));
  if (json || questions.length > 0) console.log(json ? JSON.stringify(questions) : questions.map(linesOf).join('\n'));
  if (unusable.length === 0) return;
  console.error(unusable.join('\n'));
  process.exitCode = 1;
}

export const printReplay = (path: string): Promise<void> =>
  readLimited(path, MAX_REPLAY_FILE_BYTES, (bytes) => {
    const { name, replay } = readReplayFile(bytes);
    const run = verify(allRules, replay);
    console.log(`Game:  ${titleOf(run.rules.id)}\nName:  ${name}\nScore: ${scoreOf(run)}`);
  });
