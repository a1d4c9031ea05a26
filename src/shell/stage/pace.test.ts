import { expect, test } from 'vitest';
import { keepUp } from './pace.ts';

test.each([
  ['late frames', [17, 33], 2, true],
  ['a screen that shows 30 a second', [33], 2, false],
  ['stalls', [17, 200], 2, false],
  ['one late frame a second', [...Array(59).fill(17), 33], 2, false],
  ['late frames on a canvas that is already plain', [17, 33], 1, false],
])('%s: whether the canvas is made coarser', (_, gaps, ratio, isCoarsened) => {
  const pace = { ratio, sharpness: 1 };
  const watch = keepUp(pace, () => {});
  for (let frame = 0; frame < 600; frame++) watch(gaps[frame % gaps.length]);
  expect(pace.sharpness < 1).toBe(isCoarsened);
});
