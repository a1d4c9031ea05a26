import type { Best } from './rules.ts';

export interface Row {
  name: string;
  score: number;
}

export const beats = (best: Best, score: number, other: number): boolean =>
  best === 'lowest' ? score < other : score > other;

/** Best first. Ties keep the order they came in. */
export function ranked<Item extends { score: number }>(best: Best, rows: readonly Item[]): Item[] {
  const direction = best === 'lowest' ? 1 : -1;
  return rows.toSorted((a, b) => direction * (a.score - b.score));
}

/** The rows of `incoming` that `existing` lacks. Repeats count, since one player can score 40 twice. */
export function missingRows(existing: readonly Row[], incoming: readonly Row[]): Row[] {
  const keyOf = ({ name, score }: Row): string => `${score},${name}`;
  const held = new Map<string, number>();
  for (const row of existing) held.set(keyOf(row), (held.get(keyOf(row)) ?? 0) + 1);
  return incoming.filter((row) => {
    const count = held.get(keyOf(row)) ?? 0;
    held.set(keyOf(row), count - 1);
    return count <= 0;
  });
}
