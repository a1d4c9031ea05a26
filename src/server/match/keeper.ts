// What a hall puts on the disk. A full disk does not stop the show: what could not be written is tried again until it is.

import { messageOf } from '../../core/problems.ts';
import { Refused } from '../errors.ts';
import { dealtRun } from '../room/checker.ts';
import { noteDealt } from '../room/runs.ts';
import type { Store } from '../room/store.ts';
import type { Match, Member } from './match.ts';
import { saveMatch } from './records.ts';
import type { Game, Round } from './round.ts';

export interface Keeping {
  store: Store;
  /** Says that a game's boards, or with `*` anything, may have changed. */
  announce(game: string): void;
  warn(message: string): void;
}

export interface Keeper {
  /** Resolves once it, and every run before it, has been written or has failed. */
  save(match: Match): Promise<unknown>;
  noteDealt(round: Round): void;
  /** Puts a whole game on the boards. */
  addRun(member: Member, game: Game): void;
  retry(): void;
  settled(): Promise<unknown>;
}

type Write = () => Promise<unknown>;

export function createKeeper({ store, announce, warn }: Keeping): Keeper {
  const writing = new Set<Promise<unknown>>();
  /** A later write under the same key takes the place of one that failed. */
  const failed = new Map<unknown, Write>();

  function keep(key: unknown, write: Write): void {
    failed.delete(key);
    const written = write().catch((error: unknown) => {
      if (error instanceof Refused && error.statusCode < 500) return;
      warn(messageOf(error));
      failed.set(key, write);
    });
    writing.add(written);
    void written.then(() => writing.delete(written));
  }

  const settled = (): Promise<unknown> => Promise.all(writing);

  return {
    settled,

    save(match) {
      keep(match.id, () => store.write('match-not-stored', (db) => saveMatch(db, match)));
      return settled();
    },

    noteDealt({ id, rules, games }) {
      const seed = [...games.values()][0]?.run.seed ?? 0;
      if (!rules.isHeld)
        keep(id, () => store.write('match-not-stored', (db) => noteDealt(db, rules.id, seed, [...games.keys()])));
    },

    addRun(member, { run, speed }) {
      const whole = dealtRun(run, member, run.rules.tick ? speed : 100);
      keep(whole, () => store.addRun(whole).finally(() => announce(whole.game)));
    },

    retry() {
      if (writing.size === 0) for (const [key, write] of [...failed]) keep(key, write);
    },
  };
}
