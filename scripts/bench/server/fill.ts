import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { dayOf } from '../../../src/core/calendar.ts';
import { boardKey } from '../../../src/server/boards/bests.ts';
import { splitFullBlocks } from '../../../src/server/boards/ranks.ts';
import { DATABASE_FILE, openDatabase } from '../../../src/server/db/database.ts';
import { FILED_GAME } from '../../../src/server/runs/find.ts';
import { huntReplay } from '../../../src/server/sample-runs.ts';

export const GAMES = [FILED_GAME, 'whac-a-mole', 'assignment-catch'];
export const playersAmong = (runs: number): number => runs / 4;

/** Few distinct scores, so that a rank has a great many ties to get through. */
const RUNS = `
  WITH RECURSIVE counted (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM counted WHERE n < ?1)
  INSERT INTO runs (id, game, name, sent_as, score, speed, origin, day, ranked, finished_at, replay)
  SELECT printf('%032x', n), ?2 ->> (n % 3), 'Player ' || (n % ?3), '', 10 + (n * 7919 + n / 41) % 41, 100, 'fresh', '', 1,
    ?4 - ?1 + n, ?5
  FROM counted`;

/** SQLite takes the bare columns from the row that has the minimum. */
const BESTS = `
  INSERT INTO bests SELECT name, ?1, min(score * ?2), finished_at, seq, count(*), sum(score)
  FROM runs NOT INDEXED WHERE game = ?3 AND seq > ?4 GROUP BY name`;

const SCORES = `
  SELECT group_concat(line, '') AS text FROM (
    SELECT name || ',' || score || char(10) AS line FROM runs NOT INDEXED WHERE game = ? ORDER BY score, seq)`;

/** Written straight into the tables, since posting a million runs takes too long. A tenth are from this week. */
export function fill(data: string, runs: number): void {
  const db = openDatabase(join(data, DATABASE_FILE));
  const today = dayOf(Date.now());
  db.first('PRAGMA cache_size = -400000');
  db.transaction(() => {
    db.run(RUNS, runs, JSON.stringify(GAMES), playersAmong(runs), Date.now(), huntReplay(1, 40));
    for (const game of GAMES) {
      const sign = game === FILED_GAME ? 1 : -1;
      if (game !== FILED_GAME) db.run(BESTS, boardKey(game, 'all', today), sign, game, 0);
      db.run(BESTS, boardKey(game, 'week', today), sign, game, runs * 0.9);
      db.run(BESTS, boardKey(game, 'today', today), sign, game, runs * 0.98);
    }
    splitFullBlocks(db);
  });
  writeFileSync(join(data, 'scores.txt'), db.first<{ text: string }>(SCORES, FILED_GAME)?.text ?? '');
  db.close();
}
