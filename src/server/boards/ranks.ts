// SQLite counts rows one by one. So triggers keep the sizes of blocks of neighbouring rows, and a rank is the sizes of
// the blocks above plus the rows above within one block.

import type { Database } from '../db/database.ts';

interface Block {
  board: string;
  sortKey: number;
  finishedAt: number;
  run: number;
  size: number;
}

/** The same number as in the index `full_blocks`, which SQLite would not use otherwise. */
const FULL = 1000;
const HALF = FULL / 2;
const ORDER = 'sort_key, finished_at, run';
const placeOf = (row: string): string => `(${row}.sort_key, ${row}.finished_at, ${row}.run)`;

/** A subquery, about the row of `bests` that is called `you`. */
export const RANK_OF_YOU = `
  SELECT
    (SELECT total(size) FROM blocks WHERE board = you.board AND (${ORDER}) < ${placeOf('own')}) +
    (SELECT count(*) FROM bests WHERE board = you.board AND (${ORDER}) >= ${placeOf('own')} AND (${ORDER}) <= ${placeOf('you')})
  FROM (
    SELECT ${ORDER} FROM blocks WHERE board = you.board AND (${ORDER}) <= ${placeOf('you')}
    ORDER BY sort_key DESC, finished_at DESC, run DESC LIMIT 1
  ) AS own`;

const A_FULL_BLOCK = `
  SELECT board, sort_key AS sortKey, finished_at AS finishedAt, run, size FROM blocks WHERE size > ${FULL}`;

const SPLIT_OFF = `
  INSERT INTO blocks SELECT board, ${ORDER}, ? FROM bests
  WHERE board = ? AND (${ORDER}) >= (?, ?, ?) ORDER BY ${ORDER} LIMIT 1 OFFSET ${HALF}`;

export function splitFullBlocks(db: Database): void {
  for (let block = db.first<Block>(A_FULL_BLOCK); block; block = db.first<Block>(A_FULL_BLOCK)) {
    const start = [block.board, block.sortKey, block.finishedAt, block.run];
    db.run(SPLIT_OFF, block.size - HALF, ...start);
    db.run(`UPDATE blocks SET size = ${HALF} WHERE (board, ${ORDER}) = (?, ?, ?, ?)`, ...start);
  }
}
