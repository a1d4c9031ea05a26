// Where the lines of scores.txt meet the players and their runs.

import { setImmediate } from 'node:timers/promises';
import { nameKey } from '../../core/names.ts';
import type { Row } from '../../core/ranking.ts';
import type { Database } from '../db/database.ts';
import { nameHash } from '../fingerprint.ts';
import { eachInTurns } from '../queues.ts';
import { changeLines, type Line, lacking, matcherOf, sorted, withheldLines } from '../scores-txt/index.ts';
import { hiddenKeys, type Player } from './roster.ts';

const PAGE_RUNS = 2000;

/** The database inside a transaction, and the rows of scores.txt as they were at its start. */
export interface Data {
  db: Database;
  rows: readonly Row[];
}

/** Hiding follows by itself: a line is withheld if it ends up with a hidden name, or with a `run`. */
export function editLines({ db, rows }: Data, { name }: Pick<Player, 'name'>, edit?: (own: Line[]) => void): void {
  changeLines(db, rows, name, (own) => {
    edit?.(own);
    return hiddenKeys(db);
  });
}

/** The imported rows that are new, once the host's renaming and hiding apply to them too. */
export async function rowsToImport(db: Database, present: readonly Row[], imported: Iterable<Row>): Promise<Row[]> {
  const sql =
    'SELECT hash, name FROM players JOIN spellings ON player = id WHERE approved OR generated_name IS NOT NULL';
  const names = new Map(db.all<{ hash: string; name: string }>(sql).map(({ hash, name }) => [hash, name]));
  const hidden = hiddenKeys(db);
  const wanted: Row[] = [];
  const inFile = await matcherOf(present);
  const inWithheld = await matcherOf(withheldLines(db));
  await eachInTurns(imported, (row) => {
    const name = (names.size > 0 && names.get(nameHash(row.name))) || row.name;
    // A name that one player had before may be another's now.
    if (name !== row.name && inFile(row) >= 0) return;
    const line = name === row.name ? row : { name, score: row.score };
    if (!hidden.has(nameKey(name)) && inFile(line) < 0 && inWithheld(line) < 0) wanted.push(line);
  });
  return sorted(wanted);
}

/** The lines that runs were given, that nobody has hidden, and that `present` lacks. */
export async function missingLines(
  db: Database,
  present: readonly Row[],
  lastRun = Number.MAX_SAFE_INTEGER,
): Promise<Row[]> {
  const sql = `SELECT seq, score, name FROM runs JOIN players ON players.id = player
    WHERE seq > ? AND seq <= ? AND has_line AND NOT runs.hidden AND NOT players.hidden ORDER BY seq LIMIT ${PAGE_RUNS}`;
  const pageAfter = (seq = 0) => db.all<Row & { seq: number }>(sql, seq, lastRun);
  const lines: Row[] = [];
  for (let page = pageAfter(); page.length > 0; page = pageAfter(page.at(-1)?.seq)) {
    for (const { name, score } of page) lines.push({ name, score });
    await setImmediate();
  }
  return sorted(await lacking(present, lines));
}
