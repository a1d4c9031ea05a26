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

interface Line {
  line: number;
  text: string;
  /** The nearest one above. */
  header: Header | undefined;
}

const MAX_TITLE_LINES = 10;
const SEPARATED_SCORE = /[,;|\t]\s?"?-?\d+[\s"\]),;|]*$/;
const SPACED_SCORE = /^[^,]* -?\d+$/;
const THOUSANDS = / \d{1,3},\d{3}$/;

function linesWithContent(bytes: Uint8Array): Line[] {
  const lines: Line[] = [];
  let header: Header | undefined;
  let line = 0;
  for (const text of decodeLines(bytes)) {
    line++;
    if (isDecoration(text)) continue;
    const found = readHeader(text);
    if (found) header = found;
    else lines.push({ line, text, header });
  }
  return lines;
}

/** How many lines stand above the first header as its title. None do if one of them is clearly a score. */
function titleLength(lines: readonly Line[]): number {
  const length = lines.slice(0, MAX_TITLE_LINES + 1).findIndex(({ header }) => header);
  const above = lines.slice(0, Math.max(length, 0));
  return above.some(({ text }) => isRow(readLine(text)) && SEPARATED_SCORE.test(text)) ? 0 : above.length;
}

function readTitle(text: string): Reading | undefined {
  const reading = readLine(text);
  if (isRow(reading)) return 'This stands above the header, so it may be a title and not a score.';
  return /[,;|\t][^\s,;|"]/.test(text) ? reading : undefined;
}

/** Returns a reader that knows what the file as a whole says about its doubtful lines. */
function readerFor(lines: readonly Line[]): (line: Line) => Reading {
  const rank = rankOf(lines.map(({ text }) => text));
  const spaced = lines.filter(({ text }) => SPACED_SCORE.test(text) && isRow(readLine(text)));
  const isSpaced = spaced.length * 2 > lines.length;
  const readAlone = remembered((text) => {
    if (isSpaced && THOUSANDS.test(text)) return 'The comma may mark thousands or end the name. Write it one way only.';
    return readLine(rank ? text.replace(rank, '') : text);
  });
  return ({ text, header }) => (header && !isNameThenScore(header) ? readUnder(header, text) : readAlone(text));
}

export function readScoreFile(bytes: Uint8Array): ScoreFile {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(TOO_LARGE);
  const lines = linesWithContent(bytes);
  const titles = titleLength(lines);
  const read = readerFor(lines.slice(titles));
  const rows: Row[] = [];
  const unread: ScoreFile['unread'] = [];
  for (const [index, found] of lines.entries()) {
    const reading = index < titles ? readTitle(found.text) : read(found);
    if (isRow(reading)) rows.push(reading);
    else if (reading) unread.push({ line: found.line, cause: reading, text: found.text });
  }
  return { rows: ranked('lowest', rows), unread };
}
