// Taking a checked run in, and giving it out again.

import { type Verdict, verdictOn } from '../../core/counting.ts';
import { nameKey } from '../../core/names.ts';
import type { Seed } from '../../core/random.ts';
import type { Row } from '../../core/ranking.ts';
import { rulesFor } from '../../core/rules.ts';
import { allModes } from '../../games/server.ts';
import type { Receipt, SharedRun } from '../../protocol/messages.ts';
import type { Database } from '../db/database.ts';
import { Refused, requestProblem } from '../errors.ts';
import { addLine, withheldLines } from '../scores-txt/index.ts';
import { countRun, findRun, firstTry, type StoredRun, seasonAt, seasonOf, verdictOf } from './boards.ts';
import { type CheckedRun, copiesOf } from './checker.ts';
import { applyNameRule } from './generated-names.ts';
import { admit } from './joining.ts';
import { type Caller, findPlayer, hashUsed, type Player, playerTyped, playerWithId } from './roster.ts';

export interface Stored {
  receipt: Receipt;
  isNew: boolean;
}

const TAKEN = 'SELECT 1 FROM taken WHERE game = ? AND seed = ?';

/** Ties go to the run that arrived first, so `tie_order` is the `seq` that it is about to get. */
const INSERT = `
  INSERT INTO runs (id, game, version, player, score, speed, origin, day, has_line, finished_at, replay, granted, season,
    caller, tie_order)
  SELECT ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'runs'`;

const receiptOf = ({ id, game, score }: StoredRun | CheckedRun, name: string, { reason }: Verdict): Receipt => ({
  id,
  game,
  name,
  score,
  reason,
});

const takeSeed = (db: Database, game: string, seed: Seed, id: string): number =>
  db.run('INSERT OR IGNORE INTO taken VALUES (?, ?, ?)', game, String(seed), id);

/** A match's seed is fresh once for each player who was dealt it, however their game arrives, and for nobody else. */
export function noteDealt(db: Database, game: string, seed: Seed, players: readonly number[]): void {
  for (const player of players) takeSeed(db, game, seed, `dealt ${player}`);
}

function spendDealt(db: Database, { game, seed }: CheckedRun, player: Player): boolean {
  const row = 'FROM taken WHERE game = ? AND seed = ? AND id = ?';
  const values = [game, String(seed), `dealt ${player.id}`];
  if (!db.first(`SELECT 1 ${row}`, ...values)) return false;
  db.run(`DELETE ${row}`, ...values);
  return true;
}

/** Whether the file has more lines of this player and score than there are runs to stand behind them. */
function hasSpareLine(db: Database, rows: readonly Row[], player: Player, score: number): boolean {
  const isOwn = (row: Row): boolean => row.score === score && nameKey(row.name) === nameKey(player.name);
  const sql = `SELECT count(*) FROM runs WHERE player = ? AND has_line AND score = ?`;
  return (
    rows.filter(isOwn).length + withheldLines(db).filter(isOwn).length > (db.value<number>(sql, player.id, score) ?? 0)
  );
}

function insertNew(db: Database, run: CheckedRun, player: Player, caller: string, rows: readonly Row[] = []): Stored {
  const { id, game, score, speed, day } = run;
  const isSeedTaken = run.isOnDailySeed || db.first(TAKEN, game, String(run.seed)) !== undefined;
  const isSeedKnown = isSeedTaken && !spendDealt(db, run, player) && !run.isDealt;
  const isGranted = speed < 100 && speed >= player.speed;
  const { origin, inScoreFile } = verdictOn(rulesFor(allModes, { game }), { ...run, isGranted }, { isSeedKnown });
  const present = seasonOf(db);
  const season = seasonAt(db, run.finishedAt) ?? present;
  const hasLine = Number(inScoreFile && season === present);
  const granted = Number(isGranted);
  const fields = [id, game, run.version, player.id, score, speed, origin, day, hasLine, run.finishedAt, run.replay];
  const needsLine = hasLine && !(run.isImported && hasSpareLine(db, rows, player, score));
  const seq = db.run(INSERT, ...fields, granted, season, caller);
  takeSeed(db, game, run.seed, id);
  const stored = { seq, tieOrder: seq, player: player.id, hasLine, hidden: 0, granted, season, caller, ...run, origin };
  const verdict = countRun(db, stored, player, present);
  if (needsLine) addLine(db, { name: player.name, score }, player.hidden === 1);
  return { receipt: receiptOf(run, player.name, verdict), isNew: true };
}

/** The receipt for a run that is already there, or that was deleted with its player. */
function repeatOf(db: Database, sent: CheckedRun, id: string, name: string): Stored {
  const run = findRun(db, id);
  const player = run && playerWithId(db, run.player);
  const verdict = player
    ? verdictOf(db, run, player)
    : verdictOn(rulesFor(allModes, { game: sent.game }), sent, { isHidden: true });
  return { receipt: receiptOf(run ?? sent, player?.name ?? name, verdict), isNew: false };
}

/** The answer, if the room has taken this replay before: from one of `senders`, or from someone else. */
function ifTaken(
  db: Database,
  run: CheckedRun,
  name: string,
  senders: (Player | undefined)[],
): Stored | Refused | undefined {
  const { id, game } = run;
  const seed = String(run.seed);
  if (!db.first(`${TAKEN} AND id BETWEEN ? AND ?`, game, seed, ...copiesOf(id))) return undefined;
  if (db.first(`${TAKEN} AND id = ?`, game, seed, id)) return repeatOf(db, run, id, name);
  const copies = db.all<StoredRun>('SELECT id, player FROM runs WHERE id BETWEEN ? AND ?', ...copiesOf(id));
  const own = copies.find((copy) => senders.some((sender) => sender?.id === copy.player));
  if (own) return repeatOf(db, run, own.id, name);
  return run.mayCoincide ? undefined : new Refused(409, requestProblem('replay-taken'));
}

/**
 * To be called inside a transaction, which a refusal must not end. A run that is already there stays as it is. An
 * imported one needs the `rows` of scores.txt.
 */
export function insertSent(db: Database, run: CheckedRun, caller: Caller, rows: readonly Row[]): Stored | Refused {
  const known = findPlayer(db, caller);
  const name = known?.name ?? caller.name;
  if (name === undefined) return new Refused(401, requestProblem('key-unknown'));
  const former = (run.formerNames ?? []).map((each) => playerTyped(db, each));
  return (
    ifTaken(db, run, name, [known, ...former]) ??
    insertNew(db, run, admit(db, caller, known), hashUsed(db, caller), rows)
  );
}

/** The same for a game that the server followed. Its player may have been deleted since. */
export function insertDealt(db: Database, run: CheckedRun, id: number, caller: string): void {
  const player = playerWithId(db, id);
  if (player && !ifTaken(db, run, player.name, [player])) insertNew(db, run, applyNameRule(db, player), caller);
}

/** The host may watch any run, and alone is told of a speed that was granted. */
export function sharedRun(db: Database | undefined, id: string, caller: Caller, isHost: boolean): SharedRun {
  const run = db && findRun(db, id);
  const player = run && playerWithId(db, run.player);
  if (!player || (!isHost && (player.hidden || run.hidden))) throw new Refused(404, requestProblem('no-such-run'));
  const watcher = findPlayer(db, caller);
  if (!isHost && run.day !== '' && !(watcher && firstTry(db, watcher, run.game, run.day))) {
    throw new Refused(403, requestProblem('daily-unplayed', run.day));
  }
  const replay = db.value<string>('SELECT replay FROM runs WHERE seq = ?', run.seq) ?? '';
  const speed = run.granted && !isHost ? 100 : run.speed;
  return { ...receiptOf(run, player.name, verdictOf(db, run, player)), replay, speed };
}
