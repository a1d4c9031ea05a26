// The lines of scores.txt and those withheld from it, as one list. A change alters the list, and saving it works out
// what the file is owed.

import { missingRows, type Row } from '../../core/ranking.ts';
import type { Database } from '../db/database.ts';
import { hasLine, runsOf, type StoredRun } from '../runs/find.ts';
import { type Edit, owe, tiesOf } from '../sheet/edits.ts';
import { aliasesOf, hiddenNames } from './names.ts';

export interface Line extends Row {
  /** Its place among equal scores, withheld ones included, so that it comes back to where it was. */
  place: number;
  /** The id of the hidden run that it is withheld for, or empty. */
  run: string;
  /** The name that it has in the file, if it is there. */
  filedAs?: string;
  isDeleted?: boolean;
}

const LAST_PLACE = Number.MAX_SAFE_INTEGER;

export function withhold(db: Database, { name, score, place = LAST_PLACE, run = '' }: Row & Partial<Line>): void {
  db.run('INSERT INTO withheld VALUES (?, ?, ?, ?)', name, score, place, run);
}

export const withheldLines = (db: Database): Line[] =>
  db.all('SELECT name, score, place, run FROM withheld ORDER BY place, rowid');

/** Equal scores stand together, in order. */
export function readLedger(db: Database, rows: readonly Row[]): Line[] {
  const byScore = new Map<number, Line[]>();
  for (const { name, score } of rows) tiesOf(byScore, score).push({ name, score, place: 0, run: '', filedAs: name });
  for (const line of withheldLines(db)) tiesOf(byScore, line.score).splice(line.place, 0, line);
  return [...byScore.values()].flatMap((ties) => ties.map((line, place) => Object.assign(line, { place })));
}

export function saveLedger(db: Database, lines: readonly Line[]): void {
  const hidden = hiddenNames(db);
  const edits: Edit[] = [];
  let [before, after, place] = [0, 0, 0];
  db.run('DELETE FROM withheld');
  for (const line of lines) {
    if (line.place === 0) [before, after, place] = [0, 0, 0];
    const from = line.filedAs;
    const to = line.isDeleted || line.run !== '' || hidden.has(line.name) ? undefined : line.name;
    if (from !== to) edits.push({ score: line.score, from, to, tie: from === undefined ? after : before });
    if (to === undefined && !line.isDeleted) withhold(db, { ...line, place });
    if (from !== undefined) before++;
    if (to !== undefined) after++;
    if (!line.isDeleted) place++;
  }
  owe(db, edits);
}

/**
 * The line at `place`, if that fits. Otherwise a player's equal runs pair up in order with the last of their equal
 * lines. There is none if it was removed by hand.
 */
export function lineOf(db: Database, lines: readonly Line[], run: StoredRun, place?: number): Line | undefined {
  if (!hasLine(run)) return undefined;
  if (run.hidden) return lines.find((line) => line.run === run.id);
  const equals = lines.filter(({ name, score, run: id }) => name === run.name && score === run.score && id === '');
  const twins = runsOf(db, run.name).filter((other) => hasLine(other) && !other.hidden && other.score === run.score);
  const at = Math.max(0, equals.length - twins.length) + twins.findIndex(({ id }) => id === run.id);
  return equals.find((line) => line.place === place) ?? equals[at];
}

/** The imported rows that are new, once the host's renaming and hiding apply to them too. */
export function rowsToImport(db: Database, held: readonly Row[], imported: readonly Row[]): Row[] {
  const [aliases, hidden] = [aliasesOf(db), hiddenNames(db)];
  const renamed = imported.map(({ name, score }) => ({ name: aliases.get(name) ?? name, score }));
  return missingRows([...held, ...withheldLines(db)], renamed).filter(({ name }) => !hidden.has(name));
}
