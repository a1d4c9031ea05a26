// From the games of a match to its places, points and awards.

import { mean, range, sum } from '../../core/numbers.ts';
import { encodeReplay } from '../../core/replay.ts';
import type { Deeds, Feat, Rules } from '../../core/rules.ts';
import { act, isOver, type Run, replayOf, scoreOf, startRun } from '../../core/run.ts';
import { PLACES_SHOWN } from '../../protocol/constants.ts';
import type { Deed, MatchSettings, Placing, Tally, TeamPlacing } from '../../protocol/live.ts';

export interface Outcome {
  id: number;
  score: number;
  progress: number;
  /** In a turn-based game, the score when that progress was made. */
  mark: number;
  isOver: boolean;
  deeds: Deeds;
  /** Milliseconds, where ties go by time. */
  took?: number;
}

export interface Result extends Outcome {
  replay: string;
  ticks: number;
}

/** What standings are worked out from. */
export interface Played {
  settings: MatchSettings;
  /** Of each round. */
  rules: readonly Rules[];
  finished: readonly (readonly Result[])[];
  entrants: ReadonlyMap<number, { team?: number }>;
}

const PODIUM_POINTS = [100, 85, 75];
const [FOURTH_POINTS, POINTS_A_PLACE, LEAST_POINTS] = [70, 2, 10];
const LOWER_IS_BETTER: readonly Deed['feat'][] = ['reaction', 'choices', 'find'];
const FEATS: readonly Deed['feat'][] = ['reaction', 'choices', 'climb', 'catches', 'find', 'streak'];
const [MOST_AWARDS, PODIUM] = [4, 3];

const pointsFor = (place: number): number =>
  PODIUM_POINTS[place - 1] ?? Math.max(LEAST_POINTS, FOURTH_POINTS - POINTS_A_PLACE * (place - 4));

const progressOf = (run: Run): number => run.rules.progress?.(run.state) ?? scoreOf(run);

/** A race asks four times a second, and a mark only moves with the progress. */
const marks = new WeakMap<Run, { progress: number; mark: number }>();

function markOf(run: Run): number {
  const [known, progress] = [marks.get(run), progressOf(run)];
  if (known?.progress === progress) return known.mark;
  const again = startRun(run.rules, run.seed);
  for (const { action } of run.moves) if (progressOf(again) < progress) act(again, action);
  marks.set(run, { progress, mark: scoreOf(again) });
  return scoreOf(again);
}

export const outcomeOf = (id: number, run: Run, deeds: Deeds = {}): Outcome => ({
  id,
  score: scoreOf(run),
  progress: progressOf(run),
  mark: run.rules.tick ? 0 : markOf(run),
  isOver: isOver(run),
  deeds,
});

export const resultOf = (id: number, run: Run, deeds?: Deeds): Result => ({
  ...outcomeOf(id, run, deeds),
  replay: encodeReplay(replayOf(run)),
  ticks: run.ticks,
});

function compare(a: number[], b: number[]): number {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return (a[at] ?? 0) - (b[at] ?? 0);
  return 0;
}

/** Best first, by keys that are compared in turn, lowest first. Equal ones share a place, and stay in the order of their ids. */
function placed<Item extends { id: number }>(
  items: readonly Item[],
  keyOf: (item: Item) => number[],
): [Item, place: number][] {
  const keyed = items.map((item) => ({ item, key: keyOf(item) }));
  keyed.sort((a, b) => compare(a.key, b.key) || a.item.id - b.item.id);
  let place = 0;
  return keyed.map(({ item, key }, at) => {
    if (at === 0 || compare(key, keyed[at - 1]?.key ?? []) !== 0) place = at + 1;
    return [item, place];
  });
}

/** Those who finish a turn-based game come first. The rest go by how far they got, and at what cost. */
export function placeRound(rules: Rules, outcomes: readonly Outcome[]): Placing[] {
  const direction = rules.best === 'lowest' ? 1 : -1;
  return placed(outcomes, ({ score, progress, mark, isOver, deeds, took }) =>
    rules.tick || isOver
      ? [0, direction * score, took ?? deeds.reaction ?? deeds.choices ?? Number.MAX_SAFE_INTEGER]
      : [1, -progress, direction * mark],
  ).map(([{ id, score, progress, isOver }, place]) => ({
    id,
    place,
    score,
    progress,
    points: pointsFor(place),
    isDone: isOver,
  }));
}

const roundsOf = ({ rules, finished }: Played): Placing[][] =>
  finished.map((results, round) => placeRound(rules[round] as Rules, results));

/** Everyone who has played a round. */
export function standingsOf(played: Played): Placing[] {
  const rounds = roundsOf(played);
  if (played.rules.length === 1) return rounds[0] ?? [];
  const totals = new Map<number, number>();
  for (const { id, points } of rounds.flat()) totals.set(id, (totals.get(id) ?? 0) + points);
  const sums = [...totals].map(([id, points]) => ({ id, points, progress: points, isDone: true }));
  return placed(sums, ({ points }) => [-points]).map(([each, place]) => ({ ...each, place }));
}

function teamsOf({ settings, entrants }: Played, rounds: readonly Placing[][]): TeamPlacing[] {
  const teams = range(settings.teams ?? 2).map((id) => {
    const own = rounds.map((round) => round.filter((placing) => entrants.get(placing.id)?.team === id));
    const means = own.map((placings) => (placings.length > 0 ? mean(placings.map(({ points }) => points)) : 0));
    return { id, points: Math.round(sum(means)) };
  });
  return placed(teams, ({ points }) => [-points]).map(([{ id, points }, place]) => ({ team: id, place, points }));
}

const togetherOf = (rules: Rules, round: readonly Placing[]): NonNullable<Tally['together']> => ({
  total: sum(round.map(({ progress }) => progress)),
  target: rules.goal * Math.max(1, round.length),
});

export function roundTally(played: Played, rules: Rules, round: Placing[]): Tally {
  const { format } = played.settings;
  return {
    top: round.slice(0, PLACES_SHOWN),
    teams: format === 'teams' ? teamsOf(played, [round]) : undefined,
    together: format === 'together' ? togetherOf(rules, round) : undefined,
  };
}

export function matchTally(played: Played): Tally {
  const [rounds, { format }] = [roundsOf(played), played.settings];
  if (played.rules.length === 1) return roundTally(played, played.rules[0] as Rules, rounds[0] ?? []);
  const shares = rounds
    .map((round, at) => togetherOf(played.rules[at] as Rules, round))
    .map(({ total, target }) => total / target);
  return {
    top: standingsOf(played).slice(0, PLACES_SHOWN),
    teams: format === 'teams' ? teamsOf(played, rounds) : undefined,
    // Each round is worth an equal part of the target, so the meter only ever fills.
    together:
      format === 'together' ? { total: Math.floor((100 * sum(shares)) / played.rules.length), target: 100 } : undefined,
  };
}

/** Each feat's figures, best first. A climb is from the first round of a Cup to its last, or from the match before. */
function leadersOf(played: Played, earlier: ReadonlyMap<number, number>): (Deed & { id: number; place: number })[][] {
  const rounds = roundsOf(played);
  const from = rounds.length > 1 ? new Map(rounds[0]?.map(({ id, place }) => [id, place])) : earlier;
  const climbs = (rounds.at(-1) ?? []).map(({ id, place }) => ({ id, value: (from.get(id) ?? 0) - place }));
  return FEATS.map((feat) => {
    const figures =
      feat === 'climb'
        ? climbs.filter(({ value }) => value > 0)
        : played.finished
            .flat()
            .flatMap(({ id, deeds }) => (feat in deeds ? { id, value: deeds[feat as Feat] ?? 0 } : []));
    const worthy = figures.filter(({ value }) => feat !== 'streak' || value > 1);
    const direction = LOWER_IS_BETTER.includes(feat) ? 1 : -1;
    return placed(worthy, ({ value }) => [direction * value]).map(([figure, place]) => ({ ...figure, place, feat }));
  });
}

export interface Honours {
  /** Each goes to the best of those who are not on the podium and have no other, while there are such. */
  awards: (Deed & { id: number })[];
  /** For each player, the feat in which they came highest. */
  deeds: Map<number, Deed>;
}

export function honoursOf(played: Played, earlier: ReadonlyMap<number, number>): Honours {
  const [leaders, standings] = [leadersOf(played, earlier), standingsOf(played)];
  const served = new Set(standings.length > PODIUM ? standings.slice(0, PODIUM).map(({ id }) => id) : []);
  const awards: Honours['awards'] = [];
  for (const figures of leaders) {
    const best = figures.find(({ id }) => !served.has(id));
    if (!best || awards.length === MOST_AWARDS) continue;
    served.add(best.id);
    awards.push({ id: best.id, feat: best.feat, value: best.value });
  }
  const worstFirst = leaders.flat().sort((a, b) => b.place - a.place);
  return { awards, deeds: new Map([...worstFirst, ...awards].map(({ id, feat, value }) => [id, { feat, value }])) };
}
