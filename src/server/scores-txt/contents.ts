// What scores.txt holds. A file can have a million lines, so each pass over them takes turns with other requests.

import { setImmediate } from 'node:timers/promises';
import { type Row, ranked } from '../../core/ranking.ts';
import { readInSteps } from '../../formats/scores/read.ts';
import { writeInPieces } from '../../formats/scores/write.ts';
import type { UnreadLine } from '../../protocol/messages.ts';
import { eachInTurns } from '../queues.ts';

const MAX_UNREAD_LISTED = 10_000;
const ROWS_A_TURN = 50_000;
const ROWS_A_PACK = 10_000;

export interface Contents {
  /** Fewest clicks first. */
  rows: Row[];
  /** The text of every line that cannot be read, and the causes of the first of them. */
  unread: string[];
  causes: UnreadLine[];
}

/** Both are sorted. Among ties, `first` comes first. */
export async function merged(first: Row[], second: Row[]): Promise<Row[]> {
  if (first.length === 0 || second.length === 0) return first.length === 0 ? second : first;
  const all = new Array<Row>(first.length + second.length);
  for (let [at, a, b] = [0, 0, 0]; at < all.length; at++) {
    const isFirst = (first[a]?.score ?? Infinity) <= (second[b]?.score ?? Infinity);
    all[at] = (isFirst ? first[a++] : second[b++]) as Row;
    if (at % ROWS_A_TURN === ROWS_A_TURN - 1) await setImmediate();
  }
  return all;
}

export async function sorted(rows: readonly Row[], from = 0, to = rows.length): Promise<Row[]> {
  if (to - from <= ROWS_A_TURN) return ranked('lowest', rows.slice(from, to));
  const middle = (from + to) >>> 1;
  await setImmediate();
  return merged(await sorted(rows, from, middle), await sorted(rows, middle, to));
}

export async function readContents(bytes: Uint8Array): Promise<Contents> {
  const { rows, unread, causes }: Contents = { rows: [], unread: [], causes: [] };
  await eachInTurns(readInSteps(bytes), (found) => {
    if (found && 'score' in found) rows.push(found);
    else if (found && unread.push(found.text) <= MAX_UNREAD_LISTED) causes.push(found);
  });
  return { rows: await sorted(rows), unread, causes };
}

/** Rows as lines of `score name`, which take a fifth of their memory. */
export const pack = (rows: readonly Row[]): string => rows.map(({ name, score }) => `${score} ${name}\n`).join('');

export function* unpacked(packs: readonly string[]): Generator<Row> {
  for (const text of packs)
    for (const [, score, name = ''] of text.matchAll(/(\S+) ([^\n]+)/g)) yield { name, score: Number(score) };
}

export async function packed(rows: readonly Row[]): Promise<string[]> {
  const packs: string[] = [];
  for (let at = 0; at < rows.length; at += ROWS_A_PACK)
    packs.push(await setImmediate(pack(rows.slice(at, at + ROWS_A_PACK))));
  return packs;
}

/** The rows stay packed, and in the order of the file, since most may turn out not to be new. */
export async function readImport(bytes: Uint8Array): Promise<{ packs: string[]; causes: UnreadLine[] }> {
  const packs: string[] = [];
  const rows: Row[] = [];
  const causes: UnreadLine[] = [];
  await eachInTurns(readInSteps(bytes), (found) => {
    if (found && 'score' in found) rows.push(found);
    else if (found && causes.length < MAX_UNREAD_LISTED) causes.push(found);
    if (rows.length === ROWS_A_PACK) packs.push(pack(rows.splice(0)));
  });
  return { packs: rows.length > 0 ? [...packs, pack(rows)] : packs, causes };
}

export async function bytesOf({ rows, unread }: Pick<Contents, 'rows' | 'unread'>): Promise<Buffer> {
  const pieces: Buffer[] = [];
  await eachInTurns(writeInPieces(rows, unread), (piece) => pieces.push(Buffer.from(piece)), 5);
  return Buffer.concat(pieces);
}

/** Where the rows with at least this score begin. */
export function startOf(rows: readonly Row[], score: number): number {
  let low = 0;
  let high = rows.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((rows[middle] as Row).score < score) low = middle + 1;
    else high = middle;
  }
  return low;
}

export const tiesOf = (rows: readonly Row[], score: number): Row[] =>
  rows.slice(startOf(rows, score), startOf(rows, score + 1));
