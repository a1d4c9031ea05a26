// Matches in the database. A round's games are written once it is over, and nothing of them before.

import { CUP_MODES, shortened } from '../../client/clock.ts';
import { isPlayedOut, placeRound } from '../../client/places.ts';
import { runAt } from '../../client/seat.ts';
import { decodeReplay } from '../../core/playback.ts';
import type { QuestionSet } from '../../core/questions.ts';
import { type Rules, rulesFor, withSet } from '../../core/rules.ts';
import { allRules, playableRules } from '../../games/server.ts';
import { CUP } from '../../protocol/constants.ts';
import type { PastMatch } from '../../protocol/host.ts';
import type { MatchSettings, RoundSettings } from '../../protocol/match.ts';
import type { Database } from '../db/database.ts';
import { Refused, requestProblem } from '../errors.ts';
import { playerWithId } from '../room/roster.ts';
import { drawSet, type SetDatabases, setWithId } from '../room/sets.ts';
import { createMatch, isLastPlayed, type Match, type NewSeed } from './match.ts';
import { drawMissed } from './missed.ts';
import type { Game, Round } from './round.ts';
import { matchTally, type Result, standingsOf } from './standings.ts';

/** One that was opened longer ago than this belongs to an earlier lesson, and is not taken up after a restart. */
const RESUMED_MS = 2 * 60 * 60_000;

interface Row {
  id: number;
  settings: string;
  modes: string;
  sets: string;
  openedAt: number;
  overAt: number | null;
  removed: string;
  state: string;
}

/** What a restart needs besides the games. */
interface State {
  isPaused?: boolean;
  /** A round has begun, and has no results. */
  isInRound?: boolean;
  /** Those who said that they were leaving. */
  left?: number[];
  /** Those whom the host hid before the match was over, and who so were not on its podium. */
  hidden?: number[];
  /** Those that have results. */
  rounds?: Pick<Round, 'id' | 'number' | 'seed' | 'clock'>[];
}

const SELECT =
  'SELECT id, settings, modes, sets, opened_at AS openedAt, over_at AS overAt, removed, state FROM matches';

/** The rules of each round. A quiz's have their questions drawn. */
export function rulesOf(settings: MatchSettings, sets: SetDatabases, newSeed: NewSeed): Rules[] {
  const cup: RoundSettings[] = settings.rounds ?? CUP_MODES.map((mode) => ({ mode }));
  return (settings.mode === CUP ? cup : [settings]).map((round) => {
    const { mode, set = '', length, missed } = round;
    if (!playableRules.some(({ id }) => id === mode)) throw new Refused(404, requestProblem('no-such-game', mode));
    const rules = rulesFor(playableRules, { game: mode });
    if (!rules.isQuiz) return shortened(rules, settings.isShort);
    const seed = newSeed(true);
    return withSet(
      rules,
      missed ? drawMissed(sets[0], round, setWithId(sets, set), seed) : drawSet(sets, set, seed, length),
    );
  });
}

/** Any other is closed, and forgotten if no round of it was finished. */
export function closeMatches(db: Database): void {
  db.run('DELETE FROM matches WHERE NOT is_closed AND id NOT IN (SELECT match FROM match_games)');
  db.run('DELETE FROM entrants WHERE match NOT IN (SELECT id FROM matches)');
  db.run('UPDATE matches SET is_closed = 1 WHERE NOT is_closed');
}

export function saveSettings(db: Database, id: number, settings: MatchSettings, rules: readonly Rules[]): void {
  const modes = rules.map((each) => each.id).join();
  const sets = JSON.stringify(rules.map(({ quiz }) => quiz?.set));
  db.run(
    'UPDATE matches SET settings = ?, modes = ?, sets = ? WHERE id = ?',
    JSON.stringify(settings),
    modes,
    sets,
    id,
  );
}

export function openMatch(db: Database, settings: MatchSettings, rules: Rules[]): Match {
  closeMatches(db);
  const id = db.run("INSERT INTO matches (settings, modes, opened_at) VALUES ('', '', ?)", Date.now());
  saveSettings(db, id, settings, rules);
  return createMatch(id, settings, rules);
}

function stateOf({ isPaused, isBroken, entrants, finished, rounds, hidden }: Match): State {
  const counted = rounds.filter(({ number }) => number < finished.length);
  return {
    isPaused,
    isInRound: isBroken || counted.length < rounds.length,
    left: [...entrants.values()].flatMap(({ id, hasLeft }) => (hasLeft ? id : [])),
    hidden: [...hidden].flatMap(([id, { wasOver }]) => (wasOver ? [] : id)),
    rounds: counted.map(({ id, number, seed, clock }) => ({ id, number, seed, clock })),
  };
}

/** It differs whenever `saveMatch` would write anything new but a game. */
export function outlineOf(match: Match): string {
  const entrants = [...match.entrants.values()].map(({ id, avatar, team }) => [id, avatar, team]);
  return JSON.stringify([match.id, match.isEnded, match.removed.size, entrants, stateOf(match)]);
}

/** Writes every finished round, so a write that failed is made good by the next. */
export function saveMatch(db: Database, match: Match): void {
  const { id, finished, entrants, removed, formerIds } = match;
  const row = [
    isLastPlayed(match) ? Date.now() : null,
    JSON.stringify([...removed]),
    JSON.stringify(stateOf(match)),
    id,
  ];
  db.run('UPDATE matches SET over_at = coalesce(over_at, ?), removed = ?, state = ? WHERE id = ?', ...row);
  if (finished.length > 0)
    db.run('UPDATE matches SET season = (SELECT season FROM room) WHERE id = ? AND season IS NULL', id);
  db.run(
    'DELETE FROM entrants WHERE match = ?1 AND entrant NOT IN (SELECT entrant FROM match_games WHERE match = ?1)',
    id,
  );
  for (const { id: entrant, name, avatar, team = null, keyHash, isSimulated } of entrants.values()) {
    if (!isSimulated && !playerWithId(db, entrant)) continue;
    const who = isSimulated ? [null, name] : [entrant, null];
    db.run('INSERT OR REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?, ?)', id, entrant, ...who, avatar, team, keyHash);
  }
  for (const [round, results] of finished.entries()) {
    for (const { id: entrant, replay, ticks, ...outcome } of results) {
      const values = [id, round, entrant, replay, ticks, JSON.stringify(outcome)];
      db.run('INSERT OR REPLACE INTO match_games VALUES (?, ?, ?, ?, ?, ?)', ...values);
    }
  }
  const gone = JSON.stringify([...removed, ...[...formerIds].filter((former) => !entrants.has(former))]);
  db.run('DELETE FROM entrants WHERE match = ? AND entrant IN (SELECT value FROM json_each(?))', id, gone);
  db.run(
    'DELETE FROM match_games WHERE match = ?1 AND entrant NOT IN (SELECT entrant FROM entrants WHERE match = ?1)',
    id,
  );
}

/** With the names that its players have now. Hiding someone does not change who won a match that `isPast`. */
function matchOf(db: Database, row: Row, { now = 0, isPast = false }): Match {
  const sets: (QuestionSet | null)[] = JSON.parse(row.sets);
  const settings: MatchSettings = JSON.parse(row.settings);
  const rules = row.modes
    .split(',')
    .map((game, round) => shortened(withSet(rulesFor(playableRules, { game }), sets[round]), settings.isShort));
  const match = createMatch(row.id, settings, rules);
  const { left = [], rounds = [], hidden = [] }: State = JSON.parse(row.state);
  match.removed = new Set(JSON.parse(row.removed));
  type Entered = {
    id: number;
    player: number;
    name: string | null;
    avatar: number;
    team: number | null;
    keyHash: string;
  };
  const entered =
    'SELECT entrant AS id, player, name, avatar, team, key_hash AS keyHash FROM entrants WHERE match = ? ORDER BY rowid';
  for (const { id, player: playerId, name, avatar, team, keyHash } of db.all<Entered>(entered, row.id)) {
    const player = name === null ? playerWithId(db, playerId) : { name, hidden: 0, speed: 100 as const };
    if (!player || (player.hidden && (!isPast || hidden.includes(id)))) continue;
    const member = { id, name: player.name, speed: player.speed, avatar, team: team ?? undefined, keyHash };
    const source = { address: '', device: keyHash, at: now };
    const away = { isHere: false, seenAt: now, hasLeft: left.includes(id), source };
    match.entrants.set(id, { ...member, ...away, isSimulated: name !== null || undefined });
  }
  type Kept = Pick<Result, 'id' | 'replay' | 'ticks'> & { round: number; outcome: string };
  const games = 'SELECT round, entrant AS id, replay, ticks, outcome FROM match_games WHERE match = ? ORDER BY round';
  for (const { round, outcome, ...game } of db.all<Kept>(games, row.id)) {
    while (match.finished.length <= round) match.finished.push([]);
    if (match.entrants.has(game.id)) match.finished[round]?.push({ ...JSON.parse(outcome), ...game });
  }
  while (match.finished.length <= (rounds.at(-1)?.number ?? -1)) match.finished.push([]);
  if (row.overAt !== null) return { ...match, phase: 'over', overAt: row.overAt };
  return { ...match, phase: match.finished.length > 0 ? 'between' : 'waiting' };
}

export const pastMatch = (db: Database, id: number): Match =>
  matchOf(db, db.first<Row>(`${SELECT} WHERE id = ?`, id) as Row, { isPast: true });

/** The games of a finished round that a device which was cut off may still have more of. */
function unfinishedIn({ rules, finished, entrants }: Match, number: number): Map<number, Game> {
  const games = new Map<number, Game>();
  for (const result of finished[number] ?? []) {
    const mode = rules[number] as Rules;
    if (!mode.tick || isPlayedOut(mode, result)) continue;
    const replay = decodeReplay(result.replay);
    const run = runAt(shortened(rulesFor(allRules, replay), mode.isShort), replay, result.ticks);
    games.set(result.id, { run, speed: entrants.get(result.id)?.speed ?? 100 });
  }
  return games;
}

/** The match that the last server left open, as it stood after its last finished round. `now` is by the runner's clock. */
export function leftOpen(db: Database, now: number): Match | undefined {
  const row = db.first<Row>(`${SELECT} WHERE NOT is_closed AND opened_at > ?`, Date.now() - RESUMED_MS);
  if (!row) return undefined;
  const overAt = row.overAt && now - (Date.now() - row.overAt);
  const match = matchOf(db, { ...row, overAt }, { now });
  if (match.phase === 'over' && match.finished.length === 0) return undefined;
  const { isPaused = false, isInRound = false, rounds = [] }: State = JSON.parse(row.state);
  match.isPaused = isPaused;
  match.isBroken = isInRound && match.phase !== 'over';
  match.rounds = rounds.map((round) => ({
    ...round,
    rules: match.rules[round.number] as Rules,
    games: unfinishedIn(match, round.number),
  }));
  return match;
}

function playersOf(match: Match): PastMatch['players'] {
  const rounds = match.finished.map((results, round) => placeRound(match.rules[round] as Rules, results));
  const standings = new Map(standingsOf(match).map((placing) => [placing.id, placing]));
  const ids = new Set([...standings.keys(), ...match.finished.flat().map(({ id }) => id)]);
  return [...ids].map((id) => {
    const { name = '', avatar = 0, team, isSimulated } = match.entrants.get(id) ?? {};
    const games = match.finished.flatMap((results, round) => {
      if (!results.some((result) => result.id === id)) return [];
      const { id: _, ...placing } = rounds[round]?.find((each) => each.id === id) ?? { id };
      return { round, score: 0, progress: 0, points: 0, isDone: false, ...placing };
    });
    return {
      id,
      name,
      avatar,
      team,
      isSimulated,
      place: standings.get(id)?.place,
      points: standings.get(id)?.points ?? 0,
      games,
    };
  });
}

function setsOf({ rules, finished }: Match): PastMatch['sets'] {
  const played = rules.slice(0, finished.length).flatMap(({ quiz }) => quiz?.set ?? []);
  return [...new Map(played.map(({ id, title }) => [id, { id, title }])).values()];
}

/** Latest first, each with all its players. Every place is here, so it is for the host alone. */
export function pastMatches(db: Database | undefined, most: number, before = Number.MAX_SAFE_INTEGER): PastMatch[] {
  const sql = `${SELECT} WHERE id < ? AND id IN (SELECT match FROM match_games) ORDER BY id DESC LIMIT ?`;
  return (db?.all<Row>(sql, before, most) ?? []).map((row) => {
    const match = matchOf(db as Database, row, { isPast: true });
    const { teams, together } = matchTally(match);
    return {
      id: row.id,
      openedAt: row.openedAt,
      settings: match.settings,
      modes: row.modes.split(','),
      sets: setsOf(match),
      players: playersOf(match),
      teams,
      together,
    };
  });
}
