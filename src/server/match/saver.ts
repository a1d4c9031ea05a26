// What a runner puts on the disk. A full disk does not stop the show: what could not be written is tried again until it is.

import type { Problem } from '../../core/problems.ts';
import type { Topic } from '../../protocol/changes.ts';
import type { Database } from '../db/database.ts';
import { isRefusal, problemOf } from '../errors.ts';
import { createQueue, shared } from '../queues.ts';
import { dealtRun } from '../room/checker.ts';
import { insertDealt, noteDealt } from '../room/runs.ts';
import type { Store } from '../room/store.ts';
import type { Match, Member } from './match.ts';
import { outlineOf, saveMatch } from './records.ts';
import type { Game, Round } from './round.ts';

export interface SaverOptions {
  store: Store;
  announce(topic: Topic): void;
  warn(message: string): void;
}

type Write = (db: Database) => void;

export interface Saver {
  /** Resolves once it, and every run before it, has been written or has failed. */
  save(match: Match): Promise<void>;
  /** The same, if anything but its results is new: who is in it and in which team, Eyes up, or a round under way. */
  saveIfChanged(match: Match): Promise<void>;
  noteDealt(round: Round, players: number[]): void;
  /** Puts a whole game on the boards. */
  addRun(member: Member, game: Game): void;
  /** Tries to write what the disk lacks. It never fails. */
  flush(): Promise<void>;
  /** Writes what the disk lacks and then does `work`, or fails and does neither. */
  flushWith<Result>(work: (db: Database) => Result): Promise<Result>;
  unstored(): Write | undefined;
  /** Why the last try failed, until one succeeds. */
  trouble(): Problem | undefined;
}

export function createSaver({ store, announce, warn }: SaverOptions): Saver {
  /** A later write under the same key takes the place of an earlier one. `game` is the board that it changes. */
  const lacking = new Map<unknown, { write: Write; game?: string }>();
  const queue = createQueue();
  let trouble: Problem | undefined;
  let outline = '';

  function unstored(): Write {
    const writes = [...lacking.values()];
    return (db) => {
      for (const { write } of writes) write(db);
    };
  }

  async function writeWith<Result>(work: (db: Database) => Result): Promise<Result> {
    const written = [...lacking];
    const write = unstored();
    const result = await store.write(written.length > 0 ? 'match-not-stored' : 'change-not-made', (db) => {
      write(db);
      return work(db);
    });
    if (trouble) announce('host');
    trouble = undefined;
    for (const [key, entry] of written) if (lacking.get(key) === entry) lacking.delete(key);
    for (const game of new Set(written.map(([, entry]) => entry.game))) if (game) announce(game);
    return result;
  }

  // Games that end together share one commit.
  const tryWriting = shared(queue, async () => {
    try {
      if (lacking.size > 0) await writeWith(() => undefined);
    } catch (error) {
      if (!trouble) announce('host');
      trouble = isRefusal(error) ? error.problem : problemOf('match-not-stored', error);
      warn(trouble.text);
    }
  });

  function keep(key: unknown, write: Write, game?: string): Promise<void> {
    lacking.set(key, { write, game });
    return tryWriting();
  }

  const save = (match: Match): Promise<void> => keep(match.id, (db) => saveMatch(db, match));

  return {
    save,
    flush: async () => (lacking.size > 0 ? tryWriting() : undefined),
    flushWith: (work) => queue(() => writeWith(work)),
    unstored: () => (lacking.size > 0 ? unstored() : undefined),
    trouble: () => trouble,

    async saveIfChanged(match) {
      const before = outline;
      outline = outlineOf(match);
      if (outline !== before) await save(match);
    },

    noteDealt({ rules, seed }, players) {
      if (!rules.isHeld) void keep(players, (db) => noteDealt(db, rules.id, seed, players));
    },

    addRun(member, { run, speed }) {
      const whole = dealtRun(run, member.id, run.rules.tick ? speed : 100);
      void keep(whole.id, (db) => insertDealt(db, whole, member.id, member.keyHash), whole.game);
    },
  };
}
