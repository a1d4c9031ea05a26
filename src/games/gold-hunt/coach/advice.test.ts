import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mean, range, sum } from '../../../core/numbers.ts';
import { InputError } from '../../../core/problems.ts';
import { CELLS, CLUES, cellAt, clueAt, cluesOf, kingMoves } from '../rules/grid.ts';
import { leastTotal } from '../testing/optimum.ts';
import { followCoach, playEverywhere } from '../testing/strategies.ts';
import { advise, appraise } from './advice.ts';
import { type Clues, isStuck } from './clues.ts';

const anyCell = fc.nat(CELLS - 1);
const anyClues = fc
  .tuple(anyCell, fc.uniqueArray(anyCell, { maxLength: 25 }))
  .map(([gold, cells]): Clues => [...cluesOf(cells, gold)].filter(([cell]) => cell !== gold));
const around = (centre: number, ...distances: number[]): number[] =>
  range(CELLS).filter((cell) => distances.includes(kingMoves(centre, cell)));

const partsAfter = (places: number[], cell: number): number[][] =>
  CLUES.slice(1).map((clue) => places.filter((place) => clueAt(cell, place) === clue));

const solved = new Map<string, number>();

/** Tries every click on the board, and shares nothing with the coach but the rules. */
function bruteForce(places: number[]): number {
  if (places.length <= 1) return places.length;
  const known = solved.get(places.join());
  if (known) return known;
  const splits = range(CELLS)
    .map((cell) => partsAfter(places, cell))
    .filter((parts) => parts.every((part) => part.length < places.length));
  const total = places.length + Math.min(...splits.map((parts) => sum(parts.map(bruteForce))));
  solved.set(places.join(), total);
  return total;
}

function expectOptimal(places: number[]): void {
  const { exact, expected, extra, choice } = appraise(places);
  const best = bruteForce(places);
  const totals = range(CELLS).map((cell) => places.length + sum(partsAfter(places, cell).map(bruteForce)));
  expect({ exact, expected, chosen: totals[choice] }).toEqual({
    exact: true,
    expected: best / places.length,
    chosen: best,
  });
  expect(extra).toEqual(totals.map((total) => (total - best) / places.length));
}

describe('exact advice', () => {
  test.each([
    ['a ring of 8', around(cellAt(7, 7), 1), 21],
    ['a ring of 16', around(cellAt(7, 7), 2), 48],
    ['a whole tile', around(cellAt(7, 7), 0, 1, 2), 84],
  ])('%s has its known total', (_, places, total) => {
    expect(appraise(places)).toMatchObject({ exact: true, expected: total / places.length });
  });

  test('a search of the whole board agrees on the tile, which is too big for brute force', () => {
    expect(leastTotal(around(cellAt(7, 7), 0, 1, 2), 100)).toBe(84);
  });

  test.each([
    ['a ring of 8', around(cellAt(7, 7), 1)],
    ['a ring of 16', around(cellAt(7, 7), 2)],
    ['a ring cut off by a corner', around(cellAt(1, 13), 2)],
  ])('matches brute force on %s', (_, places) => expectOptimal(places));

  test('matches brute force on any patch, edges included', () => {
    const patches = anyCell.chain((centre) => fc.subarray(around(centre, 0, 1, 2), { minLength: 1, maxLength: 9 }));
    fc.assert(fc.property(patches, expectOptimal), { numRuns: 60 });
  });

  test('matches brute force on three places, near or far', () => {
    const trios = anyCell.chain((centre) => fc.subarray(around(centre, ...range(6)), { minLength: 2, maxLength: 3 }));
    fc.assert(fc.property(trios, expectOptimal), { numRuns: 200 });
  });

  test('is claimed after any tan or grey clue, and not on an open board', () => {
    expect([advise([[0, 'tan']]), advise([[100, 'grey']]), advise([])].map(({ exact }) => exact)).toEqual([
      true,
      true,
      false,
    ]);
  });
});

describe('advice', () => {
  test('totals 1,736 when played over every hiding place, just as it expects', () => {
    const total = sum(playEverywhere(followCoach, 0).map(({ revealed }) => revealed.length));
    expect(total).toBe(1736);
    expect(advise([]).expected).toBe(total / CELLS);
  });

  test('expects what following it really averages, from any position', () => {
    const clicksToFind = (gold: number, clues: Clues): number => {
      const { choice } = advise(clues);
      return choice === gold ? 1 : 1 + clicksToFind(gold, [...clues, [choice, clueAt(choice, gold)]]);
    };
    const whites = fc
      .uniqueArray(anyCell, { maxLength: 8 })
      .map((cells): Clues => cells.map((cell) => [cell, 'white']));
    const property = fc.property(whites, (clues) => {
      const { possible, expected } = advise(clues);
      expect(mean(possible.map((gold) => clicksToFind(gold, clues)))).toBe(expected);
    });
    fc.assert(property, { numRuns: 3 });
  });

  test('rates only hidden circles, none below its own choice', () => {
    const property = fc.property(anyClues, (clues) => {
      const { regret, choice } = advise(clues);
      expect(regret[choice]).toBe(0);
      expect(range(CELLS).filter((cell) => regret[cell] === null)).toEqual(
        clues.map(([cell]) => cell).sort((a, b) => a - b),
      );
      expect(Math.min(...regret.map(Number))).toBe(0);
    });
    fc.assert(property, { numRuns: 40 });
  });

  test('expects no more clicks once the gold is found', () => {
    expect(advise([[5, 'gold']])).toMatchObject({ possible: [5], expected: 0 });
  });

  test('refuses clues that contradict each other', () => {
    expect(() => advise([0, 224].map((cell) => [cell, 'tan']))).toThrow(InputError);
  });
});

test('the search for the least total matches brute force on scattered places', () => {
  const scattered = fc.subarray(around(cellAt(3, 4), ...range(5)), { minLength: 5, maxLength: 8 });
  fc.assert(
    fc.property(scattered, (places) => leastTotal(places, 100) === bruteForce(places)),
    { numRuns: 3 },
  );
});

test('a player is stuck after five clicks that tell nothing, or a long search that creeps along', () => {
  const after = (cells) => isStuck([...cluesOf(cells, 224)]);
  const repeats = [32, 0, 1, 15, 16, 17];
  const creeping = range(18);
  expect([repeats.slice(0, -1), repeats, creeping.slice(0, -1), creeping].map(after)).toEqual([
    false,
    true,
    false,
    true,
  ]);
});
