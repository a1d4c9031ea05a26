// study-break tournament

import { counted, figure } from '../../bots/report.ts';
import { messageOf } from '../../core/problems.ts';
import { ranked } from '../../core/ranking.ts';
import { botModeFor, titleOf } from '../../games/server.ts';
import { courseFor, newSeed } from '../bot/course.ts';
import { showProgress } from '../bot/progress.ts';
import { type Entries, readEntries } from './entries.ts';
import { FINDERS, MISSING } from './interpreters.ts';
import { checkCsv, jsonOf, textOf, writeCsv } from './marks.ts';
import { type Player, playAll, playEntry, type Terms } from './play.ts';
import { type Failed, hasFinished, type Outcome, type Tournament } from './result.ts';

export interface TournamentOptions {
  seed?: number;
  games?: number;
  timeout: number;
  limit: number;
  json?: boolean;
  csv?: string;
  show?: boolean;
  open: boolean;
}

function printPassedOver({ passedOver, notes }: Entries): void {
  for (const [why, paths] of passedOver) console.error([`Passed over (${why}):`, ...paths].join('\n  '));
  for (const note of notes) console.error(`warning: ${note}`);
}

/** Those who cannot play are named now, while stopping to put that right costs nothing. */
async function findInterpreters({ entries }: Entries): Promise<{ players: Player[]; failed: Failed[] }> {
  const failed = entries.filter((entry) => 'error' in entry);
  const ready = entries.filter((entry) => 'program' in entry);
  const players: Player[] = [];
  for (const { name, error } of failed) console.error(`warning: ${name} cannot play. ${error}`);
  for (const kind of new Set(ready.map(({ program }) => program.kind))) {
    const interpreter = await FINDERS[kind]();
    const some = ready.filter(({ program }) => program.kind === kind);
    if (interpreter) players.push(...some.map((entry) => ({ ...entry, interpreter })));
    else {
      const error = MISSING[kind] ?? '';
      failed.push(...some.map(({ name }) => ({ name, error })));
      console.error(`warning: ${error} Install it, or these cannot play: ${some.map(({ name }) => name).join(', ')}.`);
    }
  }
  return { players, failed };
}

async function playWithProgress(players: readonly Player[], terms: Terms): Promise<Outcome[]> {
  let line = '';
  const progress = showProgress(() => line);
  try {
    return await playAll(players, {
      play: (player) => playEntry(player, terms),
      onChange(finished, playing, isAlone) {
        const doing = isAlone ? 'Trying again, alone:' : 'Playing:';
        line = `${figure(finished)} of ${figure(players.length)} done. ${doing} ${playing.map(({ name }) => name).join(', ')}`;
      },
    });
  } finally {
    progress.stop();
  }
}

function bestFirst({ mode }: Terms, outcomes: readonly Outcome[]): Outcome[] {
  const byName = outcomes.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const scored = byName.filter(hasFinished).map((finisher) => ({ finisher, score: finisher.total }));
  return [
    ...ranked(mode.rules.best, scored).map(({ finisher }) => finisher),
    ...byName.filter((one) => !hasFinished(one)),
  ];
}

async function playTournament(id: string, folder: string, options: TournamentOptions): Promise<Tournament> {
  const { seed = newSeed(), games, timeout, limit } = options;
  const mode = botModeFor(id);
  const terms = { mode, course: courseFor(mode, { seed, games }), timeout, limit, keepsRuns: options.show };
  const found = await readEntries(folder);
  printPassedOver(found);
  if (found.entries.length === 0)
    throw new Error(
      `${folder} has no entries. An entry is a program in Python, JavaScript or Java, an executable, or a folder or zip with one.`,
    );
  const { players, failed } = await findInterpreters(found);
  if (players.length === 0) throw new Error(`No entry in ${folder} can play.`);
  console.error(`Playing ${titleOf(id)} with ${counted(players.length, 'bot')}, from seed ${seed}.`);
  return { mode, seed, entries: bestFirst(terms, [...(await playWithProgress(players, terms)), ...failed]) };
}

async function show(command: URL, tournament: Tournament, open: boolean): Promise<void> {
  if (!tournament.entries.some(hasFinished)) return console.error('warning: No bot finished, so there is no show.');
  console.error('Preparing the show…');
  const [{ watch }, { filesOf }] = await Promise.all([import('../bot/watch.ts'), import('./show.ts')]);
  await watch(command, filesOf(tournament), open);
}

export async function runTournament(
  command: URL,
  id: string,
  folder: string,
  options: TournamentOptions,
): Promise<void> {
  const { csv, json } = options;
  if (csv !== undefined) checkCsv(csv);
  const tournament = await playTournament(id, folder, options);
  console.log(json ? jsonOf(tournament) : `\n${textOf(tournament)}`);
  if (csv !== undefined) {
    try {
      await writeCsv(csv, tournament);
      console.error(`Wrote ${csv}`);
    } catch (error) {
      console.error(`error: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
  if (options.show) await show(command, tournament, options.open);
}
