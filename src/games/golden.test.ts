import { expect, test } from 'vitest';
import { outcomeOf } from '../../e2e/support/outcome.ts';
import golden from '../../fixtures/golden-replays.json';
import { allRules } from './all-rules.ts';

// A failure here means that released rules have changed. Undo it, and make the change in a new version.
test.each(golden)('$outcome.rules still gives $outcome.score', ({ replay, outcome }) => {
  expect(outcomeOf(replay)).toEqual(outcome);
});

test('every version of every game and mode is pinned', () => {
  expect(new Set(golden.map(({ outcome }) => outcome.rules))).toEqual(
    new Set(allRules.map(({ id, version }) => `${id} ${version}`)),
  );
});
