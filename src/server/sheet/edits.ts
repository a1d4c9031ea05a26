import type { Row } from '../../core/ranking.ts';
import type { Database } from '../db/database.ts';

/** A line added (`to`), removed (`from`) or renamed (both). `tie` is its place among equal scores; by default, last. */
export interface Edit {
  score: number;
  from?: string;
  to?: string;
  tie?: number;
}

export function owe(db: Database, edits: readonly Edit[]): void {
  if (edits.length > 0) db.run('INSERT INTO unfiled (edits) VALUES (?)', JSON.stringify(edits));
}

export const isOwing = (db: Database): boolean => db.first('SELECT 1 FROM unfiled') !== undefined;

export function owedEdits(db: Database): { batches: Edit[][]; lastSeq: number } {
  const owed = db.all<{ seq: number; edits: string }>('SELECT seq, edits FROM unfiled ORDER BY seq');
  return { batches: owed.map(({ edits }) => JSON.parse(edits)), lastSeq: owed.at(-1)?.seq ?? 0 };
}

export function tiesOf<Item>(byScore: Map<number, Item[]>, score: number): Item[] {
  const ties = byScore.get(score) ?? [];
  if (ties.length === 0) byScore.set(score, ties);
  return ties;
}

/** Old lines are found by their places before the batch; new ones take their places after it. */
function applyBatch(byScore: Map<number, (Row | undefined)[]>, batch: readonly Edit[]): void {
  const thinned = new Set<number>();
  for (const { score, from, to, tie = 0 } of batch) {
    if (from === undefined) continue;
    const ties = tiesOf(byScore, score);
    // A hand edit may have moved the line, or removed it.
    const at = ties[tie]?.name === from ? tie : ties.findIndex((row) => row?.name === from);
    if (at >= 0) ties[at] = to === undefined ? undefined : { name: to, score };
    if (to === undefined) thinned.add(score);
  }
  for (const score of thinned) byScore.set(score, tiesOf(byScore, score).filter(Boolean));
  for (const { score, from, to, tie = Infinity } of batch) {
    if (from === undefined && to !== undefined) tiesOf(byScore, score).splice(tie, 0, { name: to, score });
  }
}

export function edited(rows: readonly Row[], batches: readonly Edit[][]): Row[] {
  const byScore = new Map<number, (Row | undefined)[]>();
  for (const row of rows) tiesOf(byScore, row.score).push(row);
  for (const batch of batches) applyBatch(byScore, batch);
  const result: Row[] = [];
  for (const score of [...byScore.keys()].sort((a, b) => a - b)) {
    for (const row of tiesOf(byScore, score)) if (row) result.push(row);
  }
  return result;
}
