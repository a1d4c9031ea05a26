import { join } from 'node:path';
import type { Change } from '../../core/host-api.ts';
import type { Row } from '../../core/ranking.ts';
import type { ScoreFile } from '../../scorefile/read.ts';
import { splitFullBlocks } from '../boards/ranks.ts';
import type { Database } from '../db/database.ts';
import { explained, Refused } from '../errors.ts';
import { makeChange } from '../host/changes.ts';
import { rowsToImport } from '../host/ledger.ts';
import { FILED_GAME } from '../runs/find.ts';
import { insertRun, type Stored } from '../runs/insert.ts';
import type { CheckedRun } from '../runs/submission.ts';
import { isOwing } from '../sheet/edits.ts';
import { fileScores, settledRows } from '../sheet/filing.ts';
import { glanceAt, SHEET_FILE, type Sheet } from '../sheet/sheet.ts';
import { openFolder } from './folder.ts';
import { createQueue, shared } from './queue.ts';

/** The data folder. A failure here is a StorageError, and may pass, unless it is a Refused. */
export interface Store {
  scoresPath: string;
  /** Throws a ForeignFolder if another server, or a newer version, has the folder. */
  claim(): void;
  /** Gives scores.txt whatever a crash or a failed write left it owed. */
  recover(): Promise<void>;
  /** Resolves once the run is on the disk everywhere it belongs. */
  addRun(run: CheckedRun): Promise<Stored>;
  change(change: Change): Promise<void>;
  importRows(rows: readonly Row[]): Promise<number>;
  scores(): Promise<ScoreFile>;
  /** For reading. Absent until something is stored. */
  database(): Promise<Database | undefined>;
  close(): Promise<void>;
}

function write<Result>(db: Database, work: () => Result): Result {
  return db.transaction(() => {
    const result = work();
    splitFullBlocks(db);
    return result;
  });
}

export function createStore(path: string): Store {
  const sheet: Sheet = { path: join(path, SHEET_FILE) };
  const folder = openFolder(path);
  // One queue for both files: runs gather while scores.txt is written, and then share a commit.
  const writes = createQueue();
  const arrived: CheckedRun[] = [];

  const commitArrived = shared(writes, () => {
    const runs = arrived.splice(0);
    const db = folder.database();
    return write(db, () => new Map(runs.map((run) => [run, insertRun(db, run)])));
  });
  const fileOwed = shared(writes, () => fileScores(folder.database(), sheet));
  const database = (): Promise<Database | undefined> =>
    explained('study-break.db cannot be opened.', folder.databaseIfAny);

  async function catchUp(outcome: string): Promise<void> {
    const db = await database();
    await explained(outcome, () => (db && isOwing(db) ? fileOwed() : 0));
  }

  async function record(change: Change): Promise<void> {
    const db = folder.database();
    const rows = await settledRows(db, sheet);
    write(db, () => makeChange(db, rows, change));
  }

  return {
    scoresPath: sheet.path,
    claim: folder.claim,
    database,
    scores: () => explained('scores.txt cannot be read.', () => glanceAt(sheet)),
    recover: () => catchUp('Some scores or changes are not in scores.txt yet.'),

    async addRun(run) {
      arrived.push(run);
      const isForFile = run.game === FILED_GAME && run.origin === 'fresh' && run.speed === 100;
      const outcome = `The score is not ${isForFile ? 'in scores.txt' : 'on the board'} yet.`;
      const stored = (await explained(outcome, commitArrived)).get(run) as Stored | Refused;
      if (stored instanceof Refused) throw stored;
      if (isForFile) await catchUp(outcome);
      return stored;
    },

    async change(change) {
      await explained('Nothing was changed.', () => writes(() => record(change)));
      await catchUp('The change is saved, and will reach scores.txt once that can be written.');
      if (change.type !== 'delete-player') return;
      await explained('The player is deleted, but traces may be left in the database file.', folder.database().scrub);
    },

    importRows: (imported) =>
      explained('The scores were not imported.', () =>
        writes(() => {
          const db = folder.database();
          return fileScores(db, sheet, (held) => rowsToImport(db, held, imported));
        }),
      ),

    async close() {
      await writes(folder.close);
    },
  };
}
