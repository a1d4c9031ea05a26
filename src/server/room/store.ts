// The one way into a data folder, and the order in which things are written to it.

import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import type { Period } from '../../core/counting.ts';
import { cleanName } from '../../core/names.ts';
import { InputError, type Problem } from '../../core/problems.ts';
import type { Row } from '../../core/ranking.ts';
import type { Board, Imported } from '../../protocol/messages.ts';
import { type Database, untilFree } from '../db/database.ts';
import { openFolder } from '../db/folder.ts';
import { sharedCommits } from '../db/shared-commits.ts';
import { replaceSynced } from '../disk.ts';
import { explained, type Outcome, problemOf, Refused, requestProblem } from '../errors.ts';
import { nameHash, secretHash } from '../fingerprint.ts';
import { createQueue, type Queue, shared } from '../queues.ts';
import {
  bytesOf,
  type Contents,
  hasPending,
  namesInPastSeasons,
  openScoresTxt,
  packed,
  readImport,
  unpacked,
  withPending,
} from '../scores-txt/index.ts';
import { beginSeason, type Contest, pastBoardKey, recountAll, seasonOf, storedBoard } from './boards.ts';
import { isAddition, labelOf, makeChange, rememberAdded, type StoredChange } from './changes.ts';
import type { CheckedRun } from './checker.ts';
import { eraseTraces, hasTraces } from './deleting.ts';
import { createLapsing } from './lapsing.ts';
import { missingLines, rowsToImport } from './lines.ts';
import { presentBoard } from './present-board.ts';
import type { Caller } from './roster.ts';
import { insertSent, type Stored } from './runs.ts';

/** Sending the run again would not make room. */
const NO_ROOM: unknown[] = ['scores-full', 'scores-too-large'];

type Picker = (db: Database, present: Row[]) => Promise<Row[]>;

/** Every failure here is a Refused. */
export interface Store {
  scoresPath: string;
  /** The one rule in which rooms differ: the open room goes by a typed name, and a class by a device's key. */
  callerOf(said: { key: string; name?: string }): Caller;
  /** Throws if another server, or a newer version, has the folder. */
  claim(): void;
  /** Finishes whatever a crash or a failed write left undone. */
  recover(): Promise<void>;
  /** Resolves once the run is on the disk everywhere it belongs, or with a warning if scores.txt is full. */
  addRun(run: CheckedRun, caller: Caller): Promise<Stored>;
  change(change: StoredChange): Promise<void>;
  /** Gives a line in scores.txt back to each run that has lost it. */
  restoreLines(): Promise<unknown>;
  importFile(bytes: Uint8Array): Promise<Imported>;
  undoImport(id: number): Promise<void>;
  /** Runs `work` in a transaction. Any lines that it leaves for scores.txt follow before this resolves, if they can. */
  write<Result>(outcome: Outcome, work: (db: Database) => Result): Promise<Result>;
  /** Empties the boards, if that is still the season. The lines of scores.txt are kept in a file of their own. */
  beginSeason(ended: number): Promise<void>;
  board(game: string, period: Period, day: string, caller: Caller, contest?: Contest): Promise<Board>;
  pastBoard(game: string, season: number, contest?: Contest): Promise<Board>;
  scores(): Promise<Contents>;
  /** Runs `work` while nothing is being written. */
  betweenWrites: Queue;
  /** For reading, at once. Absent until something is stored. */
  database(): Promise<Database | undefined>;
  pastNames(): Promise<string[]>;
  missingLines(): Promise<number>;
  /** What is wrong now, and what has befallen the database. It never fails. */
  troubles(): Promise<Problem[]>;
  /** Another one for each store, and each time that someone else changes its database. */
  identity(): string;
  /** Closes its files until they are next needed. */
  rest(): void;
  /** A lock that it keeps lasts until `rest`. */
  close(keepsLock?: boolean): Promise<void>;
}

export function createStore(path: string, { isOpen = true } = {}): Store {
  const folder = openFolder(path, recountAll);
  const file = openScoresTxt(path);
  const id = randomUUID();
  // One queue for both files: runs gather while scores.txt is written, and then share a commit.
  const writes = createQueue();
  const imports = createQueue();
  const arrived: [CheckedRun, Caller][] = [];
  /** Each stays until the same work succeeds. */
  const failures = new Map<Outcome, Problem>();
  /** The count of the folder's changes when nothing was last found undone. */
  let recoveredAt = -1;
  const lapsing = createLapsing((work) => write('change-not-made', work));

  async function writable(): Promise<Database> {
    await untilFree(folder.database());
    return folder.database();
  }

  /** Keeps a failure for the host, in the words of `outcome`. */
  async function noted<Result>(outcome: Outcome, work: () => Promise<Result>): Promise<Result> {
    try {
      const result = await work();
      failures.delete(outcome);
      return result;
    } catch (error) {
      failures.set(outcome, problemOf(outcome, error));
      throw error;
    }
  }

  const commitArrived = shared(writes, () => {
    const runs = arrived.splice(0);
    return noted('runs-refused', async () => {
      const db = await writable();
      const rows = runs.some(([run]) => run.isImported && run.isForFile) ? await file.rows(db).catch(() => []) : [];
      return db.commit(() => new Map(runs.map(([run, caller]) => [run, insertSent(db, run, caller, rows)])));
    });
  });
  const writePending = shared(writes, async () => file.write(await writable()));
  const scores = (): Promise<Contents> => explained('file-unreadable', file.read);

  const commit = sharedCommits(writes, writable);

  async function database(): Promise<Database | undefined> {
    await folder.committing();
    return explained('database-unreadable', folder.databaseIfAny);
  }

  async function flushScoresTxt(outcome: Outcome): Promise<void> {
    const db = await database();
    await explained(outcome, () => noted('file-behind', async () => db && hasPending(db) && writePending()));
  }

  async function erase(): Promise<void> {
    const db = await database();
    const work = async (): Promise<unknown> => db && hasTraces(db) && eraseTraces(db, file);
    await explained('traces-left', () => noted('traces-left', () => writes(work)));
  }

  async function recover(): Promise<void> {
    await database();
    const changes = folder.changes();
    // Looking would wake a folder that is at rest.
    if (changes === recoveredAt && failures.size === 0) return;
    recoveredAt = -1;
    await flushScoresTxt('file-behind');
    await erase();
    lapsing.note(await database());
    recoveredAt = changes;
  }

  const addRows = (
    outcome: Outcome,
    label: 'importLines' | 'restoreLines',
    pick: Picker,
  ): Promise<Omit<Imported, 'unread'>> =>
    writes(async () => {
      const db = await explained(outcome, writable);
      const added = await explained(outcome, () => file.write(db, { pick: (present) => pick(db, present) }));
      if (added.length === 0) return { added: 0 };
      const packs = await packed(added);
      const undoId = await explained('undo-not-kept', async () =>
        rememberAdded(await writable(), labelOf(label, added.length), packs),
      );
      return { added: added.length, undoId };
    });

  async function change(made: StoredChange): Promise<void> {
    await explained('change-not-made', () =>
      writes(async () => {
        const rows = await file.rows(await writable());
        const pastNames = made.type === 'delete-player' ? await namesInPastSeasons(path) : [];
        const db = await writable();
        // It can touch every run, which would be too many statements to hand to another thread.
        db.transaction(() => makeChange({ db, rows, pastNames, isOpen }, made));
      }),
    );
    await flushScoresTxt('change-not-in-file');
    await erase();
  }

  async function write<Result>(outcome: Outcome, work: (db: Database) => Result): Promise<Result> {
    const result = await explained(outcome, () =>
      commit(work).catch((error: unknown) => {
        throw error instanceof InputError ? new Refused(400, error.problem) : error;
      }),
    );
    // A failure is among the troubles, and is tried again.
    await Promise.allSettled([database().then(lapsing.note), flushScoresTxt('file-behind')]);
    return result;
  }

  return {
    scoresPath: file.path,
    claim: folder.claim,
    database,
    scores,
    change,
    recover,
    identity: () => `${id}-${folder.changes()}`,
    pastNames: () => namesInPastSeasons(path),
    restoreLines: () => addRows('change-not-made', 'restoreLines', missingLines),
    rest: folder.rest,
    betweenWrites: writes,
    write,

    close(keepsLock) {
      lapsing.stop();
      return writes(() => folder.close(keepsLock));
    },

    callerOf({ key, name: typed = '' }) {
      const name = cleanName(typed);
      return isOpen ? { hash: nameHash(name), name } : { hash: secretHash(key) };
    },

    async beginSeason(ended) {
      await explained('change-not-made', () =>
        writes(async () => {
          const db = await writable();
          if (seasonOf(db) !== ended) return;
          const rows = await file.rows(db);
          await replaceSynced(join(path, `scores.season-${ended}.txt`), await bytesOf({ rows, unread: [] }));
          db.transaction(() => beginSeason(db, rows));
        }),
      );
      await flushScoresTxt('change-not-in-file');
    },

    async addRun(run, caller) {
      arrived.push([run, caller]);
      const outcome = run.isForFile ? 'score-not-in-file' : 'score-not-stored';
      const stored = (await explained(outcome, commitArrived)).get(run) as Stored | Refused;
      if (stored instanceof Refused) throw stored;
      try {
        if (run.isForFile) await flushScoresTxt(outcome);
        return stored;
      } catch (error) {
        if (!(error instanceof Refused && NO_ROOM.includes(error.problem.values[0]))) throw error;
        return { ...stored, receipt: { ...stored.receipt, warning: error.problem } };
      }
    },

    // One at a time, since each takes many times the memory of its file.
    importFile: (bytes) =>
      imports(async () => {
        const { packs, causes: unread } = await readImport(bytes);
        if (packs.length === 0) return { added: 0, unread };
        const pick: Picker = (db, present) => rowsToImport(db, present, unpacked(packs));
        return { ...(await addRows('not-imported', 'importLines', pick)), unread };
      }),

    async undoImport(id) {
      if (!isAddition(await database(), id)) throw new Refused(409, requestProblem('undo-stale'));
      await change({ type: 'undo', id });
    },

    board: (...asked) => presentBoard({ scores, database }, ...asked),

    async pastBoard(game, season, contest) {
      const db = await database();
      return db ? storedBoard(db, pastBoardKey(game, season), undefined, contest) : { top: [] };
    },

    async missingLines() {
      // In the queue only for the one moment at which the file and the pending edits agree.
      const { db, present, lastRun } = await writes(async () => {
        const db = await database();
        const present = db && (await withPending(db, (await scores()).rows)).rows;
        return { db, present, lastRun: db?.value<number>('SELECT max(seq) FROM runs') };
      });
      return db && present ? (await missingLines(db, present, lastRun ?? 0)).length : 0;
    },

    async troubles() {
      const looks = await Promise.allSettled([database(), scores()]);
      const unreadable = looks.flatMap((look) =>
        look.status === 'rejected' ? [(look.reason as Refused).problem] : [],
      );
      const notice = folder.notice();
      // The failures would only repeat the cause.
      return [...(unreadable.length > 0 ? unreadable : failures.values()), ...(notice ? [notice] : [])];
    },
  };
}
