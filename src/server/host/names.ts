import { seedFrom } from '../../core/daily.ts';
import { generatedName, isGeneratedName } from '../../core/generated-names.ts';
import type { Database } from '../db/database.ts';
import { fingerprint } from '../runs/fingerprint.ts';

const STAND_INS_TRIED = 50;
const FINGERPRINT_LENGTH = 16;

interface Rulings {
  alias: string | null;
  hidden: number;
  generatedOnly: number;
}

const RULINGS = `
  SELECT alias, coalesce(alias, ?1) IN hidden_players AS hidden, generated_names_only AS generatedOnly
  FROM room, (SELECT (SELECT name FROM aliases WHERE sent_as = ?1) AS alias)`;

const IS_IN_USE = `
  SELECT 1 WHERE EXISTS (SELECT 1 FROM runs WHERE name = ?1) OR ?1 IN hidden_players
  OR EXISTS (SELECT 1 FROM aliases WHERE sent_as = ?1) OR EXISTS (SELECT 1 FROM stand_ins WHERE name = ?1)`;

export interface Admitted {
  /** The name that came, or its stand-in. */
  sentAs: string;
  name: string;
  isHidden: boolean;
}

export const isHidden = (db: Database, name: string): boolean =>
  db.first('SELECT 1 FROM hidden_players WHERE name = ?', name) !== undefined;

export function setHidden(db: Database, name: string, hidden: boolean): void {
  db.run(
    hidden ? 'INSERT OR IGNORE INTO hidden_players VALUES (?)' : 'DELETE FROM hidden_players WHERE name = ?',
    name,
  );
}

export const isGeneratedOnly = (db: Database): boolean =>
  db.first('SELECT 1 FROM room WHERE generated_names_only') !== undefined;

/** What the host has said about a name comes first, so neither a hidden nor a renamed player gets a stand-in. */
function resolve(db: Database, sentAs: string, standInFor: (key: string) => string | undefined): Admitted {
  const { alias, hidden, generatedOnly }: Partial<Rulings> = db.first<Rulings>(RULINGS, sentAs) ?? {};
  const needsStandIn = generatedOnly && !alias && !hidden && !isGeneratedName(sentAs);
  const standIn = needsStandIn ? standInFor(fingerprint(sentAs, FINGERPRINT_LENGTH)) : undefined;
  return standIn ? resolve(db, standIn, standInFor) : { sentAs, name: alias ?? sentAs, isHidden: hidden === 1 };
}

const knownStandIn = (db: Database, key: string): string | undefined =>
  db.first<{ name: string }>('SELECT name FROM stand_ins WHERE fingerprint = ?', key)?.name;

/** It is stored, not only derived: among forty derived names, two would clash in one room out of twenty. */
function newStandIn(db: Database, key: string): string {
  let name = generatedName(seedFrom(key));
  for (let tries = 1; tries < STAND_INS_TRIED && db.first(IS_IN_USE, name); tries++) {
    name = generatedName(seedFrom(`${tries} ${key}`));
  }
  db.run('INSERT INTO stand_ins VALUES (?, ?)', key, name);
  return name;
}

/** Whose a new run is. */
export const admit = (db: Database, sentAs: string): Admitted =>
  resolve(db, sentAs, (key) => knownStandIn(db, key) ?? newStandIn(db, key));

/** The name on the boards of the player who calls themselves `sentAs`. */
export const nameFor = (db: Database, sentAs: string): string =>
  resolve(db, sentAs, (key) => knownStandIn(db, key)).name;

export const hiddenNames = (db: Database): Set<string> =>
  new Set(db.all<{ name: string }>('SELECT name FROM hidden_players').map(({ name }) => name));

export function aliasesOf(db: Database): Map<string, string> {
  const rows = db.all<{ sentAs: string; name: string }>('SELECT sent_as AS sentAs, name FROM aliases');
  return new Map(rows.map(({ sentAs, name }) => [sentAs, name]));
}

export const namesLeadingTo = (db: Database, name: string): string[] =>
  [...aliasesOf(db)].flatMap(([sentAs, target]) => (target === name ? [sentAs] : []));

export function setAlias(db: Database, sentAs: string, name: string): void {
  if (sentAs === name) db.run('DELETE FROM aliases WHERE sent_as = ?', sentAs);
  else db.run('INSERT OR REPLACE INTO aliases VALUES (?, ?)', sentAs, name);
}
