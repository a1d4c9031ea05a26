import type { Change } from '../../core/host-api.ts';
import type { Database } from '../db/database.ts';
import type { Renaming } from './rename.ts';

/** `place` tells the line of a run from others just like it. */
export type RunChange<Type> = Extract<Change, { type: Type }> & { place?: number };

export type Reverse = Change | RunChange<'rename-run' | 'hide-run'> | Renaming;

export interface Entry {
  words: string;
  /** The names and run ids that it is about. */
  mentions: string[];
  reverse: Reverse;
}

const LAST = 'seq = (SELECT max(seq) FROM history)';

export function remember(db: Database, { words, mentions, reverse }: Entry): void {
  const sql = 'INSERT INTO history (words, mentions, reverse) VALUES (?, ?, ?)';
  db.run(sql, words, JSON.stringify(mentions), JSON.stringify(reverse));
}

export const lastWords = (db: Database): string | undefined =>
  db.first<{ words: string }>(`SELECT words FROM history WHERE ${LAST}`)?.words;

export function takeLast(db: Database): Reverse | undefined {
  const last = db.first<{ reverse: string }>(`SELECT reverse FROM history WHERE ${LAST}`);
  db.run(`DELETE FROM history WHERE ${LAST}`);
  return last && JSON.parse(last.reverse);
}

export function forget(db: Database, mentions: readonly string[]): void {
  const sql = `DELETE FROM history WHERE EXISTS (
    SELECT 1 FROM json_each(mentions) WHERE value IN (SELECT value FROM json_each(?)))`;
  db.run(sql, JSON.stringify(mentions));
}
