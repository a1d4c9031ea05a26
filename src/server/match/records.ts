// Matches in the database. A round is written whole, once it is over, and nothing of it before.

import { type Rules, rulesFor } from '../../core/rules.ts';
import { allModes, CUP_MODES } from '../../games/all-rules.ts';
import { CUP } from '../../protocol/constants.ts';
import type { MatchSettings } from '../../protocol/live.ts';
import type { PastMatch } from '../../protocol/messages.ts';
import type { Database } from '../db/database.ts';
import { Refused, requestProblem } from '../errors.ts';
import { playerKnownAs } from '../room/players.ts';
import { createMatch, type Match } from './match.ts';
import { matchTally, placeRound, type Result, standingsOf } from './standings.ts';

/** One that was opened longer ago than this belongs to an earlier lesson, and is not taken up after a restart. */
const RESUMED_MS = 2 * 60 * 60_000;

interface Row {
  id: number;
  settings: string;
  modes: string;
  openedAt: number;
  openedBy: string;
  overAt: number | null;
  removed: string;
}

const SELECT =
  'SELECT id, settings, modes, opened_at AS openedAt, opened_by AS openedBy, over_at AS overAt, removed FROM matches';

export function rulesOf({ mode }: MatchSettings): Rules[] {
  if (mode !== CUP && !allModes.some(({ id }) => id === mode))
    throw new Refused(404, requestProblem('no-such-game', mode));
  return (mode === CUP ? CUP_MODES : [mode]).map((game) => rulesFor(allModes, { game }));
}

/** Any other is closed, and forgotten if no round of it was finished. */
export function closeMatches(db: Database): void {
  db.exec(`DELETE FROM matches WHERE NOT is_closed AND id NOT IN (SELECT match FROM match_games);
    UPDATE matches SET is_closed = 1 WHERE NOT is_closed`);
}

export function saveSettings(db: Database, id: number, settings: MatchSettings): void {
  const modes = rulesOf(settings).map((rules) => rules.id);
  db.run('UPDATE matches SET settings = ?, modes = ? WHERE id = ?', JSON.stringify(settings), modes.join(), id);
}

export function openMatch(db: Database, settings: MatchSettings, openedBy: string): Match {
  closeMatches(db);
  const id = db.run(
    "INSERT INTO matches (settings, modes, opened_at, opened_by) VALUES ('', '', ?, ?)",
    Date.now(),
    openedBy,
  );
  saveSettings(db, id, settings);
  return createMatch(id, settings, rulesOf(settings));
}

/** Writes every finished round, so a write that failed is made good by the next. */
export function saveMatch(db: Database, { id, finished, entrants, phase, removed }: Match): void {
  const [overAt, gone] = [phase === 'over' ? Date.now() : null, JSON.stringify([...removed])];
  db.run('UPDATE matches SET over_at = coalesce(over_at, ?), removed = ? WHERE id = ?', overAt, gone, id);
  for (const { id: player, name, avatar, team = null, keyHash, isSimulated } of entrants.values()) {
    if (!isSimulated && !playerKnownAs(db, player)) continue;
    db.run(
      'INSERT OR REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?)',
      id,
      player,
      isSimulated ? name : null,
      avatar,
      team,
      keyHash,
    );
  }
  for (const [round, results] of finished.entries()) {
    for (const { id: player, replay, ticks, ...outcome } of results) {
      const values = [id, round, player, replay, ticks, JSON.stringify(outcome)];
      db.run('INSERT OR REPLACE INTO match_games VALUES (?, ?, ?, ?, ?, ?)', ...values);
    }
  }
  db.run('DELETE FROM entrants WHERE match = ? AND player IN (SELECT value FROM json_each(?))', id, gone);
  db.run(
    'DELETE FROM match_games WHERE match = ?1 AND player NOT IN (SELECT player FROM entrants WHERE match = ?1)',
    id,
  );
}

/** With the names that its players have now, and without those who are hidden. */
function matchOf(db: Database, row: Row): Match {
  const rules = row.modes.split(',').map((game) => rulesFor(allModes, { game }));
  const match = createMatch(row.id, JSON.parse(row.settings), rules);
  match.removed = new Set(JSON.parse(row.removed));
  type Entered = { id: number; name: string | null; avatar: number; team: number | null; keyHash: string };
  const entered =
    'SELECT player AS id, name, avatar, team, key_hash AS keyHash FROM entrants WHERE match = ? ORDER BY rowid';
  for (const { id, name, avatar, team, keyHash } of db.all<Entered>(entered, row.id)) {
    const player = name === null ? playerKnownAs(db, id) : { name, hidden: 0, speed: 100 as const };
    if (!player || player.hidden) continue;
    const member = { id, name: player.name, speed: player.speed, avatar, team: team ?? undefined, keyHash };
    match.entrants.set(id, { ...member, isSimulated: name !== null || undefined, isHere: false, seenAt: -Infinity });
  }
  type Kept = Pick<Result, 'id' | 'replay' | 'ticks'> & { round: number; outcome: string };
  const games = 'SELECT round, player AS id, replay, ticks, outcome FROM match_games WHERE match = ? ORDER BY round';
  for (const { round, outcome, ...game } of db.all<Kept>(games, row.id)) {
    while (match.finished.length <= round) match.finished.push([]);
    if (match.entrants.has(game.id)) match.finished[round]?.push({ ...JSON.parse(outcome), ...game });
  }
  if (row.overAt !== null) return { ...match, phase: 'over', overAt: row.overAt };
  return { ...match, phase: match.finished.length > 0 ? 'between' : 'waiting' };
}

/** The match that the last server left open, as it stood after its last finished round. `now` is by the hall's clock. */
export function leftOpen(db: Database, now: number): { match: Match; openedBy: string } | undefined {
  const row = db.first<Row>(`${SELECT} WHERE NOT is_closed AND opened_at > ?`, Date.now() - RESUMED_MS);
  if (!row) return undefined;
  const overAt = row.overAt && now - (Date.now() - row.overAt);
  return { match: matchOf(db, { ...row, overAt }), openedBy: row.openedBy };
}

/** Latest first, each with all its players. Every place is here, so it is for the host alone. */
export function pastMatches(db: Database | undefined, most: number, before = Number.MAX_SAFE_INTEGER): PastMatch[] {
  const sql = `${SELECT} WHERE id < ? AND id IN (SELECT match FROM match_games) ORDER BY id DESC LIMIT ?`;
  return (db?.all<Row>(sql, before, most) ?? []).map((row) => {
    const match = matchOf(db as Database, row);
    const rounds = match.finished.map((results, round) => placeRound(match.rules[round] as Rules, results));
    const players = standingsOf(match).map(({ id, place, points }) => {
      const { name = '', team, isSimulated } = match.entrants.get(id) ?? {};
      const games = rounds.flatMap((placings, round) =>
        placings.flatMap(({ id: player, place, score = 0, progress, isDone }) =>
          player === id ? { round, place, score, progress, isDone } : [],
        ),
      );
      return { id, name, team, isSimulated, place, points, games };
    });
    const { teams, together } = matchTally(match);
    return {
      id: row.id,
      openedAt: row.openedAt,
      settings: match.settings,
      modes: row.modes.split(','),
      players,
      teams,
      together,
    };
  });
}
