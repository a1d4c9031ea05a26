import Sqlite from 'libsql';
import { codeOf, ForeignFolder } from '../errors.ts';

/** Lets one of two servers that start together win, and a killed one finish dying. */
const PATIENCE_MILLISECONDS = 500;

/** Keeps other servers out until the result is called. The system drops SQLite's lock if we die, so it is never stale. */
export function takeLock(path: string): () => void {
  const lock = new Sqlite(path, { timeout: PATIENCE_MILLISECONDS });
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if (!codeOf(error).startsWith('SQLITE_BUSY')) throw error;
    throw new ForeignFolder(
      'Another Study Break server is using this data folder. Stop it, or choose another with --data.',
    );
  }
  return () => lock.close();
}
