import { recount } from '../boards/bests.ts';
import type { Database } from '../db/database.ts';
import { Refused } from '../errors.ts';
import { runsOf } from '../runs/find.ts';
import { type Entry, forget } from './history.ts';
import type { Line } from './ledger.ts';
import { isHidden, namesLeadingTo, setHidden } from './names.ts';

export const isPlayer = (db: Database, lines: readonly Line[], name: string): boolean =>
  db.first('SELECT 1 FROM runs WHERE name = ?', name) !== undefined ||
  isHidden(db, name) ||
  lines.some((line) => line.name === name);

export function requirePlayer(db: Database, lines: readonly Line[], name: string): string {
  if (isPlayer(db, lines, name)) return name;
  throw new Refused(404, `There is no player called "${name}".`);
}

export function hidePlayer(db: Database, name: string, hidden: boolean): Entry | undefined {
  if (isHidden(db, name) === hidden) return undefined;
  setHidden(db, name, hidden);
  recount(db, name);
  const words = `${hidden ? 'Hide' : 'Show'} ${name}`;
  return { words, mentions: [name], reverse: { type: 'hide-player', name, hidden: !hidden } };
}

export function deletePlayer(db: Database, lines: readonly Line[], name: string): void {
  const formerNames = namesLeadingTo(db, name).filter((former) => !isPlayer(db, lines, former));
  const names = JSON.stringify([name, ...formerNames]);
  forget(db, [name, ...formerNames, ...runsOf(db, name).map(({ id }) => id)]);
  for (const line of lines) if (line.name === name) line.isDeleted = true;
  for (const table of ['runs', 'bests', 'aliases', 'hidden_players'])
    db.run(`DELETE FROM ${table} WHERE name = ?`, name);
  db.run('DELETE FROM stand_ins WHERE name IN (SELECT value FROM json_each(?))', names);
  // A run that the host gave to someone else stays theirs.
  db.run('UPDATE runs SET sent_as = name WHERE sent_as IN (SELECT value FROM json_each(?))', names);
}
