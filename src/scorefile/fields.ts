import { cleanName, MAX_NAME_LENGTH, nameProblem } from '../core/names.ts';
import type { Row } from '../core/ranking.ts';

/** A row, or the reason why there is none. */
export type Reading = Row | string;

export const isRow = (reading: Reading | undefined): reading is Row => typeof reading === 'object';

/** A spreadsheet would run such a name. Apostrophes count too, so that taking one off is always right. */
export const FORMULA = /^'*[=+\-@]/;
export const QUOTED = /^"(?:[^"]|"")*"$|^'[^']*'$/;

const WHOLE_NUMBER = /^([-+]?\d+)(?:\.00?)?(?: clicks?)?$/i;

export function unquoted(field: string): string {
  if (!QUOTED.test(field)) return field;
  return field.startsWith('"') ? field.slice(1, -1).replaceAll('""', '"') : field.slice(1, -1);
}

/** Safe to show in a terminal, and short. */
const excerpt = (text: string): string => `"${cleanName(text.slice(0, 30))}${text.length > 30 ? '…' : ''}"`;

export function scoreProblem(field: string): string {
  if (field === '') return 'There is no score after the name.';
  if (/^\d+(:\d\d)+([.,]\d+)?$/.test(field)) return `${excerpt(field)} is a time, not a number of clicks.`;
  if (/^-?\d+$/.test(field)) return `The score ${excerpt(field)} is too large.`;
  return `The score ${excerpt(field)} is not a plain whole number.`;
}

/** Counting characters as a person does is slow, and is not needed for a short name or an ASCII one. */
function lengthProblem(name: string): string | undefined {
  if (name.length <= MAX_NAME_LENGTH) return undefined;
  return /^[ -~]*$/.test(name) ? `A name can have up to ${MAX_NAME_LENGTH} characters.` : nameProblem(name);
}

export function rowOf(nameField: string, scoreField: string): Reading {
  const score = Number(
    WHOLE_NUMBER.exec(scoreField.replace('−', '-').replace(/[０-９]/g, (digit) => digit.normalize('NFKC')))?.[1],
  );
  if (!Number.isSafeInteger(score)) return scoreProblem(scoreField);
  const name = cleanName(nameField.startsWith("'") && FORMULA.test(nameField) ? nameField.slice(1) : nameField);
  if (name === '') return 'There is a score but no name.';
  return lengthProblem(name) ?? { name, score: score === 0 ? 0 : score };
}
