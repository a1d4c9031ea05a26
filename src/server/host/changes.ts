import type { Change } from '../../core/host-api.ts';
import type { Row } from '../../core/ranking.ts';
import { recount } from '../boards/bests.ts';
import type { Database } from '../db/database.ts';
import { Refused } from '../errors.ts';
import { findRun, noSuchRun, type StoredRun } from '../runs/find.ts';
import { type Entry, type Reverse, type RunChange, remember, takeLast } from './history.ts';
import { type Line, lineOf, readLedger, saveLedger } from './ledger.ts';
import { isGeneratedOnly } from './names.ts';
import { deletePlayer, hidePlayer, requirePlayer } from './players.ts';
import { partPlayers, renamePlayer } from './rename.ts';

function requireRun(db: Database, id: string): StoredRun {
  const run = findRun(db, id);
  if (!run) throw noSuchRun();
  return run;
}

function renameRun(
  db: Database,
  lines: readonly Line[],
  { id, to, place }: RunChange<'rename-run'>,
): Entry | undefined {
  const run = requireRun(db, id);
  const { name } = run;
  if (name === to) return undefined;
  const line = lineOf(db, lines, run, place);
  if (line) line.name = to;
  db.run('UPDATE runs SET name = ? WHERE id = ?', to, id);
  for (const player of [name, to]) recount(db, player);
  const words = `Rename ${name}'s run of ${run.score} to ${to}`;
  return { words, mentions: [id, name, to], reverse: { type: 'rename-run', id, to: name, place: line?.place } };
}

function hideRun(
  db: Database,
  lines: readonly Line[],
  { id, hidden, place }: RunChange<'hide-run'>,
): Entry | undefined {
  const run = requireRun(db, id);
  const { name } = run;
  if (run.hidden === Number(hidden)) return undefined;
  const line = lineOf(db, lines, run, place);
  if (line) line.run = hidden ? id : '';
  db.run('UPDATE runs SET hidden = ? WHERE id = ?', Number(hidden), id);
  recount(db, name);
  const words = `${hidden ? 'Hide' : 'Show'} ${name}'s run of ${run.score}`;
  return { words, mentions: [id, name], reverse: { type: 'hide-run', id, hidden: !hidden, place: line?.place } };
}

function allowGeneratedOnly(db: Database, on: boolean): Entry | undefined {
  if (isGeneratedOnly(db) === on) return undefined;
  db.run('UPDATE room SET generated_names_only = ?', Number(on));
  const words = on ? 'Allow only generated names' : 'Allow any name';
  return { words, mentions: [], reverse: { type: 'generated-names-only', on: !on } };
}

function undo(db: Database, lines: readonly Line[]): void {
  const reverse = takeLast(db);
  if (!reverse) throw new Refused(409, 'There is nothing to undo.');
  apply(db, lines, reverse);
}

/** Returns how to take the change back, unless it is final or changed nothing. */
function apply(db: Database, lines: readonly Line[], change: Reverse): Entry | undefined {
  switch (change.type) {
    case 'rename-player':
      return renamePlayer(db, lines, change.name, change.to);
    case 'hide-player':
      return hidePlayer(db, change.name, change.hidden);
    case 'rename-run':
      return renameRun(db, lines, change);
    case 'hide-run':
      return hideRun(db, lines, change);
    case 'generated-names-only':
      return allowGeneratedOnly(db, change.on);
    case 'delete-player':
      return void deletePlayer(db, lines, change.name);
    case 'part-players':
      return void partPlayers(db, lines, change);
    case 'undo':
      return void undo(db, lines);
  }
}

/** To be called inside a transaction, with the rows of scores.txt. The file's share of the change is then owed to it. */
export function makeChange(db: Database, rows: readonly Row[], change: Change): void {
  const lines = readLedger(db, rows);
  if ('name' in change) requirePlayer(db, lines, change.name);
  const entry = apply(db, lines, change);
  if (entry) remember(db, entry);
  saveLedger(db, lines);
}
