import type { SharedRun } from '../../core/api.ts';
import { goldHunt } from '../../games/gold-hunt/rules/rules.ts';
import type { Database } from '../db/database.ts';
import { Refused } from '../errors.ts';
import { isHidden, nameFor } from '../host/names.ts';

/** The game whose all-time board is scores.txt. */
export const FILED_GAME = goldHunt.id;

export interface StoredRun {
  seq: number;
  id: string;
  game: string;
  name: string;
  sentAs: string;
  score: number;
  speed: number;
  origin: string;
  day: string;
  ranked: number;
  hidden: number;
  finishedAt: number;
}

export const RUN_COLUMNS =
  'seq, id, game, name, sent_as AS sentAs, score, speed, origin, day, ranked, hidden, finished_at AS finishedAt';

/** Whether a run was given a line in scores.txt. */
export const hasLine = ({ game, day, ranked }: Pick<StoredRun, 'game' | 'day' | 'ranked'>): boolean =>
  game === FILED_GAME && day === '' && ranked === 1;

export const findRun = (db: Database, id: string): StoredRun | undefined =>
  db.first(`SELECT ${RUN_COLUMNS} FROM runs WHERE id = ?`, id);

export const runsOf = (db: Database, name: string): StoredRun[] =>
  db.all(`SELECT ${RUN_COLUMNS} FROM runs WHERE name = ? ORDER BY seq`, name);

export const noSuchRun = (): Refused => new Refused(404, 'There is no such run.');

/** The earliest run that a line of scores.txt can stand for. */
export function runBehind(db: Database, name: string, score: number): string | undefined {
  const sql = `SELECT id FROM runs WHERE name = ? AND game = ? AND day = '' AND score = ? AND ranked AND NOT hidden
    AND name NOT IN hidden_players ORDER BY seq LIMIT 1`;
  return db.first<{ id: string }>(sql, name, FILED_GAME, score)?.id;
}

export function sharedRun(db: Database, id: string, watcher: string): SharedRun {
  const sql = 'SELECT game, name, score, day, replay FROM runs WHERE id = ? AND NOT hidden';
  const run = db.first<SharedRun & { day: string }>(sql, id);
  if (!run || isHidden(db, run.name)) throw noSuchRun();
  const { game, name, score, day, replay } = run;
  const played = 'SELECT 1 FROM runs WHERE name = ? AND game = ? AND day = ?';
  if (day !== '' && !db.first(played, nameFor(db, watcher), game, day)) {
    throw new Refused(403, `Play the daily game of ${day} first, and then you can watch this run.`);
  }
  return { id, game, name, score, replay };
}
