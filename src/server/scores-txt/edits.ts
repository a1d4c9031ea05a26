// Changes to the lines of scores.txt. Each is committed to the database with its cause, and reaches the file later.

import { nameKey } from '../../core/names.ts';
import type { Row } from '../../core/ranking.ts';
import type { Database } from '../db/database.ts';
import { pack, startOf, tiesOf, unpacked } from './contents.ts';
import { without } from './matching.ts';

/** A line added (`to`), removed (`from`) or renamed (both). `tie` is its place among equal scores; by default, last. */
interface Edit {
  score: number;
  from?: string;
  to?: string;
  tie?: number;
}

/** Edits of single lines, or a new name for all the lines of some players, by their keys. */
type Batch = Edit[] | { renamed: [string, string][] };

/** In place of a batch there can be packed rows, which are to be removed. */
const isPack = (edits = '[]'): boolean => !/^[[{]/.test(edits);

/** A line of the file, or one that is withheld from it. */
export interface Line extends Row {
  /** Its place among equal scores, withheld ones included, so that it comes back to where it was. */
  place: number;
  /** The id of the hidden run that it is withheld for, or empty. */
  run: string;
  isDeleted?: boolean;
}

const LAST_PLACE = Number.MAX_SAFE_INTEGER;

const addPending = (db: Database, batch: Batch): number =>
  db.run('INSERT INTO pending (edits) VALUES (?)', JSON.stringify(batch));

export const hasPending = (db: Database): boolean => db.first('SELECT 1 FROM pending') !== undefined;

const withhold = (db: Database, { name, score, place, run }: Line): number =>
  db.run('INSERT INTO withheld VALUES (?, ?, ?, ?)', name, score, place, run);

export const withheldLines = (db: Database): Line[] =>
  db.all('SELECT name, score, place, run FROM withheld ORDER BY score, place, rowid');

export function addLine(db: Database, { name, score }: Row, isHidden: boolean): void {
  if (isHidden) withhold(db, { name, score, place: LAST_PLACE, run: '' });
  else addPending(db, [{ to: name, score }]);
}

/** Takes pairs of an old name and a new one. It needs no look at the file. */
export function renameLines(db: Database, pairs: readonly [string, string][]): void {
  const renamed = new Map(pairs.filter(([from, to]) => from !== to).map(([from, to]) => [nameKey(from), to]));
  if (renamed.size === 0) return;
  for (const { name } of withheldLines(db)) {
    db.run('UPDATE withheld SET name = ? WHERE name = ?', renamed.get(nameKey(name)) ?? name, name);
  }
  addPending(db, { renamed: [...renamed] });
}

/** Removes the lines that this entry of the history added. */
export function removeAdded(db: Database, entry: number): void {
  db.run('INSERT INTO pending (edits) SELECT lines FROM added WHERE entry = ? ORDER BY rowid', entry);
  db.run('DELETE FROM added WHERE entry = ?', entry);
}

export function removeAllLines(db: Database, rows: readonly Row[]): void {
  if (rows.length > 0) db.run('INSERT INTO pending (edits) VALUES (?)', pack(rows));
  db.run('DELETE FROM withheld');
  db.run('DELETE FROM added');
}

export function forgetAdded(db: Database, isForgotten: (name: string) => boolean): void {
  for (const { id, lines } of db.all<{ id: number; lines: string }>('SELECT rowid AS id, lines FROM added')) {
    const kept = [...unpacked([lines])].filter(({ name }) => !isForgotten(name));
    db.run('UPDATE added SET lines = ? WHERE rowid = ?', pack(kept), id);
  }
}

/** Withholds the lines of one score that are hidden now, and returns what that changes in the file. */
function saveTies(db: Database, ties: readonly Line[], inFile: Map<Line, string>, hidden: Set<string>): Edit[] {
  const edits: Edit[] = [];
  let before = 0;
  let after = 0;
  let place = 0;
  for (const line of ties) {
    const from = inFile.get(line);
    const to = line.isDeleted || line.run !== '' || hidden.has(nameKey(line.name)) ? undefined : line.name;
    if (from !== to) edits.push({ score: line.score, from, to, tie: from === undefined ? after : before });
    if (to === undefined && !line.isDeleted) withhold(db, { ...line, place });
    if (from !== undefined) before++;
    if (to !== undefined) after++;
    if (!line.isDeleted) place++;
  }
  return edits;
}

/** Lets `change` alter the lines of one name, in the file (`rows`) or withheld. It returns the keys that are hidden. */
export function changeLines(
  db: Database,
  rows: readonly Row[],
  name: string,
  change: (own: Line[]) => Set<string>,
): void {
  const key = nameKey(name);
  const withheld = withheldLines(db);
  const inFile = new Map<Line, string>();
  const isOwn = (row: Row): boolean => nameKey(row.name) === key;
  const scores = new Set([...rows.filter(isOwn), ...withheld.filter(isOwn)].map(({ score }) => score));
  const groups = [...scores].map((score) => {
    const ties = tiesOf(rows, score).map((row): Line => ({ name: row.name, score, place: 0, run: '' }));
    for (const line of ties) inFile.set(line, line.name);
    for (const line of tiesOf(withheld, score) as Line[]) ties.splice(line.place, 0, line);
    return ties.map((line, place) => Object.assign(line, { place }));
  });
  const hidden = change(groups.flatMap((ties) => ties.filter(isOwn)));
  db.run('DELETE FROM withheld WHERE score IN (SELECT value FROM json_each(?))', JSON.stringify([...scores]));
  const edits = groups.flatMap((ties) => saveTies(db, ties, inFile, hidden));
  if (edits.length > 0) addPending(db, edits);
}

/** Old lines are found by their places before a batch; new ones take their places after it. */
function withEdits(rows: Row[], batches: readonly Edit[][]): Row[] {
  if (batches.length === 0) return rows;
  const touched = new Map<number, (Row | undefined)[]>();
  const tiesAt = (score: number): (Row | undefined)[] =>
    touched.get(score) ?? touched.set(score, tiesOf(rows, score)).get(score) ?? [];
  for (const batch of batches) {
    const changed = batch.filter(({ from }) => from !== undefined);
    for (const { score, from, to, tie = 0 } of changed) {
      const ties = tiesAt(score);
      // A hand edit may have moved the line, or removed it.
      const at = ties[tie]?.name === from ? tie : ties.findIndex((row) => row?.name === from);
      if (at >= 0) ties[at] = to === undefined ? undefined : { name: to, score };
    }
    for (const score of new Set(changed.map((edit) => edit.score))) touched.set(score, tiesAt(score).filter(Boolean));
    for (const { score, from, to, tie = LAST_PLACE } of batch) {
      if (from === undefined && to !== undefined) tiesAt(score).splice(tie, 0, { name: to, score });
    }
  }
  const edited: Row[] = [];
  let at = 0;
  for (const score of [...touched.keys(), Infinity].sort((a, b) => a - b)) {
    for (const end = startOf(rows, score); at < end; at++) edited.push(rows[at] as Row);
    for (const row of touched.get(score) ?? []) edited.push(row as Row);
    at = startOf(rows, score + 1);
  }
  return edited;
}

/** The rows once the pending edits are made, and the number of the last of those, or 0. */
export async function withPending(db: Database, fileRows: Row[]): Promise<{ rows: Row[]; lastSeq: number }> {
  const pending = db.all<{ seq: number; edits: string }>('SELECT seq, edits FROM pending ORDER BY seq');
  // Batches of one kind gather, so that they share a pass over the rows.
  const gathered: Edit[][] = [];
  const removed: string[] = [];
  let rows = fileRows;
  for (const [at, { edits }] of pending.entries()) {
    if (isPack(edits)) {
      removed.push(edits);
      if (!isPack(pending[at + 1]?.edits))
        rows = await without(withEdits(rows, gathered.splice(0)), unpacked(removed.splice(0)));
      continue;
    }
    const batch: Batch = JSON.parse(edits);
    if (Array.isArray(batch)) {
      gathered.push(batch);
      continue;
    }
    const names = new Map(batch.renamed);
    const renamed = (row: Row, name = names.get(nameKey(row.name))): Row => (name ? { name, score: row.score } : row);
    rows = withEdits(rows, gathered.splice(0)).map((row) => renamed(row));
  }
  return { rows: withEdits(rows, gathered), lastSeq: pending.at(-1)?.seq ?? 0 };
}
