// scores.txt on the disk. How each edit reaches it exactly once, wherever the process dies:
//   1. write and sync a draft of the whole file;
//   2. note in the database which edits are in the draft;
//   3. rename the draft over scores.txt;
//   4. settle: a draft that is gone was renamed, so its edits are done; one that is still there is thrown away.
// Every write begins by settling too, which is all the recovery there is.

import type { Stats } from 'node:fs';
import { access, constants, readFile, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { InputError } from '../../core/problems.ts';
import type { Row } from '../../core/ranking.ts';
import { scoreFileProblem } from '../../formats/scores/line.ts';
import { MAX_SCORE_FILE_BYTES } from '../../protocol/constants.ts';
import { type Database, untilFree } from '../db/database.ts';
import { createSynced, followLinks, isUnchanged, statOf, syncFolderOf, unlessMissing } from '../disk.ts';
import { causeOf, StorageError } from '../errors.ts';
import { createQueue, eachInTurns, shared } from '../queues.ts';
import { bytesOf, type Contents, merged, readContents } from './contents.ts';
import { withPending } from './edits.ts';

export const SCORES_FILE = 'scores.txt';
const TRIES = 3;
const LINE_FEED = 0x0a;
/** The coarsest clock among file systems. Two edits this close together can leave the same dates. */
const FILE_CLOCK_MILLISECONDS = 2000;
/** How long a file must stay emptied, or only shorter, before we believe that its editor has finished. */
const EMPTIED_MILLISECONDS = 2000;
const SHORTER_MILLISECONDS = 500;
const WAIT_STEP = 100;
const MOST_WAIT_STEPS = 100;

/** The file as it was at one moment. */
interface Snapshot {
  bytes: Buffer;
  contents: Contents;
  /** Absent when there is no such file. */
  stats?: Stats;
  takenAt: number;
  /** We wrote these very bytes. */
  isOurs: boolean;
  /** When we first saw these bytes, by a clock that nobody sets. */
  seenAt: number;
  /** The bytes from before it shrank. */
  fuller?: Buffer;
}

interface Extras {
  /** Gives sorted rows to add. */
  pick?(rows: Row[]): Promise<Row[]>;
  /** Gives a function that changes a line which cannot be read. */
  reword?(rows: Row[]): (line: string) => string;
}

/** `rows` and `write` must be called one at a time. Both wait for an editor that is in the middle of saving. */
export interface ScoresTxt {
  path: string;
  /** For showing: the same object, for the cost of one `stat`, while the file stays as it is. */
  read(): Promise<Contents>;
  /** For changing: the rows that it holds once the pending edits are made. */
  rows(db: Database): Promise<Row[]>;
  /** Makes the pending edits, and any extra ones. Returns the rows that were picked. */
  write(db: Database, extras?: Extras): Promise<Row[]>;
}

export const draftOf = (target: string): string => `${target}.draft`;

async function runOnceFree(db: Database, sql: string, ...values: number[]): Promise<void> {
  await untilFree(db);
  await db.commit(() => db.run(sql, ...values));
}

async function settle(db: Database, draft: string): Promise<void> {
  if (await statOf(draft)) {
    await runOnceFree(db, 'UPDATE pending SET in_draft = 0');
    await rm(draft);
  } else if (db.first('SELECT 1 FROM pending WHERE in_draft')) {
    await syncFolderOf(draft);
    await runOnceFree(db, 'DELETE FROM pending WHERE in_draft');
  }
}

/** An editor that saves in place empties the file first. Were it replaced then, the editor would write to the old one. */
function timeToSave({ bytes, fuller, stats, isOurs }: Snapshot): number {
  if (isOurs || !(stats || fuller)) return 0;
  if (bytes.length === 0) return EMPTIED_MILLISECONDS;
  return fuller || bytes.at(-1) !== LINE_FEED ? SHORTER_MILLISECONDS : 0;
}

function* linesOf(bytes: Buffer): Generator<string> {
  for (const [line] of bytes.toString('latin1').matchAll(/[^\n]+/g)) yield line;
}

/** Whether a rewrite would do more to the old lines than sort them and close up the gaps. */
async function isInAnotherLayout({ bytes, contents }: Snapshot): Promise<boolean> {
  if (contents.rows.length === 0) return bytes.length > 0;
  const ours = await bytesOf(contents);
  if (ours.equals(bytes)) return false;
  const kept = new Set<string>();
  let isKept = true;
  await eachInTurns(linesOf(ours), (line) => kept.add(line));
  await eachInTurns(linesOf(bytes), (line) => {
    isKept &&= kept.has(line);
  });
  return !isKept;
}

/** Takes the first free number, unless an earlier try already made this very copy. */
async function backUp(folder: string, bytes: Buffer, stats: Stats | undefined): Promise<void> {
  for (let number = 1; ; number++) {
    const path = join(folder, `scores.backup-${number}.txt`);
    const taken = await unlessMissing(readFile(path));
    if (!taken) return createSynced(path, bytes, stats);
    if (taken.equals(bytes)) return;
  }
}

async function rewritten(rows: Row[], unread: string[]): Promise<Snapshot> {
  const bytes = await bytesOf({ rows, unread });
  if (bytes.length > MAX_SCORE_FILE_BYTES) throw new StorageError('scores-full');
  const contents = unread.length > 0 ? await readContents(bytes) : { rows, unread, causes: [] };
  return { bytes, contents, takenAt: 0, seenAt: 0, isOurs: true };
}

export function openScoresTxt(folder: string): ScoresTxt {
  const path = join(folder, SCORES_FILE);
  let last: Snapshot | undefined;
  /** Bytes that have no room for the pending lines. Until they or the edits change, trying again would only burn time. */
  let full: Buffer | undefined;

  async function changedTo(bytes: Buffer): Promise<Snapshot> {
    const before = last?.fuller ?? last?.bytes;
    const fuller = before && bytes.length < before.length ? before : undefined;
    return { bytes, contents: await readContents(bytes), isOurs: false, takenAt: 0, seenAt: performance.now(), fuller };
  }

  /** Always reads the disk, but parses only bytes that it has not just seen. */
  const look = shared(createQueue(), async (): Promise<Snapshot> => {
    const takenAt = Date.now();
    const stats = await statOf(path);
    if (stats && stats.size > MAX_SCORE_FILE_BYTES) throw new InputError(scoreFileProblem('scores-too-large'));
    const bytes = (await unlessMissing(readFile(path))) ?? Buffer.alloc(0);
    const known = last?.bytes.equals(bytes) ? last : await changedTo(bytes);
    last = { ...known, stats, takenAt };
    return last;
  });

  async function lookCheaply(): Promise<Snapshot> {
    const known = last;
    const hadSettled = known?.stats && known.takenAt - known.stats.ctimeMs > FILE_CLOCK_MILLISECONDS;
    return hadSettled && isUnchanged(known.stats, await statOf(path)) ? known : look();
  }

  async function lookOnceSaved(): Promise<Snapshot> {
    let snapshot = await look();
    for (let [steps, quiet] = [0, performance.now() - snapshot.seenAt]; quiet < timeToSave(snapshot); steps++) {
      if (steps === MOST_WAIT_STEPS) throw new StorageError('keeps-changing');
      await setTimeout(WAIT_STEP);
      const next = await look();
      [quiet, snapshot] = [next.bytes === snapshot.bytes ? quiet + WAIT_STEP : 0, next];
    }
    return snapshot;
  }

  /** Returns false if the file was changed meanwhile. */
  async function replace(
    db: Database,
    target: string,
    before: Snapshot,
    after: Snapshot,
    upTo: number,
  ): Promise<boolean> {
    // A rename would replace a read-only file without complaint.
    if (before.stats) await access(target, constants.W_OK);
    const draft = draftOf(target);
    if (!before.isOurs && (await isInAnotherLayout(before))) await backUp(dirname(path), before.bytes, before.stats);
    if (before.fuller && before.bytes.length === 0) await backUp(dirname(path), before.fuller, before.stats);
    await createSynced(draft, after.bytes, before.stats);
    try {
      await runOnceFree(db, 'UPDATE pending SET in_draft = 1 WHERE seq <= ?', upTo);
      if (!isUnchanged(before.stats, await statOf(target))) return false;
      await rename(draft, target);
      last = after;
      if (upTo === 0) await syncFolderOf(target);
      return true;
    } finally {
      await settle(db, draft);
    }
  }

  return {
    path,
    read: async () => (await lookCheaply()).contents,

    async rows(db) {
      full = undefined;
      await settle(db, draftOf(await followLinks(path)));
      return (await withPending(db, (await lookOnceSaved()).contents.rows)).rows;
    },

    async write(db, { pick, reword } = {}) {
      if (full && full === (await lookCheaply()).bytes) throw new StorageError('scores-full');
      const target = await followLinks(path);
      for (let tries = 0; tries < TRIES; tries++) {
        await settle(db, draftOf(target));
        const before = await lookOnceSaved();
        const { rows, lastSeq } = await withPending(db, before.contents.rows);
        const added = (await pick?.(rows)) ?? [];
        const { unread } = before.contents;
        const reworded = reword && unread.length > 0 ? unread.map(reword(rows)) : unread;
        if (lastSeq + added.length === 0 && reworded.every((line, at) => line === unread[at])) return added;
        try {
          const after = await rewritten(await merged(rows, added), reworded);
          if (await replace(db, target, before, after, lastSeq)) return added;
        } catch (error) {
          full = !pick && causeOf(error) === 'scores-full' ? before.bytes : undefined;
          throw error;
        }
      }
      throw new StorageError('keeps-changing');
    },
  };
}
