// The database as a file. It has a rollback journal and no write-ahead log, so that between two writes it is one whole
// file, which anyone may copy or replace.

import { randomInt } from 'node:crypto';
import { closeSync, existsSync, fsyncSync, openSync, readFileSync, readSync, renameSync, rmSync } from 'node:fs';
import { StorageError } from '../errors.ts';
import { WRITE_SETTINGS } from './commit.ts';
import { type Connection, connect, type Database, type Options } from './database.ts';
import { migrateFromVersion1 } from './from-version-1.ts';
import { migrateFromVersion2 } from './from-version-2.ts';
import { SCHEMA, VERSION } from './schema.ts';

export const DATABASE_FILE = 'study-break.db';
/** A backup gives this name to a database that it could not read, so that restoring puts it in nothing's place. */
export const UNREAD_FILE = `${DATABASE_FILE}.unread`;
/** The names of the copies that we leave beside it. */
export const DATABASE_COPY = /^study-break\.db\.(draft|version-\d+(\.draft)?)$/;
export const LOGS = ['-journal', '-wal', '-shm'];

// Places in the header, from https://www.sqlite.org/fileformat.html.
const MAGIC = 'SQLite format 3\0';
const JOURNAL_KIND = 18;
const CHANGE_COUNTER = 24;
const USER_VERSION = 60;
const COUNTER_AGAIN = 92;
const WRITE_AHEAD = 2;

/** SQLite may write in a database, and beside it, just by opening it. Closing this handle drops our locks on it. */
function headerOf(path: string): Buffer | undefined {
  if (!existsSync(path)) return undefined;
  const header = Buffer.alloc(USER_VERSION + 4);
  const file = openSync(path, 'r');
  try {
    readSync(file, header, { position: 0 });
  } finally {
    closeSync(file);
  }
  return header.includes(MAGIC) ? header : undefined;
}

export function refuseNewer(path: string): void {
  if ((headerOf(path)?.readInt32BE(USER_VERSION) ?? 0) > VERSION) throw new StorageError('database-newer');
}

/** A journal holds the first page as it was, and a write adds one to the count of changes there. */
function isJournalOfAnother(journal: Buffer, header: Buffer): boolean {
  const pageNumber = '\0\0\0\x01';
  const at = journal.indexOf(pageNumber + MAGIC);
  const before = at + pageNumber.length + CHANGE_COUNTER;
  if (at < 0 || before + 4 > journal.length) return false;
  return ![0, 1].includes(header.readUInt32BE(CHANGE_COUNTER) - journal.readUInt32BE(before));
}

/** SQLite would apply a killed server's log to whichever database has the name now. Only for the lock's holder. */
export function dropLogsOfAnother(path: string): void {
  const header = headerOf(path);
  if (!header) return;
  const journal = `${path}-journal`;
  if (existsSync(journal) && isJournalOfAnother(readFileSync(journal), header)) rmSync(journal);
  if (header[JOURNAL_KIND] !== WRITE_AHEAD) for (const log of ['-wal', '-shm']) rmSync(path + log, { force: true });
}

/** A copy that can be changed without a trace on any disk. */
export function copyInMemory(live: Connection): Connection {
  // SQLite opens none in memory that is marked as having a write-ahead log.
  return connect(':memory:', { bytes: live.bytes().fill(1, JOURNAL_KIND, JOURNAL_KIND + 2) });
}

/** Its count of changes is set apart from the original's, so that no journal of that one can pass for its own. */
export function bytesForBackup(copy: Connection): Buffer {
  const bytes = copy.bytes();
  const count = randomInt(2 ** 31);
  for (const place of [CHANGE_COUNTER, COUNTER_AGAIN]) bytes.writeUInt32BE(count, place);
  return bytes;
}

export function emptyDatabase(): Buffer {
  const db = connect(':memory:');
  upgrade(db, 0, () => undefined);
  const bytes = bytesForBackup(db);
  db.close();
  return bytes;
}

/** The copy is whole and on the disk, or absent. */
export function copyDatabase(db: Database, path: string): void {
  const draft = `${path}.draft`;
  try {
    // Made first, so that a missing or barred folder is named as such.
    closeSync(openSync(draft, 'w'));
    db.exec(`VACUUM INTO '${draft.replaceAll("'", "''")}'`);
    const file = openSync(draft, 'r+');
    fsyncSync(file);
    closeSync(file);
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Reading every page of a larger one would hold up the players. Its damage shows when a statement meets it. */
const MAX_CHECKED_BYTES = 20_000_000;

export function refuseDamaged(db: Database, mostBytes = MAX_CHECKED_BYTES): void {
  const bytes = db.value<number>('SELECT page_count * page_size FROM pragma_page_count, pragma_page_size') ?? 0;
  if (bytes <= mostBytes && db.value('PRAGMA integrity_check(1)') !== 'ok') throw new StorageError('database-damaged');
}

/** Makes the tables, or migrates them, in one transaction. `recount` fills those that are derived from the runs. */
function upgrade(db: Database, version: number, recount: (db: Database) => void): void {
  db.transaction(() => {
    if (version === 0) db.exec(SCHEMA);
    if (version === 1) migrateFromVersion1(db);
    if (version === 1 || version === 2) migrateFromVersion2(db);
    recount(db);
    db.exec(`PRAGMA user_version = ${VERSION}`);
  });
}

export function openDatabase(
  path: string,
  recount: (db: Database) => void,
  options: Options & { isChecked?: boolean } = {},
): Connection {
  refuseNewer(path);
  dropLogsOfAnother(path);
  const db = connect(path, options);
  try {
    const version = db.value<number>('PRAGMA user_version') ?? 0;
    if (version > VERSION) throw new StorageError('database-newer');
    if (!options.isChecked) refuseDamaged(db);
    db.exec(['PRAGMA journal_mode = DELETE', ...WRITE_SETTINGS].join(';'));
    if (version === VERSION) return db;
    if (version > 0) copyDatabase(db, `${path}.version-${version}`);
    upgrade(db, version, recount);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}
