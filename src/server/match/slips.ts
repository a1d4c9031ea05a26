// The costly choice that most of a match's players made. Each has a game of their own, so it is a kind of choice.

import { sum } from '../../core/numbers.ts';
import type { Slip, Study } from '../../core/study.ts';
import { COACHED_MODES } from '../../games/server.ts';
import type { CommonSlip } from '../../protocol/live.ts';
import type { Jobs } from '../room/thread.ts';
import type { Match } from './match.ts';
import type { Played, Result } from './standings.ts';

type Rounds = Pick<Played, 'rules' | 'finished'>;

const NOTHING: Study = { clicks: 0, lost: 0, slips: [] };

const coachedIn = ({ rules, finished }: Rounds): { mode: string; result: Result }[] =>
  rules.flatMap(({ id: mode }, round) =>
    COACHED_MODES.includes(mode) ? (finished[round] ?? []).map((result) => ({ mode, result })) : [],
  );

const unstudiedIn = (match: Rounds): Result | undefined => coachedIn(match).find(({ result }) => !result.study)?.result;

/** A game that cannot be studied teaches nothing, and holds up no other. */
export const studyWith = async (jobs: Jobs, replay: string, moves?: number): Promise<Study> =>
  (await jobs.studyOf(replay, moves).catch(() => undefined)) ?? NOTHING;

/** Studies the games that counting had no need to. It goes one at a time, so that no other job waits behind them all. */
export function createStudyQueue(jobs: Jobs, onStudied: (match: Match) => void): (match: Match) => Promise<void> {
  const busy = new WeakSet<Match>();
  return async (match) => {
    if (busy.has(match) || !unstudiedIn(match)) return;
    busy.add(match);
    for (let result = unstudiedIn(match); result; result = unstudiedIn(match))
      result.study = await studyWith(jobs, result.replay, result.ownMoves);
    busy.delete(match);
    onStudied(match);
  };
}

/** Of kinds that as many players made, the one that lost more. Absent until every game has been studied. */
export function commonestSlip(match: Rounds): CommonSlip | undefined {
  if (unstudiedIn(match)) return undefined;
  const games = coachedIn(match).filter(({ result }) => result.study?.clicks);
  const made = games.flatMap(({ mode, result: { id, study = NOTHING } }) =>
    study.slips.map((slip) => ({ ...slip, mode, id })),
  );
  const countOf = (some: { id: number }[]): number => new Set(some.map(({ id }) => id)).size;
  const lostIn = (some: Slip[]): number => sum(some.map(({ lost }) => lost));
  const [commonest = []] = [...new Set(made.map(({ kind }) => kind))]
    .map((kind) => made.filter((slip) => slip.kind === kind))
    .sort((a, b) => countOf(b) - countOf(a) || lostIn(b) - lostIn(a));
  const [plainest] = commonest.toSorted((a, b) => b.plainness - a.plainness || a.id - b.id);
  if (!plainest) return undefined;
  const { mode, kind, example } = plainest;
  return { mode, kind, example, players: countOf(commonest), of: countOf(games.map(({ result }) => result)) };
}
