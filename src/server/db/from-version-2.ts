// Version 2 kept a row for a merged player, with `merged_into`, and one device's key in each row.

import { decodeReplay } from '../../core/playback.ts';
import { caselessHash, nameHash } from '../fingerprint.ts';
import type { Database } from './database.ts';
import { OWNED, OWNED_TABLES, SCHEMA } from './schema.ts';

/** For each row of `players`, the one that it stands for. */
const OWNERS = `CREATE TEMP VIEW owners AS WITH RECURSIVE found (record, owner) AS (
  SELECT id, id FROM players WHERE merged_into IS NULL
  UNION ALL SELECT id, owner FROM players JOIN found ON merged_into = record) SELECT * FROM found`;

const NEW_COLUMNS = `
  CREATE TABLE devices AS SELECT key_hash AS hash, id AS player FROM players WHERE key_hash IS NOT NULL;
  CREATE TABLE seasons AS SELECT season, max(finished_at) AS ended_at FROM runs
    WHERE season < (SELECT season FROM room) GROUP BY season;
  ALTER TABLE matches ADD season INTEGER;
  UPDATE matches SET season = coalesce((SELECT min(season) FROM seasons WHERE ended_at >= opened_at), (SELECT season FROM room))
    WHERE id IN (SELECT match FROM match_games);
  CREATE TABLE sent_runs (seq, player);
  CREATE TABLE practised (id, player);
  CREATE TABLE choices (caller, topic, player);
  ALTER TABLE held ADD slot TEXT;
  UPDATE held SET slot = iif(is_daily, 'daily', '');
  ALTER TABLE runs RENAME turn TO tie_order;
  UPDATE runs SET tie_order = seq WHERE tie_order IS NULL;
  ALTER TABLE players ADD membership TEXT;
  UPDATE players SET membership = 'joined' WHERE key_hash IS NOT NULL;
  ALTER TABLE players RENAME alias TO generated_name;
  ALTER TABLE spellings RENAME spelling TO hash;
  ALTER TABLE spellings ADD former_name TEXT;
  ALTER TABLE entrants RENAME player TO entrant;
  ALTER TABLE entrants ADD player INTEGER;
  UPDATE entrants SET player = entrant WHERE name IS NULL;
  ALTER TABLE match_games RENAME player TO entrant;`;

interface Fields {
  id: number;
  name?: string;
  hidden?: number;
  approved?: number;
}

interface OldParting {
  type: 'part-players';
  player: Fields & { alias?: string | null; ownName?: string | null };
  from: OldParting['player'];
  lines: object[];
  lastSeq: number;
  followers?: number[];
  runs?: number[];
}

type OldReverse =
  | OldParting
  | { type: 'rename-run'; id: string; player: number }
  | { type: 'hide-run'; id: string; hidden: boolean }
  | { type: 'hide-player'; player: number }
  | { type: 'restore-name'; player: Fields; spelt: number | null }
  | { type: 'generated-names-only' | 'remove-lines' };

const ownerOf = (db: Database, id: number): number => {
  const into = db.value<number | null>('SELECT merged_into FROM players WHERE id = ?', id);
  return into ? ownerOf(db, into) : id;
};

const fieldsOf = ({ alias, mergedInto: _, ...fields }: OldParting['player'] & { mergedInto?: unknown }): Fields =>
  alias === undefined ? fields : Object.assign(fields, { generatedName: alias });

/** Parts the two as version 2 would, and lists what that gives back to the player. */
function partingOf(db: Database, { followers = [], runs = [], ...old }: OldParting): object {
  const { id } = old.player;
  const merged = ownerOf(db, old.from.id);
  const theirs = 'player IN (SELECT record FROM owners WHERE owner = ?1)';
  const named = `${theirs} AND seq IN (SELECT value FROM json_each(?3))`;
  db.run(`UPDATE runs SET player = ?2 WHERE ${named}`, merged, id, JSON.stringify(runs));
  const following = followers.filter((each) => each !== id && ownerOf(db, each) === merged);
  db.run('UPDATE players SET merged_into = NULL WHERE id = ?', id);
  for (const each of following) db.run('UPDATE players SET merged_into = ? WHERE id = ?', id, each);

  const rowsIn = (table: keyof typeof OWNED): string[] =>
    db.all<{ row: string }>(`SELECT ${OWNED[table]} AS row FROM ${table} WHERE ${theirs}`, id).map(({ row }) => row);
  const later = `SELECT score, iif(hidden, id, '') AS run, -1 AS place FROM runs
    WHERE ${theirs} AND seq > ?2 AND has_line ORDER BY seq`;
  const row = `SELECT name, hidden, approved, generated_name AS generatedName, own_name AS ownName, speed, avatar, membership
    FROM players WHERE id = ?`;
  return {
    ...old,
    player: { ...db.first<object>(row, id), ...fieldsOf(old.player) },
    from: {
      ...db.first<object>('SELECT id, membership FROM players WHERE id = ?', merged),
      ...(merged === old.from.id && fieldsOf(old.from)),
    },
    moved: Object.fromEntries(OWNED_TABLES.map((table) => [table, rowsIn(table)])),
    lines: [...old.lines, ...db.all<object>(later, id, old.lastSeq)],
    lastSeq: db.value('SELECT max(seq) FROM runs') ?? 0,
  };
}

/** Takes an entry back, as far as the earlier ones depend on that, and gives its new form. */
function undo(db: Database, old: OldReverse): object {
  if (old.type === 'part-players') return partingOf(db, old);
  if (old.type === 'hide-run') db.run('UPDATE runs SET hidden = ? WHERE id = ?', Number(old.hidden), old.id);
  if (old.type === 'rename-run') db.run('UPDATE runs SET player = ? WHERE id = ?', old.player, old.id);
  return old.type === 'rename-run' || old.type === 'hide-player' ? { ...old, player: ownerOf(db, old.player) } : old;
}

/** Of players who differ only by case, the earliest gets whatever is typed in yet another. */
function addCaselessSpellings(db: Database): void {
  const sql = 'SELECT id, coalesce(own_name, name) AS name FROM players ORDER BY id';
  for (const { id, name } of db.all<{ id: number; name: string }>(sql))
    db.run('INSERT OR IGNORE INTO spellings (hash, player) VALUES (?, ?)', caselessHash(name), id);
}

function convertHistory(db: Database): void {
  db.exec('SAVEPOINT undoing');
  const sql = 'SELECT seq, mentions, reverse FROM history ORDER BY seq DESC';
  const entries = db.all<{ seq: number; mentions: string; reverse: string }>(sql).map(({ seq, ...entry }) => {
    const mentions: (number | string)[] = JSON.parse(entry.mentions);
    const owners = mentions.flatMap((mention) => (typeof mention === 'number' ? ownerOf(db, mention) : []));
    return [JSON.stringify([...mentions, ...owners]), JSON.stringify(undo(db, JSON.parse(entry.reverse))), seq];
  });
  db.exec('ROLLBACK TO undoing; RELEASE undoing');
  for (const entry of entries) db.run('UPDATE history SET mentions = ?, reverse = ? WHERE seq = ?', ...entry);
}

function mergeForGood(db: Database): void {
  const sql = `SELECT name FROM players WHERE merged_into IS NOT NULL
    UNION SELECT own_name FROM players WHERE merged_into IS NOT NULL AND own_name IS NOT NULL`;
  for (const { name } of db.all<{ name: string }>(sql))
    db.run('UPDATE spellings SET former_name = ? WHERE hash = ?', name, nameHash(name));
  for (const table of OWNED_TABLES)
    db.exec(`UPDATE OR IGNORE ${table} SET player = owner FROM owners WHERE player = record AND record != owner`);
  db.exec(`
    UPDATE players SET avatar = (SELECT max(other.avatar) FROM owners JOIN players AS other ON other.id = record WHERE owner = players.id)
      WHERE avatar IS NULL AND id IN (SELECT merged_into FROM players);
    UPDATE players SET membership = 'joined' WHERE id IN (SELECT player FROM devices);
    DELETE FROM players WHERE merged_into IS NOT NULL;
    DELETE FROM held WHERE player NOT IN (SELECT id FROM players)`);
}

/** Version 1 kept the runs under a player's generated name apart, as another player's. So they stay. */
function keepGeneratedApart(db: Database): void {
  const sql = `SELECT typed.id, typed.name, apart.player AS apart, NOT (typed.hidden OR typed.approved) AS follows
    FROM players AS typed JOIN spellings AS apart ON apart.hash = ?1 WHERE typed.id = ?2 AND apart.player != typed.id`;
  const isOn = db.value('SELECT generated_names_only FROM room') === 1;
  const named = 'SELECT id, generated_name AS name FROM players WHERE generated_name != name';
  for (const { id, name } of db.all<{ id: number; name: string }>(named)) {
    const found = db.first<{ name: string; apart: number; follows: number }>(sql, nameHash(name), id);
    if (!found) continue;
    db.run('UPDATE players SET generated_name = NULL WHERE id = ?', id);
    if (isOn && found.follows)
      db.run('UPDATE spellings SET player = ? WHERE hash = ?', found.apart, nameHash(found.name));
  }
}

function noteWhoMoved(db: Database): void {
  for (const { id, replay } of db.all<{ id: number; replay: string }>('SELECT rowid AS id, replay FROM match_games')) {
    const hasMoved = String(decodeReplay(replay).moves.length > 0);
    db.run("UPDATE match_games SET outcome = json_set(outcome, '$.hasMoved', json(?)) WHERE rowid = ?", hasMoved, id);
  }
}

/** Makes today's tables, and fills each from the columns that the old one of its name shares with it. */
function rebuildTables(db: Database): void {
  const names = (sql: string, ...values: string[]): string[] =>
    db.all<{ name: string }>(sql, ...values).map(({ name }) => name);
  const ofType = (type: string): string[] =>
    names("SELECT name FROM sqlite_schema WHERE type = ? AND name NOT LIKE 'sqlite_%'", type);
  const columnsOf = (table: string): string[] => names('SELECT name FROM pragma_table_info(?)', table);
  for (const type of ['trigger', 'index']) for (const name of ofType(type)) db.exec(`DROP ${type} ${name}`);
  const tables = ofType('table');
  for (const table of tables) db.exec(`ALTER TABLE ${table} RENAME TO old_${table}`);
  db.exec(`${SCHEMA}; DELETE FROM room`);
  for (const table of tables) {
    const shared = columnsOf(table).filter((column) => columnsOf(`old_${table}`).includes(column));
    if (shared.length > 0) db.exec(`INSERT INTO ${table} (${shared}) SELECT ${shared} FROM old_${table} NOT INDEXED`);
    // An id that was deleted is never given again.
    db.run('DELETE FROM sqlite_sequence WHERE name = ?', table);
    db.run('UPDATE sqlite_sequence SET name = ? WHERE name = ?', table, `old_${table}`);
    db.exec(`DROP TABLE old_${table}`);
  }
}

/** To be called inside a transaction. It leaves the boards to be counted again. */
export function migrateFromVersion2(db: Database): void {
  db.exec(`DROP TABLE IF EXISTS bests; DROP TABLE IF EXISTS scores; ${NEW_COLUMNS} ${OWNERS}`);
  addCaselessSpellings(db);
  convertHistory(db);
  mergeForGood(db);
  db.exec('DROP VIEW owners');
  keepGeneratedApart(db);
  noteWhoMoved(db);
  rebuildTables(db);
}
