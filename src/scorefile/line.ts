import { QUOTED, type Reading, rowOf, scoreProblem, unquoted } from './fields.ts';

export const MAX_LINE_LENGTH = 1000;

/** A number in a field of its own, in what should be all name: `Ada;9,5` is not "Ada;9" with 5 clicks. */
export const SECOND_NUMBER = /[,;|] ?[-+]?\d|[:=] ?\d+$/;

/** The line that a spreadsheet adds under a table. */
export const SUMMARY = /^[\t,;]{0,9}(?:(?:grand )?total|sum|average)(?:[\t,;:]| \d+$)/i;
export const SUMMARY_CAUSE = 'This looks like a sum, not a player. If it is a name, put it in double quotes.';

const PLAIN = /^([\p{L}\d][\p{L}\d .]*),(-?\d+)$/u;
const LONE_WORD = /^[\p{L}?!.]+$/u;
const STRING = String.raw`u?('(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*")`;
const LIST = new RegExp(String.raw`^[[(] ?${STRING} ?, ?['"]?([^'",\])]*)['"]? ?[\])]$`);
const LIST_SCORE_FIRST = new RegExp(String.raw`^[[(] ?(-?\d+) ?, ?${STRING} ?[\])]$`);
const LABELLED = /^(?:name|player) ?[:=] ?(.*?)[\t ,;|]{1,3}(?:score|clicks) ?[:=] ?(.*)$/i;
const LAST_NUMBER = /(?:^|[\t ,;|:=，：])(["']?)([-+−]?[\d０-９]{1,20}(?:\.00?)?(?: clicks?)?) ?\1$/i;
const SEPARATOR = /(?: ?[,;|:=，：]| [-–—]| ?\.{4,80})?[\t ]{0,3}$/;
const TIME = /(?:^|[\t ,;|:])(\d{1,2}(?::\d\d){1,2}(?:[.,]\d+)?)$/;
const COMMENT = /^(#|\/\/) /;
const TOO_MANY = 'There is more than a name and one plain number. Put the name in double quotes, or add a header.';

function unescaped(literal: string): string {
  return literal.slice(1, -1).replace(/\\(x[\da-fA-F]{2}|u[\da-fA-F]{4}|.)/g, (_, code: string) => {
    if (code.length > 1) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
    return 'nrt'.includes(code) ? ' ' : code;
  });
}

/** One space or tab for each run of them, and none of the empty cells that a spreadsheet leaves at the end. */
function tidied(text: string): string {
  const line = text.replace(/\s+/g, (run) => (run.includes('\t') ? '\t' : ' '));
  let end = line.length;
  while (end > 0 && '\t ,;|\x1a'.includes(line.charAt(end - 1))) end--;
  return line.slice(0, end).trim();
}

function whyNoScore(line: string): string {
  if (COMMENT.test(line)) return 'This is a comment.';
  if (/^\d+[\t ,;|:]+\p{L}\D*$/u.test(line)) return 'The number comes before the name. Add the header "score,name".';
  const fields = line.split(/[,;|\t]/.exec(line)?.[0] ?? ':');
  if (fields.length > 2 && /\d/.test(line)) return TOO_MANY;
  const last = fields.length > 1 ? fields.at(-1) : line.split(' ').findLast((word) => /^-?\d/.test(word));
  return last && /^ ?-?\d{1,15}$/.test(last) ? 'There is more text after the score.' : scoreProblem(last?.trim() ?? '');
}

function readName(head: string, separator: string, score: string): Reading {
  if (QUOTED.test(head)) return rowOf(unquoted(head), score);
  const repeatsSeparator = /[,;|]/.test(separator) ? head.includes(separator) : /\t|[,;]\S/.test(head);
  if (repeatsSeparator || head.includes('\t') || SECOND_NUMBER.test(head)) return TOO_MANY;
  if (head.split('"').length % 2 === 0) return 'A double quote is not closed.';
  if (COMMENT.test(head)) return 'This is a comment.';
  return rowOf(head, score);
}

/** Reads a name and then a score, however they are separated. It needs nothing from the lines around it. */
export function readLine(text: string): Reading {
  if (text.length > MAX_LINE_LENGTH) return `The line is longer than ${MAX_LINE_LENGTH} characters.`;
  if (SUMMARY.test(text)) return SUMMARY_CAUSE;
  if (LONE_WORD.test(text)) return scoreProblem('');
  const [, plainName, plainScore] = PLAIN.exec(text) ?? [];
  if (plainName && plainScore) return rowOf(plainName, plainScore);

  const line = tidied(text);
  if (/[^\P{Cc}\t]/u.test(line)) return 'The line holds control characters, so it may not be text.';
  const [, listName, listScore = ''] = LIST.exec(line) ?? [];
  if (listName) return rowOf(unescaped(listName), listScore.trim());
  const [, firstScore = '', secondName] = LIST_SCORE_FIRST.exec(line) ?? [];
  if (secondName) return rowOf(unescaped(secondName), firstScore);
  const [, labelledName, labelledScore = ''] = LABELLED.exec(line) ?? [];
  if (labelledName) return rowOf(labelledName, labelledScore);
  const time = TIME.exec(line)?.[1];
  if (time) return scoreProblem(time);

  const last = LAST_NUMBER.exec(line);
  if (!last) return whyNoScore(line);
  const before = last.index === 0 ? '' : line.slice(0, last.index + 1);
  const separator = SEPARATOR.exec(before);
  return readName(before.slice(0, separator?.index).trim(), separator?.[0].trim() ?? '', last[2] ?? '');
}
