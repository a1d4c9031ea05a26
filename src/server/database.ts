import Sqlite from 'libsql';
import { InputError } from '../core/input-error.ts';
import { MIGRATIONS } from './migrations.ts';

type Value = string | number;

export interface Database {
  all<Result>(sql: string, ...values: Value[]): Result[];
  /** Returns the row id of what was inserted. */
  run(sql: string, ...values: Value[]): number;
  /** All or nothing, and on the disk by the time it returns. */
  transaction<Result>(work: () => Result): Result;
  close(): void;
}

const BUSY_MILLISECONDS = 3000;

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
  if (version() > MIGRATIONS.length) throw new InputError('It was made by a newer version of Study Break.');
  sqlite.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON');
  if (version() === MIGRATIONS.length) return;
  inTransaction(sqlite, () => {
    for (const migration of MIGRATIONS.slice(version())) sqlite.exec(migration);
    sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`);
  });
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
    run: (sql, ...values) => using(sql, (statement) => Number(statement.run(values).lastInsertRowid)),
    transaction: (work) => inTransaction(sqlite, work),
    close() {
      statements.clear();
      try {
        // libsql really closes only once its statements are collected; this leaves the main file complete now.
        sqlite.exec('PRAGMA wal_checkpoint(TRUNCATE)');
      } catch {
        // On a full disk the log stays beside the database, and the next start reads it.
      }
      sqlite.close();
    },
  };
}

/** Keeps other processes out during `work`. The system drops SQLite's lock if we die, so it is never stale. */
export async function whileLocked<Result>(path: string, work: () => Promise<Result>): Promise<Result> {
  const lock = new Sqlite(path, { timeout: BUSY_MILLISECONDS });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
    return await work();
  } finally {
    lock.close();
  }
}
