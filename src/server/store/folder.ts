import { accessSync, constants, existsSync } from 'node:fs';
import { join } from 'node:path';
import { DATABASE_FILE, type Database, openDatabase, refuseNewer } from '../db/database.ts';
import { takeLock } from '../db/lock.ts';
import { ForeignFolder } from '../errors.ts';

/** The database opens on demand, so that looking makes none and a folder that turns writable needs no restart. */
export interface Folder {
  /** Throws a ForeignFolder if another server, or a newer version, has it. */
  claim(): void;
  database(): Database;
  databaseIfAny(): Database | undefined;
  close(): void;
}

export function openFolder(path: string): Folder {
  const databasePath = join(path, DATABASE_FILE);
  let unlock: (() => void) | undefined;
  let opened: Database | undefined;
  let isClosed = false;

  function lock(): void {
    if (unlock) return;
    refuseNewer(databasePath);
    accessSync(path, constants.W_OK);
    unlock = takeLock(`${databasePath}-lock`);
  }

  function database(): Database {
    if (opened) return opened;
    if (isClosed) throw new Error('The server is stopping.');
    lock();
    // SQLite would fall back to reading only, and stay that way.
    if (existsSync(databasePath)) accessSync(databasePath, constants.W_OK);
    opened = openDatabase(databasePath);
    return opened;
  }

  const databaseIfAny = (): Database | undefined => (opened || existsSync(databasePath) ? database() : undefined);

  return {
    database,
    databaseIfAny,
    claim() {
      try {
        lock();
        databaseIfAny();
      } catch (error) {
        // Any other trouble may pass, and is reported to whoever needs the folder.
        if (error instanceof ForeignFolder) throw error;
      }
    },
    close() {
      opened?.close();
      unlock?.();
      [opened, unlock, isClosed] = [undefined, undefined, true];
    },
  };
}
