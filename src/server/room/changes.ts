// The host's changes, and taking them back.

import { caselessKey, nameKey } from '../../core/names.ts';
import { type Problem, problemsFrom } from '../../core/problems.ts';
import type { DatabaseChange } from '../../protocol/host.ts';
import { changeLabels } from '../../text/en/server.ts';
import type { Database } from '../db/database.ts';
import { Refused, requestProblem } from '../errors.ts';
import { caselessHash, nameHash } from '../fingerprint.ts';
import { type Line, removeAdded, renameLines, withheldLines } from '../scores-txt/index.ts';
import { findRun, recount, runsOf, type StoredRun } from './boards.ts';
import { deletePlayer } from './deleting.ts';
import { isGeneratedOnly, setGeneratedOnly } from './generated-names.ts';
import { refuseClaimed, refuseClaimedSince } from './joining.ts';
import { type Data, editLines } from './lines.ts';
import { mergePlayers, type Parting, partPlayers } from './merging.ts';
import { addPlayer, addSpelling, type Player, playerNamed, playerTyped, playerWithId, savePlayer } from './roster.ts';

interface Room extends Data {
  /** For deleting: the names in the files of past seasons. */
  pastNames: readonly string[];
  /** A typed name makes its player. */
  isOpen: boolean;
}

export type StoredChange = (DatabaseChange | { type: 'delete-players'; ids: number[] }) & {
  /** Whether a player is in a match that is under way. */
  isPlaying?(id: number): boolean;
};

type Rename = Extract<StoredChange, { type: 'rename-player' }>;

/** `place` tells the line of a run from others just like it. */
type Reverse =
  | Parting
  | { type: 'remove-lines' }
  | { type: 'restore-name'; player: Pick<Player, 'id' | 'name' | 'approved'>; spelt: number | null }
  | { type: 'hide-player'; player: number; hidden: boolean }
  | { type: 'rename-run'; id: string; player: number; place?: number }
  | { type: 'hide-run'; id: string; hidden: boolean; place?: number }
  | { type: 'generated-names-only'; on: boolean; aliased?: number[] };

export const labelOf = problemsFrom(changeLabels);

interface Entry {
  words: Problem;
  /** The ids of the players and runs that it is about. */
  mentions: (number | string)[];
  reverse: Reverse;
}

/** Whether the host sees a player of this name. One who is only in scores.txt has no row until it is needed. */
function isPresent({ db, rows }: Data, name: string): boolean {
  const player = playerNamed(db, name);
  if (player && (player.hidden || player.avatar !== null || db.first('SELECT 1 FROM runs WHERE player = ?', player.id)))
    return true;
  const key = nameKey(name);
  return [rows, withheldLines(db)].some((lines) => lines.some((line) => nameKey(line.name) === key));
}

const rowFor = (db: Database, name: string): Player => playerNamed(db, name) ?? addPlayer(db, name);

function requireNamed(data: Data, name: string): Player {
  if (isPresent(data, name)) return rowFor(data.db, name);
  throw new Refused(404, requestProblem('no-such-player', name));
}

/** Also one who is on no board any more. */
function requireAnywhere(room: Room, name: string): Player {
  const isPast = room.pastNames.some((past) => nameKey(past) === nameKey(name));
  return playerNamed(room.db, name) ?? (isPast ? rowFor(room.db, name) : requireNamed(room, name));
}

/** Of a run or an undo entry, which goes when its player does. */
const ownerOf = (db: Database, { player }: { player: number }): Player => playerWithId(db, player) as Player;

function requireRun(db: Database, id: string): StoredRun {
  const run = findRun(db, id);
  if (!run) throw new Refused(404, requestProblem('no-such-run'));
  return run;
}

/** The name of another player than `id` that differs from this one only by case. A class refuses that name instead. */
function inOtherCase(data: Data, name: string, id?: number): string | undefined {
  const other = playerTyped(data.db, name);
  const isAlike = other && other.id !== id && !other.membership && caselessKey(other.name) === caselessKey(name);
  return isAlike && isPresent(data, other.name) ? other.name : undefined;
}

/** A name that another player has makes the two one. */
function renamePlayer(
  data: Data,
  player: Player,
  { to, merge: mayMerge = true, isPlaying }: Rename,
): Entry | undefined {
  const { db } = data;
  const { id, name, approved } = player;
  if (name === to) return undefined;
  const inUse = isPresent(data, to) ? to : inOtherCase(data, to, id);
  const isTaken = inUse !== undefined;
  const other = isTaken ? rowFor(db, inUse) : playerNamed(db, to);
  const isMerge = other !== undefined && other.id !== id;
  // A player has one game in a round, so the other's would be lost.
  if (isMerge && isPlaying?.(id) && isPlaying(other.id)) throw new Refused(409, requestProblem('match-under-way'));
  if (isMerge && isTaken && !mayMerge) throw new Refused(409, requestProblem('name-taken', other.name));
  if (!(isMerge && isTaken)) refuseClaimed(db, to, [id]);
  for (const former of [name, player.ownName ?? name])
    db.run('UPDATE spellings SET former_name = ? WHERE hash = ? AND player = ?', former, nameHash(former), id);
  if (isMerge) {
    const merged = isTaken ? other : { ...other, name: to, hidden: player.hidden };
    const reverse = mergePlayers(data, player, other, merged);
    return { words: labelOf('renamePlayer', name, merged.name), mentions: [id, other.id], reverse };
  }
  const spelt = db.value<number>('SELECT player FROM spellings WHERE hash = ?', nameHash(to)) ?? null;
  savePlayer(db, { ...player, name: to, approved: 1 });
  addSpelling(db, to, id);
  renameLines(db, [[name, to]]);
  const reverse: Reverse = { type: 'restore-name', player: { id, name, approved }, spelt };
  return { words: labelOf('renamePlayer', name, to), mentions: [id, spelt ?? id], reverse };
}

/** `spelt` is the player to whom the name that is given up led before, if any. */
function restoreName(db: Database, { player, spelt }: Extract<Reverse, { type: 'restore-name' }>): void {
  refuseClaimedSince(db, player.name, [player.id]);
  const renamed = ownerOf(db, { player: player.id });
  const isRespelt = caselessKey(renamed.name) === caselessKey(player.name);
  const added = spelt === null ? [nameHash(renamed.name), ...(isRespelt ? [] : [caselessHash(renamed.name)])] : [];
  for (const hash of added) db.run('DELETE FROM spellings WHERE hash = ? AND player = ?', hash, player.id);
  savePlayer(db, { ...renamed, ...player });
  renameLines(db, [[renamed.name, player.name]]);
}

function hidePlayer(data: Data, player: Player, hidden: boolean): Entry | undefined {
  if (player.hidden === Number(hidden)) return undefined;
  recount(data.db, savePlayer(data.db, { ...player, hidden: Number(hidden) }));
  editLines(data, player);
  const words = labelOf(hidden ? 'hidePlayer' : 'showPlayer', player.name);
  return { words, mentions: [player.id], reverse: { type: 'hide-player', player: player.id, hidden: !hidden } };
}

/**
 * Edits the line at `place`, if that fits, and returns its place. Otherwise a player's equal runs pair up in order with
 * the last of their equal lines. There is none if it was removed by hand.
 */
function editLineOf(data: Data, run: StoredRun, place: number | undefined, fields: Partial<Line>): number | undefined {
  if (!run.hasLine) return undefined;
  const player = ownerOf(data.db, run);
  const twins = runsOf(data.db, player).filter(
    ({ hasLine, hidden, score }) => hasLine && !hidden && score === run.score,
  );
  let line: Line | undefined;
  editLines(data, player, (own) => {
    const equals = own.filter((each) => each.score === run.score && each.run === (run.hidden ? run.id : ''));
    const at = run.hidden ? 0 : Math.max(0, equals.length - twins.length) + twins.findIndex(({ id }) => id === run.id);
    line = equals.find((equal) => equal.place === place) ?? equals[at];
    if (line) Object.assign(line, fields);
  });
  return line?.place;
}

function renameRun(data: Data, run: StoredRun, to: Player, oldPlace?: number): Entry | undefined {
  const { db } = data;
  const { id, player, score } = run;
  const from = ownerOf(db, run);
  if (from.id === to.id) return undefined;
  const place = editLineOf(data, run, oldPlace, { name: to.name });
  db.run('UPDATE runs SET player = ? WHERE id = ?', to.id, id);
  for (const each of [from, to]) recount(db, each);
  const words = labelOf('renameRun', from.name, score, to.name);
  return { words, mentions: [id, from.id, to.id], reverse: { type: 'rename-run', id, player, place } };
}

function hideRun(data: Data, run: StoredRun, hidden: boolean, oldPlace?: number): Entry | undefined {
  if (run.hidden === Number(hidden)) return undefined;
  const id = run.id;
  const player = ownerOf(data.db, run);
  const place = editLineOf(data, run, oldPlace, { run: hidden ? id : '' });
  data.db.run('UPDATE runs SET hidden = ? WHERE id = ?', Number(hidden), id);
  recount(data.db, player);
  const words = labelOf(hidden ? 'hideRun' : 'showRun', player.name, run.score);
  return { words, mentions: [id, player.id], reverse: { type: 'hide-run', id, hidden: !hidden, place } };
}

function allowGeneratedOnly(db: Database, on: boolean, only?: readonly number[]): Entry | undefined {
  if (isGeneratedOnly(db) === on) return undefined;
  const aliased = setGeneratedOnly(db, on, only);
  return {
    words: labelOf(on ? 'generatedOnly' : 'anyName'),
    mentions: [],
    reverse: { type: 'generated-names-only', on: !on, aliased },
  };
}

export const lastChange = (db: Database | undefined): { seq: number; words: string; reverse: string } | undefined =>
  db?.first('SELECT seq, words, reverse FROM history ORDER BY seq DESC');

function undo(data: Data, id: number | undefined): unknown {
  const { db } = data;
  const last = lastChange(db);
  if (id !== undefined && id !== last?.seq) throw new Refused(409, requestProblem('undo-stale'));
  if (!last) throw new Refused(409, requestProblem('nothing-to-undo'));
  db.run('DELETE FROM history WHERE seq = ?', last.seq);
  const reverse: Reverse = JSON.parse(last.reverse);
  switch (reverse.type) {
    case 'remove-lines':
      return removeAdded(db, last.seq);
    case 'part-players':
      return partPlayers(data, reverse);
    case 'restore-name':
      return restoreName(db, reverse);
    case 'hide-player':
      return hidePlayer(data, ownerOf(db, reverse), reverse.hidden);
    case 'rename-run':
      return renameRun(data, requireRun(db, reverse.id), ownerOf(db, reverse), reverse.place);
    case 'hide-run':
      return hideRun(data, requireRun(db, reverse.id), reverse.hidden, reverse.place);
    case 'generated-names-only':
      return allowGeneratedOnly(db, reverse.on, reverse.aliased);
  }
}

/** Returns how to take the change back, unless it is final or changed nothing. */
function apply(data: Room, change: StoredChange): Entry | undefined {
  switch (change.type) {
    case 'rename-player':
      return renamePlayer(data, requireNamed(data, change.name), change);
    case 'hide-player':
      return hidePlayer(data, requireNamed(data, change.name), change.hidden);
    case 'delete-player':
      return void deletePlayer(data, requireAnywhere(data, change.name));
    case 'delete-players':
      for (const player of change.ids.map((id) => playerWithId(data.db, id))) if (player) deletePlayer(data, player);
      return undefined;
    case 'rename-run': {
      const run = requireRun(data.db, change.id);
      const to = playerNamed(data.db, change.to)?.name ?? inOtherCase(data, change.to) ?? change.to;
      return renameRun(data, run, data.isOpen ? rowFor(data.db, to) : requireNamed(data, to));
    }
    case 'hide-run':
      return hideRun(data, requireRun(data.db, change.id), change.hidden);
    case 'generated-names-only':
      return allowGeneratedOnly(data.db, change.on);
    case 'grant-speed':
      return void data.db.run(
        'UPDATE players SET speed = ? WHERE id = ?',
        change.speed,
        requireNamed(data, change.name).id,
      );
    case 'undo':
      return void undo(data, change.id);
    default:
      return change satisfies never;
  }
}

function remember(db: Database, { words, mentions, reverse }: Entry): number {
  const sql = 'INSERT INTO history (words, mentions, reverse) VALUES (?, ?, ?)';
  return db.run(sql, words.text, JSON.stringify(mentions), JSON.stringify({ ...reverse, label: words }));
}

/** To be called inside a transaction. The file's share of the change is then pending. */
export function makeChange(data: Room, change: StoredChange): void {
  const entry = apply(data, change);
  if (entry) remember(data.db, entry);
}

/** Puts lines that were added to scores.txt on the undo stack, and returns the entry's id. */
export const rememberAdded = (db: Database, words: Problem, packs: readonly string[]): number =>
  db.transaction(() => {
    const id = remember(db, { words, mentions: [], reverse: { type: 'remove-lines' } });
    for (const lines of packs) db.run('INSERT INTO added VALUES (?, ?)', id, lines);
    return id;
  });

export const isAddition = (db: Database | undefined, id: number): boolean =>
  db?.first('SELECT 1 FROM added WHERE entry = ?', id) !== undefined;
