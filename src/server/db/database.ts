import { setTimeout } from 'node:timers/promises';
import { DatabaseSync, type StatementSyncInstance } from '@photostructure/sqlite';
import { causeOf } from '../errors.ts';
import { commitOnThread, PATIENCE_MILLISECONDS, type Statement, type Value } from './commit.ts';

export interface Database {
  all<Result>(sql: string, ...values: Value[]): Result[];
  first<Result>(sql: string, ...values: Value[]): Result | undefined;
  /** The first column of the first row. */
  value<Result>(sql: string, ...values: Value[]): Result | undefined;
  /** Returns the row id of what was inserted. */
  run(sql: string, ...values: Value[]): number;
  /** Runs statements that take no values. Not inside `commit`. */
  exec(sql: string): void;
  /** All or nothing. Unless it is inside another, it holds up this thread until it is on the disk. */
  transaction<Result>(work: () => Result): Result;
  /**
   * A transaction that leaves this thread free while the disk works. `work` runs here and is rolled back, and another
   * thread repeats what it wrote, so its SQL must use neither chance nor the clock. One at a time.
   */
  commit<Result>(work: () => Result): Promise<Result>;
  /** Throws at once if another program has it locked, even for reading. */
  tryLock(): void;
}

export interface Connection extends Database {
  /** What its file holds. */
  bytes(): Buffer;
  /** The commit that is under way, which never fails. */
  committing(): Promise<unknown> | undefined;
  close(): void;
}

export interface Options {
  /** How long a statement waits for another program's lock. */
  timeout?: number;
  /** Fills a database in memory. */
  bytes?: Buffer;
  isAsLeft?(): boolean;
  onWritten?(): void;
  onError?(error: unknown): void;
}

/** For a read that meets our own commit, because it did not wait for that. */
const OWN_COMMIT_MILLISECONDS = 30_000;
const STEP_MILLISECONDS = 100;

export function connect(path: string, options: Options = {}): Connection {
  const { timeout = STEP_MILLISECONDS, bytes, isAsLeft, onWritten, onError } = options;
  const sqlite = new DatabaseSync(path, { timeout });
  const statements = new Map<string, StatementSyncInstance>();
  /** What the work of a `commit` has written so far. */
  let written: Statement[] | undefined;
  let committing: Promise<unknown> | undefined;
  if (bytes) sqlite.deserialize(bytes);

  function reporting<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      onError?.(error);
      throw error;
    }
  }

  function query<How extends 'all' | 'get' | 'run'>(
    how: How,
    sql: string,
    values: Value[],
  ): ReturnType<StatementSyncInstance[How]> {
    return reporting(() => {
      const statement = statements.get(sql) ?? sqlite.prepare(sql);
      statements.set(sql, statement);
      const result = statement[how](...values);
      if (written && !/^\s*SELECT/.test(sql)) written.push({ sql, values });
      return result;
    });
  }

  function exec(sql: string): void {
    if (written) throw new Error('A commit cannot repeat this.');
    reporting(() => sqlite.exec(sql));
    if (!sqlite.isTransaction) onWritten?.();
  }

  function outermost<Result>(work: () => Result): Result {
    reporting(() => sqlite.exec('BEGIN EXCLUSIVE'));
    try {
      return work();
    } finally {
      // After a full disk SQLite has rolled back by itself, and a second rollback would hide the cause.
      if (sqlite.isTransaction) sqlite.exec('ROLLBACK');
    }
  }

  function nested<Result>(work: () => Result): Result {
    const before = written?.length ?? 0;
    sqlite.exec('SAVEPOINT nested');
    try {
      return work();
    } catch (error) {
      if (sqlite.isTransaction) sqlite.exec('ROLLBACK TO nested');
      written?.splice(before);
      throw error;
    } finally {
      if (sqlite.isTransaction) sqlite.exec('RELEASE nested');
    }
  }

  function transaction<Result>(work: () => Result): Result {
    if (sqlite.isTransaction) return nested(work);
    return outermost(() => {
      const result = work();
      exec('COMMIT');
      return result;
    });
  }

  async function repeat(writes: Statement[]): Promise<void> {
    sqlite.exec(`PRAGMA busy_timeout = ${OWN_COMMIT_MILLISECONDS}`);
    try {
      await commitOnThread(path, writes, isAsLeft);
      onWritten?.();
    } catch (error) {
      onError?.(error);
      throw error;
    } finally {
      committing = undefined;
      sqlite.exec(`PRAGMA busy_timeout = ${timeout}`);
    }
  }

  /** Leaves no trace on the disk. */
  function dryRun<Result>(work: () => Result, writes: Statement[]): Result {
    reporting(() => sqlite.exec('PRAGMA journal_mode = MEMORY; PRAGMA cache_spill = OFF'));
    try {
      written = writes;
      return outermost(work);
    } finally {
      written = undefined;
      sqlite.exec('PRAGMA journal_mode = DELETE; PRAGMA cache_spill = ON');
    }
  }

  async function commit<Result>(work: () => Result): Promise<Result> {
    const writes: Statement[] = [];
    const result = dryRun(work, writes);
    if (writes.length === 0) return result;
    const repeated = repeat(writes);
    committing = repeated.catch(() => undefined);
    await repeated;
    return result;
  }

  function tryLock(): void {
    try {
      reporting(() => sqlite.exec('PRAGMA busy_timeout = 0; BEGIN EXCLUSIVE; ROLLBACK'));
    } finally {
      sqlite.exec(`PRAGMA busy_timeout = ${timeout}`);
    }
  }

  function run(sql: string, ...values: Value[]): number {
    const work = (): number => Number(query('run', sql, values).lastInsertRowid);
    return sqlite.isTransaction ? work() : transaction(work);
  }

  return {
    all: (sql, ...values) => query('all', sql, values),
    first: (sql, ...values) => query('get', sql, values),
    value: (sql, ...values) => Object.values<never>(query('get', sql, values) ?? {})[0],
    run,
    exec,
    transaction,
    commit,
    committing: () => committing,
    tryLock,
    bytes: () => Buffer.from(sqlite.serialize().buffer),
    close: () => sqlite.close(),
  };
}

/** Tries again for a while if another program has a lock. SQLite's own waiting would stop the whole server. */
export async function whenFree<Result>(work: () => Result): Promise<Result> {
  for (let waited = 0; ; waited += STEP_MILLISECONDS) {
    try {
      return work();
    } catch (error) {
      if (causeOf(error) !== 'database-in-use' || waited >= PATIENCE_MILLISECONDS) throw error;
    }
    await setTimeout(STEP_MILLISECONDS);
  }
}

export const untilFree = (db: Database): Promise<void> => whenFree(db.tryLock);
