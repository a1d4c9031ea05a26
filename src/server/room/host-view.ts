// What the host reads: the latest players and runs, and all the runs as CSV. `rows` are those of scores.txt.

import { setImmediate } from 'node:timers/promises';
import { missingRows } from '../../core/lines.ts';
import { nameKey } from '../../core/names.ts';
import { type Row, ranked } from '../../core/ranking.ts';
import { HOST_ROWS } from '../../protocol/constants.ts';
import type { HostPlayer, HostView } from '../../protocol/host.ts';
import { localTime } from '../csv.ts';
import type { Database } from '../db/database.ts';
import { eachInTurns } from '../queues.ts';
import { lacking, withheldLines } from '../scores-txt/index.ts';
import { FILED_GAME, RUN_COLUMNS, type StoredRun } from './boards.ts';
import { lastChange } from './changes.ts';
import { isGeneratedOnly } from './generated-names.ts';
import { hiddenKeys, playerNamed, playersWhere, playerTyped } from './roster.ts';

type NamedRun = StoredRun & { name: string; isPlayerHidden: number };

const NAMED_RUNS = `SELECT ${RUN_COLUMNS}, name, players.hidden AS isPlayerHidden FROM runs JOIN players ON players.id = player`;
const LATEST_RUNS = `${NAMED_RUNS} WHERE +player IN (SELECT id FROM players WHERE name GLOB ?)
  ORDER BY seq DESC LIMIT ${HOST_ROWS}`;
const LATEST_PLAYERS = `SELECT name FROM players JOIN runs ON player = players.id WHERE name GLOB ?
  GROUP BY players.id ORDER BY max(seq) DESC LIMIT ${HOST_ROWS}`;
const GAMES = `SELECT count(*) AS runs, json_group_array(score) FILTER (WHERE has_line) AS scores
  FROM runs WHERE player = ?`;
const OTHER_GAMES = `SELECT (SELECT count(*) FROM sent_runs WHERE player = ?1)
  + (SELECT count(*) FROM practised WHERE player = ?1) AS count`;

/** SQLite's LIKE ignores case in ASCII only. */
function globFor(search: string): string {
  const letters = [...search].map((letter) => {
    const cases = [letter.toLowerCase(), letter.toUpperCase()].filter((form) => form.length === letter.length);
    return letter === '^' || letter === ']' ? letter : `[${letter}${letter === '-' ? '' : cases.join('')}]`;
  });
  return `*${letters.join('')}*`;
}

function hostPlayer(db: Database | undefined, name: string, lines: readonly Row[]): HostPlayer {
  const player = db && playerNamed(db, name);
  const { runs = 0, scores = '[]' } = (player && db.first<{ runs: number; scores: string }>(GAMES, player.id)) ?? {};
  const withRuns = JSON.parse(scores).map((score: number) => ({ name, score }));
  return {
    name,
    games: runs + missingRows(withRuns, lines).length,
    otherGames: (player && db.first<{ count: number }>(OTHER_GAMES, player.id)?.count) || undefined,
    hidden: player?.hidden === 1,
    avatar: player?.avatar ?? undefined,
    speed: player && player.speed < 100 ? player.speed : undefined,
  };
}

/** Players who are only in scores.txt come last. A search also finds those on no board, so that they can be deleted. */
export async function hostView(
  db: Database | undefined,
  rows: readonly Row[],
  search: string,
  pastNames: readonly string[],
): Promise<Pick<HostView, 'players' | 'runs' | 'generatedNamesOnly' | 'undo' | 'undoId' | 'undoLabel'>> {
  const glob = globFor(search);
  const sought = search.toLowerCase();
  const found = new Map<string, [string, Row[]]>();
  function meet(name: string): [string, Row[]] | undefined {
    const key = nameKey(name);
    if (found.size < HOST_ROWS && !found.has(key) && name.toLowerCase().includes(sought)) found.set(key, [name, []]);
    return found.get(key);
  }
  const others = db ? playersWhere(db, 'hidden OR avatar IS NOT NULL') : [];
  for (const { name } of [...(db?.all<Row>(LATEST_PLAYERS, glob) ?? []), ...others]) meet(name);
  await eachInTurns(db ? [...withheldLines(db), ...rows] : rows, ({ name, score }) => {
    const player = meet(name);
    player?.[1].push({ name: player[0], score });
  });
  if (db && search) {
    for (const { name } of playersWhere(db, 'name GLOB ?', glob)) meet(name);
    // A former name is deleted with its player.
    for (const name of pastNames) if (!playerTyped(db, name)) meet(name);
  }
  const runs = db
    ?.all<NamedRun>(LATEST_RUNS, glob)
    .map((run) => ({ ...run, hidden: run.hidden === 1, isGranted: run.granted === 1 || undefined }));
  const players = [...found.values()].map(([name, lines]) => hostPlayer(db, name, lines));
  const last = lastChange(db);
  return {
    players,
    runs: runs ?? [],
    generatedNamesOnly: isGeneratedOnly(db),
    undo: last?.words,
    undoId: last?.seq,
    undoLabel: last && JSON.parse(last.reverse).label,
  };
}

const COLUMNS = ['game', 'name', 'score', 'finished_at', 'origin', 'day', 'speed', 'hidden', 'run', 'finished_local'];
const PAGE_ROWS = 1000;

export const runColumns = (isClass: boolean): string[] => (isClass ? [...COLUMNS, 'season', 'granted'] : COLUMNS);

/** Every run, then the lines that have none. Other requests get a turn between pages. */
export async function* runRecords(db: Database | undefined, rows: readonly Row[]): AsyncGenerator<object[]> {
  const hidden = hiddenKeys(db);
  const withRuns: Row[] = [];
  const lines = db ? ranked<Row>('lowest', [...rows, ...withheldLines(db)]) : rows;
  const pageAfter = (seq = 0): NamedRun[] =>
    db?.all(`${NAMED_RUNS} WHERE seq > ? ORDER BY seq LIMIT ${PAGE_ROWS}`, seq) ?? [];
  for (let page = pageAfter(); page.length > 0; page = pageAfter(page.at(-1)?.seq)) {
    const records = page.map((run) => {
      if (run.hasLine) withRuns.push({ name: run.name, score: run.score });
      const finished_at = new Date(run.finishedAt).toISOString();
      return {
        ...run,
        finished_at,
        finished_local: localTime(run.finishedAt),
        hidden: run.hidden + run.isPlayerHidden > 0,
        run: run.id,
        granted: run.granted === 1,
      };
    });
    yield await setImmediate(records);
  }
  const others = await lacking(ranked('lowest', withRuns), lines);
  const recordOf = (row: Row) => ({ ...row, game: FILED_GAME, origin: 'file', hidden: hidden.has(nameKey(row.name)) });
  for (let at = 0; at < others.length; at += PAGE_ROWS) {
    const page = others.slice(at, at + PAGE_ROWS).map(({ name, score }) => recordOf({ name, score }));
    yield await setImmediate(page);
  }
}
