// A commit syncs five times, which on a slow disk is a tenth of a second. So it is made on one of Node's own threads.

import { DatabasePool } from '@photostructure/sqlite/experimental';
import { StorageError } from '../errors.ts';

export type Value = string | number | null;

export interface Statement {
  sql: string;
  values: Value[];
}

/** A write is done when its journal is deleted, and only EXTRA syncs that. */
export const WRITE_SETTINGS = ['PRAGMA synchronous = EXTRA', 'PRAGMA secure_delete = ON'];
/** How long a write waits for another program's lock. */
export const PATIENCE_MILLISECONDS = 3000;

const SETUP = [`PRAGMA busy_timeout = ${PATIENCE_MILLISECONDS}`, ...WRITE_SETTINGS].map((sql) => ({ sql }));

/** Runs them in one transaction, unless someone else has changed the file since they were worked out. */
export async function commitOnThread(path: string, statements: Statement[], isAsLeft?: () => boolean): Promise<void> {
  // Only a URI can say that a missing file is not to be made.
  const uri = `file:${path.replace(/[%?#]/g, encodeURIComponent)}?mode=rw`;
  const pool = await DatabasePool.open(uri, { authorizer: 'none', connectionSetup: SETUP });
  try {
    if (isAsLeft && !isAsLeft()) throw new StorageError('database-in-use');
    const operations = statements.map(({ sql, values }) => ({ kind: 'run' as const, sql, params: values }));
    await pool.batch(operations, { transaction: 'exclusive' });
  } finally {
    await pool.close();
  }
}
