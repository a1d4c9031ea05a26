// Version 1 knew players only by name: on each run, in `aliases` (sent as → shown as), in `hidden_players`, and in
// `stand_ins` (the hash of a typed name → a generated one).

import { nameKey } from '../../core/names.ts';
import { fingerprint, nameHash } from '../fingerprint.ts';
import type { Database } from './database.ts';

/** As much of version 2's tables as the next migration reads. */
const VERSION_2 = `
  DROP TABLE bests;
  ALTER TABLE unfiled RENAME TO pending;
  ALTER TABLE runs RENAME TO old_runs;
  ALTER TABLE room ADD season INTEGER DEFAULT 1;
  CREATE TABLE records (name TEXT PRIMARY KEY, player INTEGER);
  CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name, key TEXT, hidden DEFAULT 0, merged_into INTEGER,
    approved DEFAULT 0, alias, own_name, speed DEFAULT 100, avatar, key_hash);
  CREATE INDEX players_by_key ON players (key);
  CREATE TABLE spellings (spelling TEXT PRIMARY KEY, player INTEGER);
  CREATE TABLE runs (seq INTEGER PRIMARY KEY AUTOINCREMENT, id, game, version, player INTEGER, score, speed, origin, day,
    has_line, hidden, finished_at, turn, replay, season);
  CREATE TABLE held (player, id, is_daily);
  CREATE TABLE matches (id, opened_at);
  CREATE TABLE entrants (match, player, name);
  CREATE TABLE match_games (match, player, replay)`;

/** The undo entries that are not taken over as they are, but for the name of a player, which becomes its id. */
type OldReverse =
  | { type: 'rename-run'; to: string }
  | { type: 'hide-player'; name: string }
  | { type: 'hide-run' | 'generated-names-only' }
  | OldRenaming;

interface OldRenaming {
  type: 'part-players';
  name: string;
  to: string;
  runs: number[];
  lastSeq: number;
  lines: unknown[];
  senders: string[];
  wasHidden: boolean;
  wasJoined: boolean;
}

const namesIn = (db: Database, sql: string): string[] => db.all<{ name: string }>(sql).map(({ name }) => name);

/** Spellings with one key get one record, under the first of them. */
function recordOf(db: Database, name: string): number {
  const known = db.value<number>('SELECT id FROM players WHERE key = ?', nameKey(name));
  const id = known ?? db.run('INSERT INTO players (name, key) VALUES (?, ?)', name, nameKey(name));
  db.run('INSERT OR IGNORE INTO spellings VALUES (?, ?)', nameHash(name), id);
  db.run('INSERT OR IGNORE INTO records VALUES (?, ?)', name, id);
  return id;
}

function makePlayers(db: Database): void {
  const update = (name: string, fields: string, ...values: (string | number)[]): number =>
    db.run(`UPDATE players SET ${fields} WHERE id = ?`, ...values, recordOf(db, name));
  const withRuns = namesIn(db, 'SELECT name FROM old_runs GROUP BY name ORDER BY min(seq)');
  const chosen = namesIn(db, 'SELECT name FROM aliases');
  const hidden = namesIn(db, 'SELECT name FROM hidden_players');
  const shown = new Set([...chosen, ...withRuns, ...hidden].map((name) => recordOf(db, name)));
  for (const name of hidden) update(name, 'hidden = 1');
  for (const { former, name } of db.all<{ former: string; name: string }>(
    'SELECT sent_as AS former, name FROM aliases',
  )) {
    update(name, 'approved = 1');
    if (!shown.has(recordOf(db, former))) update(former, 'merged_into = ?', recordOf(db, name));
  }
  const owners = new Map(namesIn(db, 'SELECT name FROM records').map((name) => [fingerprint(name), name]));
  for (const { hash, name } of db.all<{ hash: string; name: string }>(
    'SELECT fingerprint AS hash, name FROM stand_ins',
  )) {
    update(name, 'alias = name');
    const owner = owners.get(hash);
    if (owner) update(owner, 'alias = ?', name);
    else db.run('INSERT OR IGNORE INTO spellings VALUES (?, ?)', hash, recordOf(db, name));
  }
}

/** Version 1 moved the runs of a renamed player, so parting them again names the runs that go back. */
function partingOf(db: Database, old: OldRenaming): object {
  const { name, to, lastSeq, lines, senders, wasHidden, wasJoined } = old;
  const sql = 'SELECT seq FROM old_runs WHERE seq > ? AND sent_as IN (SELECT value FROM json_each(?))';
  const later = db.all<{ seq: number }>(sql, lastSeq, JSON.stringify(senders)).map(({ seq }) => seq);
  const approved = Number(senders.some((sender) => sender !== name));
  return {
    type: 'part-players',
    player: { id: recordOf(db, name), name, hidden: Number(wasHidden), approved },
    from: { id: recordOf(db, to), ...(!wasJoined && { hidden: 0, approved: 0 }) },
    followers: senders.filter((sender) => !wasJoined || sender !== to).map((sender) => recordOf(db, sender)),
    runs: [...old.runs, ...later],
    lastSeq,
    lines,
  };
}

function reverseOf(db: Database, old: OldReverse): object {
  if (old.type === 'part-players') return partingOf(db, old);
  if (old.type === 'hide-player') return { ...old, name: undefined, player: recordOf(db, old.name) };
  return old.type === 'rename-run' ? { ...old, to: undefined, player: recordOf(db, old.to) } : old;
}

function convertHistory(db: Database): void {
  for (const entry of db.all<{ seq: number; mentions: string; reverse: string }>(
    'SELECT * FROM history ORDER BY seq',
  )) {
    // A run's id is longer than any name in ASCII.
    const named: string[] = JSON.parse(entry.mentions);
    const mentions = named.map((mention) => (/^[\da-f]{32}$/.test(mention) ? mention : recordOf(db, mention)));
    const values = [mentions, reverseOf(db, JSON.parse(entry.reverse))].map((value) => JSON.stringify(value));
    db.run('UPDATE history SET mentions = ?, reverse = ? WHERE seq = ?', ...values, entry.seq);
  }
}

/** To be called inside a transaction. */
export function migrateFromVersion1(db: Database): void {
  db.exec(VERSION_2);
  makePlayers(db);
  convertHistory(db);
  db.exec(`
    INSERT INTO runs SELECT seq, id, game, 1, player, score, speed, origin, day,
      game = 'gold-hunt' AND day = '' AND ranked, hidden, finished_at, turn, replay, 1
    FROM old_runs JOIN records USING (name)
      JOIN (SELECT seq, row_number() OVER (ORDER BY finished_at, seq) AS turn FROM old_runs) USING (seq)`);
  for (const table of ['blocks', 'aliases', 'hidden_players', 'stand_ins', 'old_runs', 'records'])
    db.exec(`DROP TABLE ${table}`);
}
