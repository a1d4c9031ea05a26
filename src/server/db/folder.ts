// The database in its data folder: the lock, and going on when someone else changes the file or takes it away.

import { accessSync, constants, existsSync, rmSync, type Stats, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { type Problem, problemsFrom } from '../../core/problems.ts';
import { databaseNotices } from '../../text/en/server.ts';
import { isUnchanged } from '../disk.ts';
import { causeOf, StorageError } from '../errors.ts';
import { undoUnfinishedMoves } from '../moves.ts';
import { type Connection, connect, type Database } from './database.ts';
import {
  copyDatabase,
  DATABASE_FILE,
  dropLogsOfAnother,
  LOGS,
  openDatabase,
  refuseNewer,
  UNREAD_FILE,
} from './file.ts';

/** Lets one of two servers that start together win, and a killed one finish dying. */
const LOCK_MILLISECONDS = 500;
/** Each has two files open, and a process may be allowed only 1,024. */
export const MOST_OPEN_FOLDERS = 100;
const notice = problemsFrom(databaseNotices);

/** Its files open on demand, so that looking makes no database and a folder that turns writable needs no restart. */
export interface Folder {
  /** Throws if another server, or a newer version, has it, or might have. It then stays locked until it is closed. */
  claim(): void;
  /** It can be kept: it follows the file when that is replaced, and opens it again after a rest. */
  database(): Database;
  databaseIfAny(): Database | undefined;
  /** The commit that is under way. A read that does not wait for it holds up the thread. */
  committing(): Promise<unknown> | undefined;
  /** The last thing that has befallen the database since the start. */
  notice(): Problem | undefined;
  /** How often someone else has changed the file. */
  changes(): number;
  /** Closes its files until they are next needed. */
  rest(): void;
  /** A lock that it keeps lasts until `rest`. */
  close(keepsLock?: boolean): void;
}

/** Keeps other servers out until it is closed. The system drops SQLite's lock if we die, so it is never stale. */
function takeLock(path: string): Connection {
  try {
    // SQLite would open it for reading, and lock nothing.
    if (existsSync(path)) accessSync(path, constants.R_OK | constants.W_OK);
  } catch {
    throw new StorageError('lock-barred');
  }
  const lock = connect(path, { timeout: LOCK_MILLISECONDS });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE');
    return lock;
  } catch (error) {
    lock.close();
    if (causeOf(error) === 'database-damaged') {
      // It holds nothing, and must not pass for a damaged database.
      truncateSync(path);
      return takeLock(path);
    }
    throw causeOf(error) === 'database-in-use' ? new StorageError('folder-taken') : error;
  }
}

/** Makes a database safe to read, in a folder that may or may not have a server. One that has is safe already. */
export function prepareToRead(path: string): void {
  refuseNewer(path);
  if (!LOGS.some((log) => existsSync(path + log))) return;
  try {
    const lock = takeLock(`${path}-lock`);
    try {
      dropLogsOfAnother(path);
    } finally {
      lock.close();
    }
  } catch (error) {
    if (causeOf(error) !== 'folder-taken') throw error;
  }
}

const statOf = (path: string): Stats | undefined => statSync(path, { throwIfNoEntry: false });

/** How to rest each folder that is open and not claimed, the longest unused first. */
const openFolders = new Set<() => void>();

export function openFolder(folder: string, recount: (db: Database) => void): Folder {
  const path = join(folder, DATABASE_FILE);
  const lockPath = `${path}-lock`;
  let lock: Connection | undefined;
  let connection: Connection | undefined;
  /** The file as we last saw or left it, and what we found it to be. */
  let known = statOf(path);
  let health: 'unchecked' | 'sound' | 'damaged' = 'unchecked';
  let lastNotice: Problem | undefined;
  let changes = 0;
  let isClaimed = false;
  let isClosed = false;

  /** The lock's file is empty until there has been a database, so that a later start can tell if that has gone. */
  const hadDatabase = (): boolean => Boolean(statOf(lockPath)?.size);

  const committing = (): Promise<unknown> | undefined => connection?.committing();

  function disconnect(): void {
    connection?.close();
    connection = undefined;
  }

  function rest(): void {
    if (committing()) return;
    disconnect();
    lock?.close();
    lock = undefined;
    openFolders.delete(rest);
  }

  function noteUse(): void {
    openFolders.delete(rest);
    if (lock && !isClaimed) openFolders.add(rest);
    if (openFolders.size > MOST_OPEN_FOLDERS) openFolders.values().next().value?.();
  }

  function holdLock(): Connection {
    if (lock && existsSync(lockPath)) return lock;
    refuseNewer(path);
    accessSync(folder, constants.W_OK);
    const taken = takeLock(lockPath);
    try {
      undoUnfinishedMoves(folder);
    } catch (error) {
      taken.close();
      throw error;
    }
    lock?.close();
    lock = taken;
    noteUse();
    return taken;
  }

  function onError(error: unknown): void {
    if (causeOf(error) === 'database-damaged') health = 'damaged';
    // SQLite says this of a file that has been replaced, too. Connecting again tells.
    else if (causeOf(error) === 'read-only') health = 'unchecked';
  }

  function isAsLeft(): boolean {
    const stats = statOf(path);
    return stats?.mtimeMs === known?.mtimeMs && stats?.size === known?.size;
  }

  function onWritten(): void {
    const stats = statOf(path);
    // One that was deleted or replaced meanwhile is still to be followed.
    if (stats) known = Object.assign(stats, { ino: known?.ino ?? stats.ino });
  }

  function open(): Connection {
    if (isClosed) throw new StorageError('stopping');
    const held = holdLock();
    const size = statOf(path)?.size;
    if (size === 0 && hadDatabase()) throw new StorageError('database-damaged');
    const isLost = size === 0 || (!size && (hadDatabase() || existsSync(join(folder, UNREAD_FILE))));
    // SQLite would fall back to reading only, and stay that way.
    if (size !== undefined) accessSync(path, constants.W_OK);
    try {
      connection = openDatabase(path, recount, { isChecked: health === 'sound', isAsLeft, onWritten, onError });
    } catch (error) {
      // Half made on a full disk, it would be taken for one that was emptied.
      if (size === undefined) rmSync(path, { force: true });
      known = statOf(path);
      throw error;
    }
    health = 'sound';
    if (isLost) lastNotice = notice('database-lost');
    if (!hadDatabase()) held.exec('PRAGMA user_version = 1; COMMIT');
    return connection;
  }

  function connected(): Connection {
    if (health === 'damaged') throw new StorageError('database-damaged');
    try {
      return connection ?? open();
    } catch (error) {
      onError(error);
      throw error;
    }
  }

  /** The connection can still read a file that was deleted under it. */
  function putBack(from: Connection): void {
    try {
      copyDatabase(from, path);
      lastNotice = notice('database-put-back');
    } catch (error) {
      if (['disk-full', 'read-only', 'folder-missing'].includes(causeOf(error) ?? '')) throw error;
    }
  }

  /** Connecting again does no harm, so a file that was only touched need not be told from one that was replaced. */
  function followFile(): void {
    if (committing()) return;
    const stats = statOf(path);
    if (!isUnchanged(known, stats)) {
      if (!stats && connection && health !== 'damaged') putBack(connection);
      known = statOf(path);
      health = 'unchecked';
      changes++;
    }
    if (health !== 'sound') disconnect();
  }

  const db: Database = {
    all: (sql, ...values) => connected().all(sql, ...values),
    first: (sql, ...values) => connected().first(sql, ...values),
    value: (sql, ...values) => connected().value(sql, ...values),
    run: (sql, ...values) => connected().run(sql, ...values),
    exec: (sql) => connected().exec(sql),
    transaction: (work) => connected().transaction(work),
    commit: async (work) => connected().commit(work),
    tryLock: () => connected().tryLock(),
  };

  function database(): Database {
    followFile();
    if (health !== 'sound') connected();
    noteUse();
    return db;
  }

  const databaseIfAny = (): Database | undefined =>
    known || existsSync(path) || hadDatabase() || existsSync(join(folder, UNREAD_FILE)) ? database() : undefined;

  return {
    database,
    databaseIfAny,
    committing,
    notice: () => lastNotice,
    changes: () => changes,
    rest,
    claim() {
      isClaimed = true;
      try {
        holdLock();
        databaseIfAny();
      } catch (error) {
        // Any other trouble may pass, and is reported to whoever needs the folder.
        if (['folder-taken', 'lock-barred', 'database-newer'].includes(causeOf(error) ?? '')) throw error;
      }
    },
    close(keepsLock) {
      isClosed = true;
      try {
        if (connection && existsSync(folder)) followFile();
      } finally {
        if (keepsLock) disconnect();
        else rest();
      }
    },
  };
}
