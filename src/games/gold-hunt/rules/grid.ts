export const SIDE = 15;
export const CELLS = SIDE * SIDE;

export type Clue = 'gold' | 'tan' | 'grey' | 'white';
export const CLUES: readonly Clue[] = ['gold', 'tan', 'grey', 'white'];

export const rowOf = (cell: number): number => Math.floor(cell / SIDE);
export const columnOf = (cell: number): number => cell % SIDE;
export const cellAt = (row: number, column: number): number => row * SIDE + column;

export function kingMoves(from: number, to: number): number {
  return Math.max(Math.abs(rowOf(from) - rowOf(to)), Math.abs(columnOf(from) - columnOf(to)));
}

export const clueAt = (cell: number, gold: number): Clue => CLUES[kingMoves(cell, gold)] ?? 'white';

export const cluesOf = (cells: readonly number[], gold: number): Map<number, Clue> =>
  new Map(cells.map((cell) => [cell, clueAt(cell, gold)]));
