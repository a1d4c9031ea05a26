import { countRun } from '../boards/bests.ts';
import type { Database } from '../db/database.ts';
import { Refused } from '../errors.ts';
import { withhold } from '../host/ledger.ts';
import { admit, nameFor } from '../host/names.ts';
import { owe } from '../sheet/edits.ts';
import { hasLine } from './find.ts';
import { copiesOf } from './fingerprint.ts';
import type { CheckedRun } from './submission.ts';

export interface Stored {
  id: string;
  name: string;
  isNew: boolean;
}

const TAKEN = `SELECT
  EXISTS (SELECT 1 FROM taken WHERE game = ?1 AND seed = ?2 AND id = ?3) AS isRepeat,
  EXISTS (SELECT 1 FROM taken WHERE game = ?1 AND seed = ?2 AND id BETWEEN ?4 AND ?5) AS isCopy
  FROM taken WHERE game = ?1 AND seed = ?2`;

const INSERT = `
  INSERT INTO runs (id, game, name, sent_as, score, speed, origin, day, ranked, finished_at, replay)
  VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`;

function insertNew(db: Database, run: CheckedRun, isSeedUsed: boolean): Stored {
  const { id, game, score, speed, day, finishedAt } = run;
  const { name, sentAs, isHidden } = admit(db, run.name);
  const origin = isSeedUsed && run.origin === 'fresh' ? 'seen' : run.origin;
  const ranked = Number((origin === 'fresh' || origin === 'daily') && speed === 100);
  const seq = db.run(INSERT, id, game, name, sentAs, score, speed, origin, day, ranked, finishedAt, run.replay);
  db.run('INSERT INTO taken VALUES (?, ?, ?)', game, run.seed, id);
  if (ranked && !isHidden) countRun(db, { seq, game, name, score, day, finishedAt });
  if (hasLine({ game, day, ranked })) {
    if (isHidden) withhold(db, { name, score });
    else owe(db, [{ to: name, score }]);
  }
  return { id, name, isNew: true };
}

/** To be called inside a transaction, which a refusal must not end. A run that is already there stays as it is. */
export function insertRun(db: Database, run: CheckedRun): Stored | Refused {
  const { id } = run;
  const taken = db.first<{ isRepeat: number; isCopy: number }>(TAKEN, run.game, run.seed, id, ...copiesOf(id));
  if (taken?.isRepeat) {
    const kept = db.first<{ name: string }>('SELECT name FROM runs WHERE id = ?', id);
    return { id, name: kept?.name ?? run.name, isNew: false };
  }
  if (taken?.isCopy) {
    const name = nameFor(db, run.name);
    const sql = 'SELECT id FROM runs WHERE id BETWEEN ? AND ? AND +name = ?';
    const own = db.first<{ id: string }>(sql, ...copiesOf(id), name);
    if (own) return { id: own.id, name, isNew: false };
    if (!run.mayCoincide) return new Refused(409, 'This replay was already sent under another name.');
  }
  return insertNew(db, run, taken !== undefined);
}
