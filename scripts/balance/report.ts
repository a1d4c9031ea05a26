import { mean, range } from '../../src/core/numbers.ts';
import type { Rules } from '../../src/core/rules.ts';
import type { Run } from '../../src/core/run.ts';
import { type PlayerMaker, simulate } from '../../src/core/simulation.ts';
import { percentile } from '../statistics.ts';

const SEEDS = range(1000);

export function playAll<State, View, Name extends string, Result>(
  rules: Rules<State, unknown, View>,
  players: Record<Name, PlayerMaker<View>>,
  measure: (run: Run<State>) => Result,
): Record<Name, Result[]> {
  const entries = Object.entries<PlayerMaker<View>>(players);
  const results = entries.map(([name, player]) => [name, SEEDS.map((seed) => measure(simulate(rules, seed, player)))]);
  return Object.fromEntries(results);
}

export const percentOf = <Item>(items: Item[], test: (item: Item, index: number) => boolean): number =>
  100 * mean(items.map((item, index) => Number(test(item, index))));

export const column = <Key extends string>(results: Record<Key, number>[], key: Key): number[] =>
  results.map((result) => result[key]);

const rounded = (value: number): number => Math.round(value * 10) / 10;

export function printSpread(title: string, results: Record<string, Record<string, number>[]>): void {
  const seeds = Object.values(results)[0]?.length;
  console.log(`\n${title}: 5th percentile / median / 95th, over ${seeds} seeds of each simulated player`);
  const spread = (values: number[]): string =>
    [0.05, 0.5, 0.95].map((share) => rounded(percentile(values, share))).join(' / ');
  const rows = Object.entries(results).map(([name, runs]) => [
    name,
    Object.fromEntries(Object.keys(runs[0] ?? {}).map((key) => [key, spread(column(runs, key))])),
  ]);
  console.table(Object.fromEntries(rows));
}

/** Prints one target, and makes the command fail if it is missed. */
export function target(what: string, value: number, low: number, high = Number.POSITIVE_INFINITY): void {
  const met = value >= low && value <= high;
  if (!met) process.exitCode = 1;
  console.log(
    `${met ? 'met   ' : 'MISSED'} ${what}: ${rounded(value)} (${Number.isFinite(high) ? `${low} to ${high}` : `at least ${low}`})`,
  );
}

export function expertBeatsNovice({ expert, novice }: Record<'expert' | 'novice', { score: number }[]>): void {
  target(
    'Seeds on which the expert beats the novice, %',
    percentOf(expert, ({ score }, seed) => score > (novice[seed]?.score ?? 0)),
    95,
    100,
  );
}
