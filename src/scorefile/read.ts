import type { UnreadLine } from '../core/api.ts';
import { InputError } from '../core/input-error.ts';
import { type Row, ranked } from '../core/ranking.ts';
import { decodeLines } from './decode.ts';
import { isRow, type Reading } from './fields.ts';
import { type Header, isDecoration, isNameThenScore, readHeader, readUnder } from './header.ts';
import { readLine } from './line.ts';
import { rankOf } from './ranks.ts';
import { remembered } from './remembered.ts';

export const MAX_FILE_BYTES = 10 * 1024 * 1024;
export const TOO_LARGE = 'A score file can be up to 10 MB, and this one is larger.';

export interface ScoreFile {
  /** Fewest clicks first; ties in the order of the file. */
  rows: Row[];
  unread: (UnreadLine & { text: string })[];
}

/** The lines that hold something, as lists side by side: an object for each would double the cost of a large file. */
interface Content {
  texts: string[];
  lineNumbers: Uint32Array;
  /** Each under the index of the first text below it. */
  headers: Map<number, Header>;
}

const MAX_TITLE_LINES = 10;
const SEPARATED_SCORE = /[,;|\t]\s?"?-?\d+[\s"\]),;|]*$/;
const SPACED_SCORE = /^[^,]* -?\d+$/;
const THOUSANDS = / \d{1,3},\d{3}$/;

function contentOf(bytes: Uint8Array): Content {
  const texts = decodeLines(bytes);
  const [lineNumbers, headers] = [new Uint32Array(texts.length), new Map<number, Header>()];
  let kept = 0;
  texts.forEach((text, index) => {
    if (isDecoration(text)) return;
    const header = readHeader(text);
    if (header) headers.set(kept, header);
    else {
      lineNumbers[kept] = index + 1;
      texts[kept++] = text;
    }
  });
  texts.length = kept;
  return { texts, lineNumbers, headers };
}

/** How many lines stand above the first header as its title. None do if one of them is clearly a score. */
function titleLength({ texts, headers }: Content): number {
  const [length = 0] = headers.keys();
  if (length > MAX_TITLE_LINES || length === texts.length) return 0;
  return texts.slice(0, length).some((text) => isRow(readLine(text)) && SEPARATED_SCORE.test(text)) ? 0 : length;
}

function readTitle(text: string): Reading | undefined {
  const reading = readLine(text);
  if (isRow(reading)) return 'This stands above the header, so it may be a title and not a score.';
  return /[,;|\t][^\s,;|"]/.test(text) ? reading : undefined;
}

/** Returns a reader that knows what the file as a whole says about its doubtful lines. */
function readerFor(texts: readonly string[]): (text: string, header: Header | undefined) => Reading {
  const rank = rankOf(texts);
  const spaced = texts.filter((text) => SPACED_SCORE.test(text) && isRow(readLine(text)));
  const isSpaced = spaced.length * 2 > texts.length;
  const readAlone = remembered((text) => {
    if (isSpaced && THOUSANDS.test(text)) return 'The comma may mark thousands or end the name. Write it one way only.';
    return readLine(rank ? text.replace(rank, '') : text);
  });
  return (text, header) => (header && !isNameThenScore(header) ? readUnder(header, text) : readAlone(text));
}

export function readScoreFile(bytes: Uint8Array): ScoreFile {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
  const content = contentOf(bytes);
  const { texts, lineNumbers, headers } = content;
  const titles = titleLength(content);
  const read = readerFor(titles > 0 ? texts.slice(titles) : texts);
  const rows: Row[] = [];
  const unread: ScoreFile['unread'] = [];
  let header: Header | undefined;
  texts.forEach((text, index) => {
    header = headers.get(index) ?? header;
    const reading = index < titles ? readTitle(text) : read(text, header);
    if (isRow(reading)) rows.push(reading);
    else if (reading) unread.push({ line: lineNumbers[index] ?? 0, cause: reading, text });
  });
  return { rows: ranked('lowest', rows), unread };
}
