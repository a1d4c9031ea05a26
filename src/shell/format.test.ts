import fc from 'fast-check';
import { expect, test } from 'vitest';
import { figure } from './format.ts';

test('a figure is written as Intl writes it', () => {
  const intl = new Intl.NumberFormat('en-US', { maximumFractionDigits: 1, signDisplay: 'negative' });
  for (const value of [0, -0.04, 999, 999.96, 1000, -1234.25, 1_234_567])
    expect(figure(value)).toBe(intl.format(value));
  fc.assert(fc.property(fc.integer(), (eighths) => figure(eighths / 8) === intl.format(eighths / 8)));
});
