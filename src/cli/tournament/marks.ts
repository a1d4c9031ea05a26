// A tournament's result as a table, JSON and CSV.

import { accessSync, closeSync, constants, existsSync, mkdtempSync, openSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { counted, figure, tableOf, whichIsBetter } from '../../bots/report.ts';
import { messageOf } from '../../core/problems.ts';
import { titleOf } from '../../games/server.ts';
import { csvStream } from '../../server/csv.ts';
import { causeOf } from '../../server/errors.ts';
import { hasFinished, type Outcome, type Tournament } from './result.ts';

const ESTIMATES = `~ The same clues did not always get the same click, so the bot has chance or memory. Its total is estimated from further
  rounds, with places drawn at random, and has 0.5% added so that luck does not win.`;
const CAUSES: Record<string, string> = {
  'folder-missing': 'Its folder does not exist.',
  'folder-in-the-way': 'It is a folder.',
  'read-only': 'You may not write there, or another program has it open.',
  'in-use': 'Another program has it open.',
  'disk-full': 'The disk is full.',
};

function markOf(one: Outcome): object {
  const { name, note } = one;
  return hasFinished(one)
    ? { name, total: one.total, estimate: one.isEstimate || undefined, note }
    : { name, error: one.error, note };
}

export const jsonOf = ({ mode, seed, entries }: Tournament): string =>
  JSON.stringify({ mode: mode.rules.id, seed, entries: entries.map(markOf) });

export function textOf({ mode: { rules }, seed, entries }: Tournament): string {
  const finishers = entries.filter(hasFinished);
  const rows = entries.map((one) => {
    const note = one.note ? ` [${one.note}]` : '';
    if (!hasFinished(one)) return ['-', '-', `${one.name}: ${one.error}${note}`];
    const place = String(finishers.findIndex(({ total }) => total === one.total) + 1);
    return [place, (one.isEstimate ? '~' : '') + figure(one.total), one.name + note];
  });

  const paragraphs = [
    `${titleOf(rules.id)}: ${figure(finishers.length)} of ${counted(entries.length, 'bot')} finished. ${whichIsBetter(rules)}`,
    tableOf([['Place', 'Total', 'Name'], ...rows], '  ', { endsInNames: true }),
    finishers.some(({ isEstimate }) => isEstimate) && ESTIMATES,
    `To play the same games again, add --seed ${seed}`,
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}

const notWritten = (file: string, error: unknown): string =>
  `${file} cannot be written. ${CAUSES[causeOf(error) ?? ''] ?? messageOf(error)}`;

/** Changes nothing, so an earlier tournament's file outlasts one that is stopped. */
export function checkCsv(file: string): void {
  if (/\.(py|[cm]?js|java|zip)$/i.test(file))
    throw new Error(`--csv would write over ${file}. Give a name such as marks.csv.`);
  try {
    if (existsSync(file)) closeSync(openSync(file, 'a'));
    else accessSync(dirname(resolve(file)), constants.W_OK);
  } catch (error) {
    throw new Error(notWritten(file, error));
  }
}

/** If the file cannot be written after all, the marks are saved elsewhere, and the error says where. */
export async function writeCsv(file: string, { entries }: Tournament): Promise<void> {
  const save = (path: string): Promise<void> =>
    writeFile(
      path,
      csvStream(['name', 'total', 'error', 'estimate', 'note'], [entries.map(markOf)], ',', ({ header }) => !header),
    );
  try {
    await save(file);
  } catch (error) {
    let rescue = '';
    try {
      const spare = join(mkdtempSync(join(tmpdir(), 'study-break-')), 'marks.csv');
      await save(spare);
      rescue = ` The marks are in ${spare} instead.`;
    } catch {
      // They have been printed.
    }
    throw new Error(notWritten(file, error) + rescue);
  }
}
