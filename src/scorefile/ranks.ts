import { isRow } from './fields.ts';
import { readLine } from './line.ts';

/** `1. Ada`, `2) Ada`, `#3 Ada`, `4th Ada`. */
export const MARKED_RANK = /^\s*(?:\d+(?:\.(?!\d)|\)|(?:st|nd|rd|th)[.:]?\s|:\s)|#\d+[.):]?\s)\s*[,;]?/;
export const BARE_RANK = /^\s*(\d+)[\s,;|]+/;

const holdsRowAfter = (rank: RegExp, text: string): boolean =>
  rank.test(text) && isRow(readLine(text.replace(rank, '')));

/** A bare number is a rank only when every line has one and they count up from 1, ties allowed. */
function countsUp(texts: readonly string[]): boolean {
  let previous = 0;
  const inOrder = texts.every((text, index) => {
    const rank = Number(BARE_RANK.exec(text)?.[1]);
    const follows = rank === index + 1 || rank === previous + 1 || (index > 0 && rank === previous);
    previous = rank;
    return follows && !/^[^,]*,-?\d+$/.test(text) && holdsRowAfter(BARE_RANK, text);
  });
  return inOrder && previous > 1;
}

/** How these lines are numbered, if they are. One "1. FC Köln" among plain names is a name. */
export function rankOf(texts: readonly string[]): RegExp | undefined {
  const marked = texts.filter((text) => holdsRowAfter(MARKED_RANK, text)).length;
  if (marked === 0) return countsUp(texts) ? BARE_RANK : undefined;
  const unmarked = texts.filter((text) => !MARKED_RANK.test(text) && isRow(readLine(text))).length;
  return marked > unmarked || marked > 2 ? MARKED_RANK : undefined;
}
