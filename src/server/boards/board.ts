import type { Board, Period } from '../../core/api.ts';
import { nameFor } from '../host/names.ts';
import { FILED_GAME } from '../runs/find.ts';
import type { Store } from '../store/store.ts';
import { boardKey, storedBoard } from './bests.ts';
import { fileBoard } from './file-board.ts';

export async function readBoard(store: Store, game: string, period: Period, day: string, name: string): Promise<Board> {
  if (game === FILED_GAME && period === 'all') {
    // scores.txt is the truth for its game, and shows even when the database is out of reach.
    const file = await store.scores();
    const db = await store.database().catch(() => undefined);
    return fileBoard(file, db, db ? nameFor(db, name) : name);
  }
  const db = await store.database();
  return db ? storedBoard(db, boardKey(game, period, day), nameFor(db, name)) : { top: [] };
}
