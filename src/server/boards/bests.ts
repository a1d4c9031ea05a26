import { BOARD_ROWS, type Board, type Period, type Standing, type Tally } from '../../core/api.ts';
import { dayOf, weekOf } from '../../core/calendar.ts';
import { allRules } from '../../games/all-rules.ts';
import type { Database } from '../db/database.ts';
import { isHidden } from '../host/names.ts';
import { FILED_GAME, runsOf, type StoredRun } from '../runs/find.ts';
import { RANK_OF_YOU } from './ranks.ts';

type Counted = Pick<StoredRun, 'seq' | 'game' | 'name' | 'score' | 'day' | 'finishedAt'>;

const IS_BETTER = '(excluded.sort_key, excluded.finished_at) < (sort_key, finished_at)';
const COUNT_GAME = `
  INSERT INTO bests (name, board, sort_key, finished_at, run, games, total) VALUES (?, ?, ?, ?, ?, 1, ?)
  ON CONFLICT DO UPDATE SET games = games + 1, total = total + excluded.total,
    sort_key = min(sort_key, excluded.sort_key),
    finished_at = iif(${IS_BETTER}, excluded.finished_at, finished_at),
    run = iif(${IS_BETTER}, excluded.run, run)`;

const EARLIER_ATTEMPT = 'SELECT 1 FROM runs WHERE name = ? AND game = ? AND day = ? AND seq < ?';

const TOP = `
  SELECT bests.name, score, id AS run FROM bests JOIN runs ON seq = bests.run
  WHERE board = ? ORDER BY sort_key, bests.finished_at, bests.run LIMIT ${BOARD_ROWS}`;

const YOU = `
  SELECT you.name, score, id AS run, games, score AS best, 1.0 * total / games AS average, (${RANK_OF_YOU}) AS rank
  FROM bests AS you JOIN runs ON seq = you.run WHERE you.board = ? AND you.name = ?`;

export function boardKey(game: string, period: Period, day: string): string {
  if (period === 'all') return game;
  return `${game} ${period} ${period === 'week' ? weekOf(day) : day}`;
}

function boardsOf(db: Database, { seq, game, name, day, finishedAt }: Counted): string[] {
  if (day !== '') return db.first(EARLIER_ATTEMPT, name, game, day, seq) ? [] : [boardKey(game, 'daily', day)];
  const periods: Period[] = game === FILED_GAME ? ['week', 'today'] : ['all', 'week', 'today'];
  const finishedOn = dayOf(finishedAt);
  return periods.map((period) => boardKey(game, period, finishedOn));
}

/** Puts a ranked run that is not hidden on its boards. */
export function countRun(db: Database, run: Counted): void {
  const { seq, game, name, score, finishedAt } = run;
  const sortKey = allRules.find(({ id }) => id === game)?.best === 'lowest' ? score : -score;
  for (const board of boardsOf(db, run)) db.run(COUNT_GAME, name, board, sortKey, finishedAt, seq, score);
}

export function recount(db: Database, name: string): void {
  db.run('DELETE FROM bests WHERE name = ?', name);
  if (isHidden(db, name)) return;
  for (const run of runsOf(db, name)) if (run.ranked && !run.hidden) countRun(db, run);
}

export function storedBoard(db: Database, board: string, name: string): Board {
  const top = db.all<Omit<Standing, 'rank'>>(TOP, board).map((row, index) => ({ rank: index + 1, ...row }));
  return { top, you: db.first<Standing & Tally>(YOU, board, name) };
}
