import { goldHunt } from '../games/gold-hunt/rules/rules.ts';
import { countBest } from './bests.ts';
import type { Database } from './database.ts';
import type { CheckedRun } from './submission.ts';

/** The game whose board is scores.txt. */
export const FILED_GAME = goldHunt.id;

export interface Stored {
  isNew: boolean;
  /** It is owed a line in scores.txt. */
  isUnfiled: boolean;
}

/** To be called inside a transaction. A run that is already there stays as it first came. */
export function insertRun(db: Database, run: CheckedRun): Stored {
  const game = run.rules.id;
  const [known] = db.all<{ unfiled: number }>(
    'SELECT seq IN (SELECT run FROM unfiled) AS unfiled FROM runs WHERE id = ?',
    run.id,
  );
  if (known) return { isNew: false, isUnfiled: known.unfiled === 1 };

  const isSeedUsed = db.all('SELECT 1 FROM runs WHERE game = ? AND seed = ? LIMIT 1', game, run.seed).length > 0;
  const origin = isSeedUsed ? 'seen' : run.origin;
  const isRanked = origin === 'fresh' && run.speed === 100;
  const seq = db.run(
    `INSERT INTO runs (id, game, seed, name, score, speed, origin, ranked, finished_at, replay)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
    ...[run.id, game, run.seed, run.name, run.score, run.speed, origin, Number(isRanked), run.finishedAt, run.replay],
  );
  const isUnfiled = isRanked && game === FILED_GAME;
  if (isUnfiled) db.run('INSERT INTO unfiled (run) VALUES (?)', seq);
  else if (isRanked) countBest(db, seq, run);
  return { isNew: true, isUnfiled };
}

/** The earliest run that a line of scores.txt can stand for. */
export function runBehind(db: Database, name: string, score: number): string | undefined {
  const sql = 'SELECT id FROM runs WHERE ranked AND game = ? AND name = ? AND score = ? ORDER BY finished_at LIMIT 1';
  return db.all<{ id: string }>(sql, FILED_GAME, name, score)[0]?.id;
}
