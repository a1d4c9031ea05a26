import { recount } from '../boards/bests.ts';
import type { Database } from '../db/database.ts';
import { hasLine, runsOf } from '../runs/find.ts';
import type { Entry } from './history.ts';
import type { Line } from './ledger.ts';
import { aliasesOf, isHidden, namesLeadingTo, setAlias, setHidden } from './names.ts';
import { isPlayer } from './players.ts';

/** Renaming to a name in use joins two players. This is what it takes to part them again. */
export interface Renaming {
  type: 'part-players';
  name: string;
  to: string;
  runs: number[];
  /** Runs after this one came later. */
  lastSeq: number;
  lines: Pick<Line, 'score' | 'place' | 'run'>[];
  /** The names that used to lead to `name`. */
  senders: string[];
  wasHidden: boolean;
  wasJoined: boolean;
}

export function renamePlayer(db: Database, lines: readonly Line[], name: string, to: string): Entry | undefined {
  if (name === to) return undefined;
  const own = lines.filter((line) => line.name === name);
  const reverse: Renaming = {
    type: 'part-players',
    name,
    to,
    runs: runsOf(db, name).map(({ seq }) => seq),
    lastSeq: db.first<{ seq: number }>('SELECT seq FROM runs ORDER BY seq DESC')?.seq ?? 0,
    lines: own.map(({ score, place, run }) => ({ score, place, run })),
    senders: [...namesLeadingTo(db, name), ...(aliasesOf(db).has(name) ? [] : [name])],
    wasHidden: isHidden(db, name),
    wasJoined: isPlayer(db, lines, to),
  };
  for (const line of own) line.name = to;
  for (const sender of reverse.senders) setAlias(db, sender, to);
  db.run('UPDATE runs SET name = ? WHERE name = ?', to, name);
  setHidden(db, name, false);
  if (!reverse.wasJoined) setHidden(db, to, reverse.wasHidden);
  for (const player of [name, to]) recount(db, player);
  return { words: `Rename ${name} to ${to}`, mentions: [name, to, ...reverse.senders], reverse };
}

/** Runs that came under the old name in the meantime go back to it too. */
export function partPlayers(db: Database, lines: readonly Line[], renaming: Renaming): void {
  const { name, to, lastSeq, senders } = renaming;
  const later = runsOf(db, to).filter(({ seq, sentAs }) => seq > lastSeq && senders.includes(sentAs));
  const joined = lines.filter((line) => line.name === to);
  const giveBack = (score: number, run: string, place?: number): void => {
    const equals = joined.filter((line) => line.name === to && line.score === score && line.run === run);
    const line = equals.find((equal) => equal.place === place) ?? equals.at(-1);
    if (line) line.name = name;
  };
  for (const { score, run, place } of renaming.lines) giveBack(score, run, place);
  for (const run of later) if (hasLine(run)) giveBack(run.score, run.hidden ? run.id : '');

  for (const seq of [...renaming.runs, ...later.map((run) => run.seq)]) {
    db.run('UPDATE runs SET name = ? WHERE seq = ?', name, seq);
  }
  for (const sender of senders) setAlias(db, sender, name);
  setHidden(db, name, renaming.wasHidden);
  if (!renaming.wasJoined) setHidden(db, to, false);
  for (const player of [name, to]) recount(db, player);
}
