// The all-time board that scores.txt stands for.

import { type LinePage, searchLines } from '../../core/lines.ts';
import { nameKey } from '../../core/names.ts';
import { BOARD_ROWS, type Row } from '../../core/ranking.ts';
import type { Board } from '../../protocol/messages.ts';
import { eachInTurns } from '../queues.ts';
import type { Contents } from './contents.ts';
import { createIndex, type Index } from './matching.ts';

const UNREAD_SHOWN = 5;
const ROWS_A_TURN = 5000;

/** The lists are in order of rank. An object for each player would take several times the memory. */
interface Players {
  places: Index;
  bests: Row[];
  games: Uint32Array;
  totals: Float64Array;
}

/** Worked out once for each state of the file. */
const playersByFile = new WeakMap<Contents, Promise<Players>>();

async function playersOf({ rows }: Contents): Promise<Players> {
  const bests: Row[] = [];
  const places = createIndex(rows.length, (place) => nameKey((bests[place] as Row).name));
  const games = new Uint32Array(rows.length);
  const totals = new Float64Array(rows.length);
  await eachInTurns(rows, (row) => {
    const place = places.add(nameKey(row.name), bests.length);
    if (place === bests.length) bests.push(row);
    games[place] = (games[place] ?? 0) + 1;
    totals[place] = (totals[place] ?? 0) + row.score;
  });
  return { places, bests, games, totals };
}

/** `hidden` holds the keys of players who are left out even if a line of theirs has come back into the file. */
export async function boardOfFile(contents: Contents, yourName: string, hidden: Set<string>): Promise<Board> {
  const players = playersByFile.get(contents) ?? playersOf(contents);
  playersByFile.set(contents, players);
  const { places, bests, games, totals } = await players;
  const skipped = [...hidden].map(places.find).filter((place) => place >= 0);
  const shown = bests.slice(0, BOARD_ROWS + skipped.length).filter((_, at) => !skipped.includes(at));
  const board: Board = { top: shown.slice(0, BOARD_ROWS).map((row, at) => ({ rank: at + 1, ...row })) };
  const place = places.find(nameKey(yourName));
  const you = bests[place];
  const played = games[place] ?? 1;
  const total = totals[place] ?? 0;
  const rank = place + 1 - skipped.filter((other) => other < place).length;
  if (you && !skipped.includes(place))
    board.you = { rank, ...you, games: played, best: you.score, average: total / played };
  const { unread, causes } = contents;
  if (unread.length > 0) board.unread = { count: unread.length, first: causes.slice(0, UNREAD_SHOWN) };
  return board;
}

/** Hidden players are left out, as on the board. */
export async function pageOfFile(
  { rows }: Contents,
  search: string,
  from: number,
  hidden: Set<string>,
): Promise<LinePage> {
  const { page, take } = searchLines(search, from);
  await eachInTurns(rows, (row) => (hidden.size > 0 && hidden.has(nameKey(row.name))) || take(row), ROWS_A_TURN);
  return page;
}
