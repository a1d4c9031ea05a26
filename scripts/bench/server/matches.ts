import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { range } from '../../../src/core/numbers.ts';
import { median } from '../../statistics.ts';
import { inTempFolder, type Server, serveArgs, withServer } from '../../survive/command.ts';
import type { Result } from '../result.ts';
import { fillSchool, measure, PLAYERS, QUIZ } from './school.ts';

const CLASSES = 50;
const TURNS = 3;
const LONG_MODES = ['gold-hunt', 'assignment-catch', 'mole-marathon'];
/** A quarter of the classes then finish, are stored and start again, all within three seconds. */
const ALL_MODES = [...LONG_MODES, 'whac-a-mole'];
const MOST_MEGABYTES = 300;
const MOST_RATIO = 2;
const QUIZ_CLASSES = 5;
/** One run differs from the next by about this much. */
const AS_QUICK = 1.25;

const each = (waits: number[]): string => `${waits.map((wait) => wait.toFixed(1)).join(', ')} ms`;

/** The server's disk is slow for as long as the file `slowWhile` exists. This needs Linux and a C compiler. */
const withSlowableDisk = (
  command: string,
  work: (server: Server, slowWhile: string) => Promise<Result[]>,
): Promise<Result[]> =>
  inTempFolder((folder) => {
    const [library, slowWhile] = [join(folder, 'slow-sync.so'), join(folder, 'slow')];
    execFileSync('cc', ['-shared', '-fPIC', '-o', library, 'scripts/bench/server/slow-sync.c']);
    const env = { ...process.env, LD_PRELOAD: library, SLOW_SYNC_WHILE: slowWhile };
    return withServer(serveArgs(command, join(folder, 'data')), (server) => work(server, slowWhile), env);
  });

export const benchMatches = (command: string): Promise<Result[]> =>
  withSlowableDisk(command, (server, slowWhile) =>
    withServer(['scripts/bench/server/relay.js'], async (relay) => {
      const urls = await fillSchool(server, CLASSES);
      const relayed = range(CLASSES).map((number) => `${relay.url}${number}/`);
      const [bare, midRound, ending, slow]: [number[], number[], number[], number[]] = [[], [], [], []];
      for (const _ of range(TURNS)) {
        midRound.push(await measure(urls, LONG_MODES, server));
        bare.push(await measure(relayed, ALL_MODES));
        ending.push(await measure(urls, ALL_MODES, server));
        slow.push(await measure(urls, ALL_MODES, server, slowWhile));
      }

      const what = `${(CLASSES * PLAYERS).toLocaleString('en')} players in ${CLASSES} matches`;
      function row(when: string, waits: number[]): Result {
        const ratio = median(waits) / median(bare);
        return {
          what: `${what}, ${when}: 99% of moves answered in`,
          measured: `${each(waits)} (${ratio.toFixed(1)}×)`,
          baseline: each(bare),
          goal: `${MOST_RATIO}×`,
          met: ratio <= MOST_RATIO,
        };
      }
      const status = readFileSync(`/proc/${server.child.pid}/status`, 'utf8');
      const megabytes = Math.round(Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) / 1024);
      return [
        row('in mid-round', midRound),
        row('a quarter of them ending', ending),
        row('a quarter of them ending, with syncs 20 ms slower', slow),
        {
          what: `${what}: peak resident size`,
          measured: `${megabytes} MB`,
          baseline: '',
          goal: `${MOST_MEGABYTES} MB`,
          met: megabytes <= MOST_MEGABYTES,
        },
      ];
    }),
  );

export const benchAnswers = (command: string): Promise<Result> =>
  inTempFolder((data) =>
    withServer(serveArgs(command, data), async (server) => {
      const urls = await fillSchool(server, QUIZ_CLASSES);
      const answers: number[] = [];
      const clicks: number[] = [];
      for (const _ of range(TURNS)) {
        answers.push(await measure(urls, [QUIZ], server));
        clicks.push(await measure(urls, ['gold-hunt'], server));
      }
      const ratio = median(answers) / median(clicks);
      return {
        what: `${QUIZ_CLASSES * PLAYERS} players in quizzes: 99% of answers replied to in, against Gold Hunt's clicks`,
        measured: `${each(answers)} (${ratio.toFixed(2)}×)`,
        baseline: each(clicks),
        goal: `${AS_QUICK}×`,
        met: ratio <= AS_QUICK,
      };
    }),
  );
