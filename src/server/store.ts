import { accessSync, constants, existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Board } from '../core/api.ts';
import type { Row } from '../core/ranking.ts';
import type { ScoreFile } from '../scorefile/read.ts';
import { storedBoard } from './bests.ts';
import { type Database, openDatabase, whileLocked } from './database.ts';
import { explained } from './errors.ts';
import { fileBoard } from './file-board.ts';
import { fileScores, hasUnfiled } from './filing.ts';
import { createQueue, shared } from './queue.ts';
import { FILED_GAME, insertRun } from './runs.ts';
import { glanceAt, type Sheet } from './sheet.ts';
import type { CheckedRun } from './submission.ts';

/** The data folder. Whatever fails here is a StorageError, and may work on a later try. */
export interface Store {
  scoresPath: string;
  /** Finishes what the last server left undone. */
  recover(): Promise<void>;
  /** Resolves, with whether the run is new, once it is on the disk everywhere it belongs. */
  addRun(run: CheckedRun): Promise<boolean>;
  importRows(rows: readonly Row[]): Promise<number>;
  scores(): Promise<ScoreFile>;
  board(game: string, name: string): Promise<Board>;
  close(): Promise<void>;
}

export function createStore(folder: string): Store {
  const sheet: Sheet = { path: join(folder, 'scores.txt') };
  const databasePath = join(folder, 'study-break.db');
  const [commits, rewrites] = [createQueue(), createQueue()];
  const arrived: CheckedRun[] = [];
  let opened: Database | undefined;

  // Opened on demand, so that looking leaves no files and a folder that turns writable needs no restart.
  function database(): Database {
    if (opened) return opened;
    accessSync(folder, constants.W_OK);
    // SQLite would fall back to reading only, and stay that way.
    if (existsSync(databasePath)) accessSync(databasePath, constants.W_OK);
    opened = openDatabase(databasePath);
    return opened;
  }
  const databaseIfAny = (): Database | undefined => (opened || existsSync(databasePath) ? database() : undefined);

  const commitArrived = shared(commits, () => {
    const runs = arrived.splice(0);
    const db = database();
    return db.transaction(() => new Map(runs.map((run) => [run, insertRun(db, run)])));
  });

  function rewrite(imported: readonly Row[]): Promise<number> {
    const db = database();
    return whileLocked(`${databasePath}-lock`, () => fileScores(db, sheet, imported));
  }
  const fileRuns = shared(rewrites, () => rewrite([]));
  const scores = (): Promise<ScoreFile> => explained('scores.txt cannot be read.', () => glanceAt(sheet));
  const readable = (): Promise<Database | undefined> => explained('study-break.db cannot be opened.', databaseIfAny);

  return {
    scoresPath: sheet.path,
    scores,

    async recover() {
      const db = await readable();
      if (db && hasUnfiled(db)) await explained('Some scores are not in scores.txt yet.', fileRuns);
    },

    async addRun(run) {
      arrived.push(run);
      const outcome = run.rules.id === FILED_GAME ? 'is not in scores.txt yet' : 'is not on the board yet';
      const stored = (await explained(`The score ${outcome}.`, commitArrived)).get(run);
      if (stored?.isUnfiled) await explained(`The score ${outcome}.`, fileRuns);
      return stored?.isNew === true;
    },

    importRows: (rows) => explained('The scores were not imported.', () => rewrites(() => rewrite(rows))),

    async board(game, name) {
      // scores.txt is the truth for its game, and shows even when the database is out of reach.
      if (game === FILED_GAME) return fileBoard(await scores(), await readable().catch(() => undefined), name);
      const db = await readable();
      return db ? storedBoard(db, game, name) : { top: [] };
    },

    async close() {
      await commits(() => undefined);
      await rewrites(() => opened?.close());
      opened = undefined;
    },
  };
}
