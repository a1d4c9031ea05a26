// Sets that need no set-up. They are written in symbols alone, so they serve every language, and each wrong answer is
// a mistake that people really make, the likeliest first.

import { range } from './numbers.ts';
import { MOST_CHOICES, type Question, type QuestionSet } from './questions.ts';

const from = (low: number, high: number, step = 1): number[] =>
  range(Math.floor((high - low) / step) + 1).map((at) => low + at * step);

const pairs = <Item>(firsts: Item[], seconds: Item[]): [Item, Item][] =>
  firsts.flatMap((first) => seconds.map((second): [Item, Item] => [first, second]));

const asking = (question: string, right: string, mistakes: string[]): Question => ({
  question,
  right: [right],
  wrong: [...new Set(mistakes)].filter((mistake) => mistake !== right).slice(0, MOST_CHOICES - 1),
});

const signed = (value: number): string => `${value}`.replace('-', '−');

const askingNumber = (question: string, right: number, mistakes: number[]): Question =>
  asking(`${question} = ?`, signed(right), mistakes.map(signed));

const askingCount = (question: string, right: number, mistakes: number[]): Question =>
  askingNumber(
    question,
    right,
    mistakes.filter((mistake) => mistake >= 0),
  );

/** The smaller digit taken from the larger in each column, in place of borrowing. */
const withoutBorrowing = (a: number, b: number): number =>
  10 * (Math.floor(a / 10) - Math.floor(b / 10)) + Math.abs((a % 10) - (b % 10));

const adding = (): Question[] =>
  pairs(from(3, 59, 4), from(2, 38, 3)).flatMap(([a, b]) => {
    const sum = a + b;
    const tenOut = (a % 10) + (b % 10) >= 10 ? sum - 10 : sum + 10;
    return [
      askingCount(`${a} + ${b}`, sum, [tenOut, sum + 1, sum - 1]),
      askingCount(`${sum} − ${b}`, a, [withoutBorrowing(sum, b), a + 10, a % 8 === 3 ? a + 1 : a - 1, a + 2]),
    ];
  });

/** The neighbours in the table. Which ones varies, or the right answer would always be a middle one. */
const timesTables = (): Question[] =>
  pairs(from(2, 12), from(2, 12)).map(([a, b]) => {
    const near = [a * (b - 1), (a - 1) * b, a * b - 2, a * (b - 2), (a + 1) * b, a * (b + 1), a * b + 2, a * (b + 2)];
    const below = near.filter((each) => each < a * b && each > 0).slice(0, (a + 3 * b) % MOST_CHOICES);
    return askingCount(`${a} × ${b}`, a * b, [...below, ...near.slice(4), a * b + 1]);
  });

type Fraction = [top: number, bottom: number];

const commonFactor = (a: number, b: number): number => (b === 0 ? a : commonFactor(b, a % b));

/** In lowest terms, so that two answers which are equal are written alike. */
function written([top, bottom]: Fraction): string {
  const factor = commonFactor(top, bottom);
  return bottom === factor ? `${top / factor}` : `${top / factor}/${bottom / factor}`;
}

const askingFraction = (question: string, right: Fraction, ...mistakes: Fraction[]): Question =>
  asking(`${question} = ?`, written(right), mistakes.filter(([top, bottom]) => top > 0 && bottom > 0).map(written));

function fractions(): Question[] {
  const simple = pairs(from(1, 5), [2, 3, 4, 5, 6, 8]).filter(([a, b]) => a < b && commonFactor(a, b) === 1);
  return pairs(simple, simple).flatMap(([[a, b], [c, d]]) => {
    if ((b * d) / commonFactor(b, d) > 12) return [];
    const [sum, difference, both] = [a * d + c * b, a * d - c * b, b * d];
    const slips = (top: number): Fraction[] => [b, d, 1, 2, 3].map((more) => [top + more, both]);
    const of = (sign: string): string => `${a}/${b} ${sign} ${c}/${d}`;
    const taking = (): Question =>
      askingFraction(of('−'), [difference, both], [a - c, b - d], [a - c, both], [sum, both], ...slips(difference));
    return [
      askingFraction(of('+'), [sum, both], [a + c, b + d], [a + c, both], [a * c, both], ...slips(sum)),
      askingFraction(of('×'), [a * c, both], [a * d, b * c], [a * c, b + d], [sum, both], ...slips(a * c)),
      ...(difference > 0 ? [taking()] : []),
    ];
  });
}

const negativeNumbers = (): Question[] =>
  pairs(from(-9, 9), from(-9, 9)).flatMap(([a, b]) => {
    if (Math.abs(a * b) < 2 || (a > 0 && b > 0)) return [];
    const of = (sign: string): string => `${signed(a)} ${sign} ${b < 0 ? `(${signed(b)})` : b}`;
    return [
      askingNumber(of('+'), a + b, [a - b, -a - b, b - a, a + b + 1, a + b - 1]),
      askingNumber(of('−'), a - b, [a + b, b - a, -a - b, a - b + 1, a - b - 1]),
      askingNumber(of('×'), a * b, [-a * b, a + b, -a - b, a * b + a, -a * b - a]),
    ];
  });

const BASES = { 2: '₂', 10: '₁₀', 16: '₁₆' };
type Base = keyof typeof BASES;

const digitsOf = (value: number, base: Base): string => value.toString(base).toUpperCase();
const backwards = (value: number, base: Base): number =>
  Number.parseInt([...digitsOf(value, base)].reverse().join(''), base);

function converting(value: number, given: Base, wanted: Base): Question {
  const mistakes = [given, wanted].includes(16)
    ? [backwards(value, 16), 10 * (value >> 4) + (value & 15), value + 1, value - 16, value + 16, value - 1]
    : [backwards(value, 2), value ^ 1, value % 2 ? value >> 1 : value * 2, value ^ 2, value ^ 4];
  return asking(
    `${digitsOf(value, given)}${BASES[given]} = ?${BASES[wanted]}`,
    digitsOf(value, wanted),
    mistakes.filter((mistake) => mistake > 0).map((mistake) => digitsOf(mistake, wanted)),
  );
}

const binaryAndHexadecimal = (): Question[] => [
  ...from(3, 40).flatMap((value) => [converting(value, 2, 10), converting(value, 10, 2)]),
  ...from(10, 175, 5).flatMap((value) => [converting(value, 16, 10), converting(value, 10, 16)]),
  ...from(10, 250, 12).flatMap((value) => [converting(value, 2, 16), converting(value, 16, 2)]),
];

const GENERATORS = {
  adding,
  'times-tables': timesTables,
  fractions,
  'negative-numbers': negativeNumbers,
  'binary-and-hex': binaryAndHexadecimal,
};

export type GeneratedId = keyof typeof GENERATORS;
export const GENERATED_IDS = Object.keys(GENERATORS) as GeneratedId[];
/** Of a game from one. */
export const GENERATED_LENGTH = 10;

export const isGenerated = (id: string): id is GeneratedId => Object.hasOwn(GENERATORS, id);

const made: Partial<Record<GeneratedId, QuestionSet>> = {};

/** A game in progress is saved as a seed and moves, so a change to a set's questions needs a new version of the quiz. */
export function generatedSet(id: GeneratedId): QuestionSet {
  made[id] ??= { id, title: '', questions: GENERATORS[id]() };
  return made[id];
}
