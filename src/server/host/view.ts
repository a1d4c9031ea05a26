import { HOST_ROWS, type HostPlayer, type HostRun, type HostView } from '../../core/host-api.ts';
import { missingRows, type Row } from '../../core/ranking.ts';
import type { Database } from '../db/database.ts';
import { FILED_GAME, RUN_COLUMNS, type StoredRun } from '../runs/find.ts';
import { lastWords } from './history.ts';
import { withheldLines } from './ledger.ts';
import { hiddenNames, isGeneratedOnly, isHidden } from './names.ts';

const LATEST = `FROM runs NOT INDEXED WHERE name GLOB ? ORDER BY seq DESC LIMIT ${HOST_ROWS}`;
const FILED_RUNS = "SELECT name, score FROM runs WHERE name = ? AND game = ? AND day = '' AND ranked";

/** SQLite's LIKE ignores case in ASCII only. */
function globFor(search: string): string {
  const letters = [...search].map((letter) => {
    const cases = [letter.toLowerCase(), letter.toUpperCase()].filter((form) => form.length === letter.length);
    return letter === '^' || letter === ']' ? letter : `[${letter}${letter === '-' ? '' : cases.join('')}]`;
  });
  return `*${letters.join('')}*`;
}

function playerOf(db: Database | undefined, name: string, lines: readonly Row[]): HostPlayer {
  if (!db) return { name, games: lines.length, hidden: false };
  const runs = db.first<{ runs: number }>('SELECT count(*) AS runs FROM runs WHERE name = ?', name)?.runs ?? 0;
  const onlyInFile = missingRows(db.all<Row>(FILED_RUNS, name, FILED_GAME), lines);
  return { name, games: runs + onlyInFile.length, hidden: isHidden(db, name) };
}

function playersOf(db: Database | undefined, rows: readonly Row[], search: string): HostPlayer[] {
  const lines = db ? [...withheldLines(db), ...rows] : rows;
  const latest = db?.all<{ name: string }>(`SELECT DISTINCT name ${LATEST}`, globFor(search)) ?? [];
  const found = new Map<string, Row[]>(latest.map(({ name }) => [name, []]));
  for (const name of [...(db ? hiddenNames(db) : []), ...lines.map((line) => line.name)]) {
    if (found.size === HOST_ROWS) break;
    if (!found.has(name) && name.toLowerCase().includes(search.toLowerCase())) found.set(name, []);
  }
  for (const line of lines) found.get(line.name)?.push(line);
  return [...found].map(([name, own]) => playerOf(db, name, own));
}

/** `rows` are those of scores.txt. Players who are only there come last. */
export function hostView(db: Database | undefined, rows: readonly Row[], search: string): HostView {
  const players = playersOf(db, rows, search);
  if (!db) return { players, runs: [], generatedNamesOnly: false };
  const runs = db
    .all<StoredRun>(`SELECT ${RUN_COLUMNS} ${LATEST}`, globFor(search))
    .map((run): HostRun => ({ ...run, hidden: run.hidden === 1 }));
  return { players, runs, generatedNamesOnly: isGeneratedOnly(db), undo: lastWords(db) };
}
