export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

export function range(length: number): number[] {
  const numbers: number[] = [];
  while (numbers.length + 1 <= length) numbers.push(numbers.length);
  return numbers;
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Indexes a non-empty list, going round again past its end. */
export const cycle = <Item>(items: readonly Item[], index: number): Item => items[index % items.length] as Item;

export function countBits(bits: number): number {
  const pairs = bits - ((bits >> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >> 4)) & 0x0f0f0f0f, 0x01010101) >> 24;
}
