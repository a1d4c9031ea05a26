import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

export interface Random {
  state: readonly number[];
}

export const MAX_SEED = 0xffff_ffff;

/** Streams of one seed do not overlap, so drawing more from one leaves the others as they were. */
export function createRandom(seed: number, stream = 0): Random {
  const generator = xoroshiro128plus(seed);
  // Without the first jump, neighbouring seeds open with nearly the same numbers.
  for (let jump = 0; jump <= stream; jump++) generator.jump();
  return { state: generator.getState() };
}

/** Both ends are included. */
export function between(random: Random, low: number, high: number): number {
  const generator = xoroshiro128plusFromState(random.state);
  const drawn = uniformInt(generator, low, high);
  random.state = generator.getState();
  return drawn;
}

export function pick<Item>(random: Random, items: readonly Item[]): Item {
  return items[between(random, 0, items.length - 1)] as Item;
}

export function shuffled<Item>(random: Random, items: readonly Item[]): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(between(random, 0, result.length), 0, item);
  return result;
}
