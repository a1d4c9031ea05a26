// A season's table: the points of every round, added up. Nothing is stored for it, so it cannot disagree with the matches.

import { setImmediate } from 'node:timers/promises';
import { placed } from '../../client/places.ts';
import type { Season } from '../../protocol/season.ts';
import type { Database } from '../db/database.ts';
import { createQueue, shared } from '../queues.ts';
import { seasonOf } from '../room/boards.ts';
import { type Caller, findPlayer, playersWhere } from '../room/roster.ts';
import type { Store } from '../room/store.ts';
import { type Counted, countMatch, type StoredMatch, stickersFrom } from './earnings.ts';
import { ifTopHalf } from './own.ts';
import { topOf } from './standings.ts';

/** The room's match, and the one before, in which a device that was cut off may still report a game. */
const UNSETTLED = 2;
/** How long counting may keep the thread from the players' moves. */
const TURN_MS = 4;

const PLAYED = 'SELECT id, season, opened_at AS openedAt FROM matches WHERE season IS NOT NULL ORDER BY id';

/** All that can change what an older match gave: deleting, merging, and showing a player who was hidden during it. */
const MARK = `SELECT group_concat(entrant || ' ' || player || ' ' ||
    (hidden AND entrant IN (SELECT value FROM matches, json_each(state, '$.hidden') WHERE matches.id = ?1)))
  FROM entrants JOIN players ON players.id = player WHERE match = ?1`;

export interface Asked {
  caller: Caller;
  /** By default, the present one. */
  season?: number;
  isHost: boolean;
}

function tableOf(db: Database, matches: readonly Counted[], { caller, season = seasonOf(db), isHost }: Asked): Season {
  const played = matches.filter((match) => match.season === season && match.earnings.size > 0);
  const sums = new Map<number, { id: number; points: number; matches: number }>();
  for (const { earnings } of played) {
    for (const [id, { points }] of earnings) {
      const sum = sums.get(id) ?? { id, points: 0, matches: 0 };
      sum.points += points;
      sum.matches++;
      sums.set(id, sum);
    }
  }

  const shown = playersWhere(
    db,
    'NOT hidden AND id IN (SELECT value FROM json_each(?))',
    JSON.stringify([...sums.keys()]),
  );
  const faces = new Map(shown.map(({ id, name, avatar }) => [id, { id, name, avatar: avatar ?? 0 }]));
  const withFaces = <Row extends { id: number }>(rows: readonly Row[]) =>
    rows.flatMap((row) => {
      const face = faces.get(row.id);
      return face ? { ...row, ...face } : [];
    });

  const scorers = withFaces([...sums.values()].filter(({ points }) => points > 0));
  const all = placed(scorers, ({ points }) => [-points]).map(([row, place]) => ({ ...row, place }));

  const rounds = [...new Map(played.flatMap(({ tops }) => tops))];
  const latest = rounds.flatMap(([mode, top]) => {
    const rows = withFaces(top).map(({ isDone: _, tieBreak: __, further: ___, ...row }) => row);
    return rows.length > 0 ? [[mode, rows] as const] : [];
  });

  const id = findPlayer(db, caller)?.id ?? 0;
  const own = matches.flatMap(({ earnings }) => earnings.get(id) ?? []);
  const place = ifTopHalf(all.find((row) => row.id === id)?.place, all.length);
  const points = sums.get(id)?.points ?? 0;
  return {
    season,
    matches: played.length,
    top: topOf(all),
    all: isHost ? all : undefined,
    latest: Object.fromEntries(latest),
    you: own.length > 0 ? { id, points, place, of: all.length, stickers: stickersFrom(own) } : undefined,
  };
}

export type Seasons = (asked: Asked) => Promise<Season>;

/** `changes` differs whenever anything in the room has changed. */
export function createSeasons(store: Store, changes: () => unknown): Seasons {
  let known = new Map<number, { mark?: string; counted: Counted }>();
  let identity = '';
  let countedAt = '';

  // A whole class asks at once when a match ends.
  const countAll = shared(createQueue(), async () => {
    let db = await store.database();
    const now = JSON.stringify([store.identity(), changes()]);
    if (now === countedAt) return;
    const earlier = identity === store.identity() ? known : undefined;
    const stored = db?.all<StoredMatch>(PLAYED) ?? [];
    const fresh: typeof known = new Map();
    const countedIn = store.identity();
    let turnEnd = performance.now() + TURN_MS;
    for (const [at, match] of stored.entries()) {
      if (performance.now() > turnEnd) {
        await setImmediate();
        // The folder may have closed its files meanwhile.
        db = await store.database();
        turnEnd = performance.now() + TURN_MS;
      }
      if (!db?.first('SELECT 1 FROM matches WHERE id = ?', match.id)) continue;
      const mark = at < stored.length - UNSETTLED ? (db.value<string>(MARK, match.id) ?? '') : undefined;
      const last = earlier?.get(match.id);
      fresh.set(match.id, mark !== undefined && mark === last?.mark ? last : { mark, counted: countMatch(db, match) });
    }
    known = fresh;
    identity = countedIn;
    countedAt = now;
  });

  return async (asked) => {
    await countAll();
    const db = await store.database();
    const matches = [...known.values()].map(({ counted }) => counted);
    return db ? tableOf(db, matches, asked) : { season: asked.season ?? 1, matches: 0, top: [], latest: {} };
  };
}
