import { setImmediate } from 'node:timers/promises';
import { missingRows, type Row } from '../../core/ranking.ts';
import type { Database } from '../db/database.ts';
import { FILED_GAME, hasLine, RUN_COLUMNS, type StoredRun } from '../runs/find.ts';
import { withheldLines } from './ledger.ts';
import { hiddenNames } from './names.ts';

/** Without the byte-order mark, Excel does not read it as UTF-8. */
const HEADER = '\uFEFFgame,name,score,finished_at,origin,day,speed,hidden,run\r\n';
const PAGE = `SELECT ${RUN_COLUMNS} FROM runs WHERE seq > ? ORDER BY seq LIMIT 1000`;

/** A spreadsheet would make a formula, an error, a number, a date or a truth value of these. */
const NOT_TEXT =
  /^['=+\-@#＝＋－＠]|^\P{L}*\d|^(true|false)$|^(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)[a-z]*\W?\d/iu;

const nameCell = (name: string): string => `"${NOT_TEXT.test(name) ? "'" : ''}${name.replaceAll('"', '""')}"`;
const lineOf = (cells: readonly (string | number | boolean)[]): string => `${cells.join(',')}\r\n`;

function runLine({ id, game, name, score, finishedAt, origin, day, speed }: StoredRun, isHidden: boolean): string {
  return lineOf([game, nameCell(name), score, new Date(finishedAt).toISOString(), origin, day, speed, isHidden, id]);
}

/** Every run, then the lines of scores.txt (`rows`) that have none. Other requests get a turn between pages. */
export async function* runsCsv(db: Database | undefined, rows: readonly Row[]): AsyncGenerator<string> {
  const hidden = db ? hiddenNames(db) : new Set<string>();
  const lines = db ? [...rows, ...withheldLines(db)] : rows;
  const pageAfter = (seq = 0): StoredRun[] => db?.all(PAGE, seq) ?? [];
  const filed: Row[] = [];
  yield HEADER;
  for (let page = pageAfter(); page.length > 0; page = pageAfter(page.at(-1)?.seq)) {
    filed.push(...page.filter(hasLine).map(({ name, score }) => ({ name, score })));
    yield page.map((run) => runLine(run, run.hidden === 1 || hidden.has(run.name))).join('');
    await setImmediate();
  }
  yield missingRows(filed, lines)
    .map(({ name, score }) => lineOf([FILED_GAME, nameCell(name), score, '', 'file', '', '', hidden.has(name), '']))
    .join('');
}
