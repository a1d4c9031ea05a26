import { BOARD_ROWS, type Board, type Standing, type Tally } from '../../core/api.ts';
import type { Row } from '../../core/ranking.ts';
import type { ScoreFile } from '../../scorefile/read.ts';
import type { Database } from '../db/database.ts';
import { runBehind } from '../runs/find.ts';

const UNREAD_SHOWN = 5;

/** The lists are in order of rank. An object for each player would take several times the memory. */
interface Players {
  places: Map<string, number>;
  bests: Row[];
  games: Uint32Array;
  totals: Float64Array;
}

/** Worked out once for each state of the file. */
const playersByFile = new WeakMap<ScoreFile, Players>();

function playersOf({ rows }: ScoreFile): Players {
  const [places, bests] = [new Map<string, number>(), [] as Row[]];
  const [games, totals] = [new Uint32Array(rows.length), new Float64Array(rows.length)];
  for (const row of rows) {
    const place = places.get(row.name) ?? bests.push(row) - 1;
    places.set(row.name, place);
    games[place] = (games[place] ?? 0) + 1;
    totals[place] = (totals[place] ?? 0) + row.score;
  }
  return { places, bests, games, totals };
}

function tallyOf(players: Players, place: number, { score }: Row): Tally {
  const games = players.games[place] ?? 1;
  return { games, best: score, average: (players.totals[place] ?? score) / games };
}

export function fileBoard(file: ScoreFile, db: Database | undefined, yourName: string): Board {
  const standingOf = ({ name, score }: Row, place: number): Standing => ({
    rank: place + 1,
    name,
    score,
    run: db && runBehind(db, name, score),
  });
  const players = playersByFile.get(file) ?? playersOf(file);
  playersByFile.set(file, players);
  const board: Board = { top: players.bests.slice(0, BOARD_ROWS).map(standingOf) };
  const place = players.places.get(yourName) ?? -1;
  const you = players.bests[place];
  if (you) board.you = { ...standingOf(you, place), ...tallyOf(players, place, you) };
  const first = file.unread.slice(0, UNREAD_SHOWN).map(({ line, cause }) => ({ line, cause }));
  if (first.length > 0) board.unread = { count: file.unread.length, first };
  return board;
}
