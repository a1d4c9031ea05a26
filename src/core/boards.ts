import { BOARD_ROWS, type Board, type Standing } from './api.ts';
import { mean } from './numbers.ts';
import { ranked } from './ranking.ts';
import type { Best } from './rules.ts';

/** One row a player, from rows in the order they were earned. */
export function boardOf(best: Best, rows: readonly Omit<Standing, 'rank'>[], player: string): Board {
  const bests = new Map<string, Standing>();
  for (const row of ranked(best, rows)) {
    if (!bests.has(row.name)) bests.set(row.name, { ...row, rank: bests.size + 1 });
  }
  const top = [...bests.values()].slice(0, BOARD_ROWS);
  const own = bests.get(player);
  if (!own) return { top };
  const scores = rows.filter(({ name }) => name === player).map(({ score }) => score);
  return { top, you: { ...own, games: scores.length, best: own.score, average: mean(scores) } };
}
