import { allModes } from '../src/games/server.ts';
import { arcadeBytes, BUDGET, gameBytes } from './support/bytes.ts';
import { expect, test } from './support/fixtures.ts';

for (const { id } of allModes) {
  test(`${id} takes at most 120 kB, in the language that takes most, and none of it is the quiz's`, async ({
    page,
    server,
  }) => {
    const { all: bytes, ofQuiz } = await gameBytes(page, server.url, id);
    expect(ofQuiz).toBe(0);
    expect(bytes).toBeGreaterThan(BUDGET.game / 3);
    expect(bytes).toBeLessThanOrEqual(BUDGET.game);
  });
}

// Assignment Catch's is over: see docs/figures.md.
for (const id of ['gold-hunt-quiz', 'whac-a-mole-quiz']) {
  test(`${id} takes at most 120 kB, with the quiz's code`, async ({ page, server }) => {
    const { all: bytes, ofQuiz } = await gameBytes(page, server.url, `${id}/adding`);
    expect(ofQuiz).toBeGreaterThan(0);
    expect(bytes).toBeLessThanOrEqual(BUDGET.game);
  });
}

test('the whole arcade takes at most 500 kB', () => {
  expect(arcadeBytes()).toBeLessThanOrEqual(BUDGET.arcade);
});
