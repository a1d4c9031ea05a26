import { BOARD_ROWS, type Board, type Standing, type Tally } from '../core/api.ts';
import type { Database } from './database.ts';
import type { CheckedRun } from './submission.ts';

const COUNT_GAME = `
  INSERT INTO bests (game, name, sort_key, finished_at, run, games, total) VALUES (?, ?, ?, ?, ?, 1, ?)
  ON CONFLICT DO UPDATE SET games = games + 1, total = total + excluded.total`;

const KEEP_IF_BETTER = `
  UPDATE bests SET sort_key = ?3, finished_at = ?4, run = ?5
  WHERE game = ?1 AND name = ?2 AND (?3, ?4) < (sort_key, finished_at)`;

const TOP = `
  SELECT bests.name, score, id AS run FROM bests JOIN runs ON seq = bests.run
  WHERE bests.game = ? ORDER BY sort_key, bests.finished_at, bests.run LIMIT ${BOARD_ROWS}`;

const YOU = `
  SELECT you.name, score, id AS run, games, score AS best, 1.0 * total / games AS average, 1 + (
    SELECT count(*) FROM bests AS other WHERE other.game = you.game
    AND (other.sort_key, other.finished_at, other.run) < (you.sort_key, you.finished_at, you.run)
  ) AS rank
  FROM bests AS you JOIN runs ON seq = you.run WHERE you.game = ? AND you.name = ?`;

export function countBest(db: Database, seq: number, { rules, name, score, finishedAt }: CheckedRun): void {
  const best = [rules.id, name, rules.best === 'lowest' ? score : -score, finishedAt, seq];
  db.run(COUNT_GAME, ...best, score);
  db.run(KEEP_IF_BETTER, ...best);
}

export function storedBoard(db: Database, game: string, name: string): Board {
  const top = db.all<Omit<Standing, 'rank'>>(TOP, game).map((row, index) => ({ rank: index + 1, ...row }));
  return { top, you: db.all<Standing & Tally>(YOU, game, name)[0] };
}
