import { BOARD_ROWS, type Board, type Standing, type Tally } from '../../core/api.ts';
import type { ScoreFile } from '../../scorefile/read.ts';
import type { Database } from '../db/database.ts';
import { runBehind } from '../runs/find.ts';

const UNREAD_SHOWN = 5;

interface Player extends Standing {
  games: number;
  total: number;
}

/** In order of rank, and worked out once for each state of the file. */
const playersByFile = new WeakMap<ScoreFile, Map<string, Player>>();

function playersOf(file: ScoreFile): Map<string, Player> {
  const players = playersByFile.get(file) ?? new Map<string, Player>();
  if (players.size > 0) return players;
  for (const { name, score } of file.rows) {
    const player = players.get(name) ?? { rank: players.size + 1, name, score, games: 0, total: 0 };
    player.games++;
    player.total += score;
    players.set(name, player);
  }
  playersByFile.set(file, players);
  return players;
}

const tallyOf = ({ games, score, total }: Player): Tally => ({ games, best: score, average: total / games });

export function fileBoard(file: ScoreFile, db: Database | undefined, yourName: string): Board {
  const standingOf = ({ rank, name, score }: Player): Standing => ({
    rank,
    name,
    score,
    run: db && runBehind(db, name, score),
  });
  const players = playersOf(file);
  const board: Board = { top: [] };
  for (const player of players.values()) if (board.top.push(standingOf(player)) === BOARD_ROWS) break;
  const you = players.get(yourName);
  if (you) board.you = { ...standingOf(you), ...tallyOf(you) };
  const first = file.unread.slice(0, UNREAD_SHOWN).map(({ line, cause }) => ({ line, cause }));
  if (first.length > 0) board.unread = { count: file.unread.length, first };
  return board;
}
