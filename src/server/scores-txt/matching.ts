// Finding equal rows among a million. A Map of them would take several times the memory, and stall each time it grew.

import { nameKey } from '../../core/names.ts';
import type { Row } from '../../core/ranking.ts';
import { eachInTurns } from '../queues.ts';

export interface Index {
  /** The number that this key has, or -1. */
  find(key: string): number;
  /** Gives the key this number, unless it has one. Returns the one that it has. */
  add(key: string, number: number): number;
}

/** A hash table for up to `size` keys, which it does not keep: `keyOf` gives the key of a number again. */
export function createIndex(size: number, keyOf: (number: number) => string): Index {
  const slots = new Int32Array(2 * size + 1).fill(-1);
  function slotOf(key: string): number {
    let hash = 0x811c9dc5;
    for (let at = 0; at < key.length; at++) hash = Math.imul(hash ^ key.charCodeAt(at), 0x01000193);
    let slot = (hash >>> 0) % slots.length;
    while (slots[slot] !== -1 && keyOf(slots[slot] as number) !== key) slot = (slot + 1) % slots.length;
    return slot;
  }
  return {
    find: (key) => slots[slotOf(key)] as number,
    add(key, number) {
      const slot = slotOf(key);
      if (slots[slot] === -1) slots[slot] = number;
      return slots[slot] as number;
    },
  };
}

const keyOf = ({ name, score }: Row): string => `${score} ${nameKey(name)}`;

/** Gives a function that finds the last row equal to its own, or -1. Each is found once: a player can score 40 twice. */
export async function matcherOf(rows: readonly Row[]): Promise<(row: Row) => number> {
  const index = createIndex(rows.length, (at) => keyOf(rows[at] as Row));
  // Equal rows form a chain, whose end is noted at the first of them.
  const ends = new Int32Array(rows.length).fill(-1);
  const earlier = new Int32Array(rows.length);
  await eachInTurns(rows.entries(), ([at, row]) => {
    const first = index.add(keyOf(row), at);
    earlier[at] = ends[first] as number;
    ends[first] = at;
  });
  return (row) => {
    const first = rows.length > 0 ? index.find(keyOf(row)) : -1;
    const at = ends[first] ?? -1;
    if (at >= 0) ends[first] = earlier[at] as number;
    return at;
  };
}

/** The rows of `wanted` that `held` lacks. */
export async function lacking(held: readonly Row[], wanted: Iterable<Row>): Promise<Row[]> {
  const match = await matcherOf(held);
  const missing: Row[] = [];
  await eachInTurns(wanted, (row) => match(row) < 0 && missing.push(row));
  return missing;
}

/** Of equal rows the last go, since an import put its own after the others. */
export async function without(rows: readonly Row[], removed: Iterable<Row>): Promise<Row[]> {
  const match = await matcherOf(rows);
  const isGone = new Uint8Array(rows.length);
  await eachInTurns(removed, (row) => {
    const at = match(row);
    if (at >= 0) isGone[at] = 1;
  });
  return rows.filter((_, at) => !isGone[at]);
}
