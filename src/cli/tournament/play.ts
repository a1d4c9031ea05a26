// Plays the entries side by side.

import { availableParallelism } from 'node:os';
import { sep } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { BotMode } from '../../bots/exchange.ts';
import { cleanName } from '../../core/names.ts';
import { range } from '../../core/numbers.ts';
import type { Run } from '../../core/run.ts';
import type { Course } from '../bot/course.ts';
import { BotFailure, crashSite } from '../bot/failure.ts';
import { playGames } from '../bot/play.ts';
import type { Entry } from './entries.ts';
import type { Interpreter } from './interpreters.ts';
import type { Outcome } from './result.ts';
import { inScratch } from './scratch.ts';

export type Player = Entry & { interpreter: Interpreter };

export interface Terms {
  mode: BotMode;
  course: Course;
  /** Seconds for each move. */
  timeout: number;
  /** Seconds for all of the course's games. */
  limit: number;
  keepsRuns?: boolean;
}

export interface Attempt {
  outcome: Outcome;
  /** It failed in a way that a busy machine could explain. */
  mayBeCrowded?: boolean;
}

/** The share of its time that an entry has at the start. The rest comes game by game, so a hopeless one stops early. */
const HEAD_START = 0.25;
/** One thread holds every game, and more bots would only queue for it. */
const MAX_AT_ONCE = 8;

export async function playEntry({ name, program, interpreter }: Player, terms: Terms): Promise<Attempt> {
  const { mode, course, timeout, limit } = terms;
  const { seeds, furtherSeeds } = course;
  const note = program.note && cleanName(program.note);
  const begun: Run[] = [];
  let scratchFolder = '';
  try {
    const played = await inScratch(program, interpreter, ({ folder, command, surroundings }) => {
      scratchFolder = folder + sep;
      return playGames({
        ...{ mode, command, surroundings, seeds, furtherSeeds, seconds: timeout },
        secondsAfter: (games) => limit * (HEAD_START + ((1 - HEAD_START) * (games + 1)) / seeds.length),
        onTalk() {},
        onGame: (run) => begun.push(run),
      });
    });
    const runs = played.slice(0, seeds.length);
    const further = played.slice(seeds.length);
    const total = course.totalOf(runs, further);
    return { outcome: { name, total, isEstimate: further.length > 0, runs: terms.keepsRuns ? runs : [], note } };
  } catch (failure) {
    if (!(failure instanceof BotFailure)) throw failure;
    const where = [
      crashSite(failure.errors, scratchFolder),
      begun.length > 0 && course.nameOf(begun.length - 1),
    ].filter(Boolean);
    const cause = failure.brief.replaceAll(scratchFolder, '');
    const error = cleanName(stripVTControlCharacters(where.length > 0 ? `${cause} (${where.join('; ')})` : cause));
    const runs = terms.keepsRuns ? begun.slice(0, seeds.length) : undefined;
    // A system that is short of memory kills whichever process it likes.
    return {
      outcome: { name, error, note, runs },
      mayBeCrowded: failure.code === 'timeout' || error.includes('by SIGKILL'),
    };
  }
}

export interface Options<One> {
  play(player: One): Promise<Attempt>;
  onChange(finished: number, playing: readonly One[], isAlone: boolean): void;
  atOnce?: number;
}

/** One that runs out of time in company plays again alone, so that no result depends on what the others were doing. */
export async function playAll<One>(players: readonly One[], options: Options<One>): Promise<Outcome[]> {
  // A bot and the game take turns, so one more than the cores keeps them all busy.
  const { atOnce = Math.min(availableParallelism() + 1, MAX_AT_ONCE) } = options;
  const outcomes: Outcome[] = [];
  const playing = new Set<One>();
  const again: One[] = [];

  async function work(queue: One[], isAlone: boolean): Promise<void> {
    for (let player = queue.shift(); player !== undefined; player = queue.shift()) {
      options.onChange(outcomes.length, [...playing.add(player)], isAlone);
      const { outcome, mayBeCrowded } = await options.play(player).catch((error: unknown) => {
        queue.length = 0;
        throw error;
      });
      playing.delete(player);
      if (mayBeCrowded && !isAlone && players.length > 1) again.push(player);
      else outcomes.push(outcome);
      options.onChange(outcomes.length, [...playing], isAlone);
    }
  }

  const queue = [...players];
  await Promise.all(range(atOnce).map(() => work(queue, false)));
  await work(again, true);
  return outcomes;
}
