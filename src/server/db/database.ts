import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import Sqlite from 'libsql';
import { ForeignFolder } from '../errors.ts';
import { MIGRATIONS } from './migrations.ts';

type Value = string | number;

export interface Database {
  all<Result>(sql: string, ...values: Value[]): Result[];
  first<Result>(sql: string, ...values: Value[]): Result | undefined;
  /** Returns the row id of what was inserted. */
  run(sql: string, ...values: Value[]): number;
  /** All or nothing, and on the disk by the time it returns. */
  transaction<Result>(work: () => Result): Result;
  /** Leaves no trace of deleted rows in the files. */
  scrub(): void;
  close(): void;
}

export const DATABASE_FILE = 'study-break.db';
export const BUSY_MILLISECONDS = 3000;
const USER_VERSION_OFFSET = 60;
const CHECKPOINT = 'PRAGMA wal_checkpoint(TRUNCATE)';

function refuseVersion(version: number): void {
  if (version <= MIGRATIONS.length) return;
  throw new ForeignFolder(`${DATABASE_FILE} was made by a newer version of Study Break, and is left as it is.`);
}

/** Reads the header itself, because SQLite writes beside a database, and may write in it, just by opening it. */
export function refuseNewer(path: string): void {
  if (!existsSync(path)) return;
  const [file, header] = [openSync(path, 'r'), Buffer.alloc(USER_VERSION_OFFSET + 4)];
  try {
    readSync(file, header);
  } finally {
    closeSync(file);
  }
  if (header.toString('latin1').startsWith('SQLite format 3')) refuseVersion(header.readInt32BE(USER_VERSION_OFFSET));
}

function inTransaction<Result>(sqlite: Sqlite.Database, work: () => Result): Result {
  sqlite.exec('BEGIN IMMEDIATE');
  try {
    const result = work();
    sqlite.exec('COMMIT');
    return result;
  } finally {
    // After a full disk SQLite has rolled back by itself, and a second rollback would hide the cause.
    if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
  }
}

function migrate(sqlite: Sqlite.Database): void {
  const version = (): number => Number(sqlite.prepare('PRAGMA user_version').pluck().all()[0]);
  refuseVersion(version());
  sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON');
  if (version() === MIGRATIONS.length) return;
  inTransaction(sqlite, () => {
    for (const migration of MIGRATIONS.slice(version())) sqlite.exec(migration);
    sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
  // Puts the new version in the header, where an older Study Break looks for it.
  sqlite.exec(CHECKPOINT);
}

export function openDatabase(path: string): Database {
  const sqlite = new Sqlite(path, { timeout: BUSY_MILLISECONDS });
  try {
    migrate(sqlite);
  } catch (error) {
    sqlite.close();
    throw error;
  }

  const statements = new Map<string, Sqlite.Statement>();
  function using<Result>(sql: string, use: (statement: Sqlite.Statement) => Result): Result {
    const statement = statements.get(sql) ?? sqlite.prepare(sql);
    // One that failed is not kept, since libsql does not reset it.
    statements.delete(sql);
    const result = use(statement);
    statements.set(sql, statement);
    return result;
  }

  return {
    all: <Result>(sql: string, ...values: Value[]) => using(sql, (statement) => statement.all(values) as Result[]),
    first: <Result>(sql: string, ...values: Value[]) =>
      using(sql, (statement) => statement.get(values) as Result | undefined),
    run: (sql, ...values) => using(sql, (statement) => Number(statement.run(values).lastInsertRowid)),
    transaction: (work) => inTransaction(sqlite, work),
    scrub: () => sqlite.exec(`${CHECKPOINT}; VACUUM; ${CHECKPOINT}`),
    close() {
      statements.clear();
      try {
        // libsql really closes only once its statements are collected; this leaves the main file complete now.
        sqlite.exec(CHECKPOINT);
      } catch {
        // On a full disk the log stays beside the database, and the next start reads it.
      }
      sqlite.close();
    },
  };
}
