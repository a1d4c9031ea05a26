import { InputError } from '../../../core/problems.ts';
import { coachText } from '../text/en/gold-hunt.ts';
import { type Clues, placesFitting } from './clues.ts';
import { enclosingCorner, type Position, positionOf } from './position.ts';
import { sweepChoice, totalStartingWith } from './sweep.ts';

export interface Advice {
  possible: number[];
  /** Per cell: expected clicks lost by clicking it instead of the best. Never negative; null for a revealed cell. */
  regret: (number | null)[];
  choice: number;
  /** Expected clicks still needed. */
  expected: number;
  /** Whether every figure here is proven, and not an estimate. */
  exact: boolean;
}

export interface Appraisal {
  choice: number;
  exact: boolean;
  expected: number;
  /** Per cell: how many more clicks it takes than `choice`. Negative where it beats the rule of thumb. */
  extra: number[];
}

/** With so few places, the rule of thumb is optimal however they are scattered. */
const FEW = 3;
const MAX_REMEMBERED = 300;
const appraisals = new Map<string, Appraisal>();

const isExact = (position: Position): boolean => position.count <= FEW || enclosingCorner(position) !== undefined;

/** One figure of an appraisal. Where the rule of thumb decides, that takes two searches in place of 225. */
export function weighClick(places: readonly number[], cell: number): { lost: number; choice: number; exact: boolean } {
  const position = positionOf(places);
  if (isExact(position)) {
    const { extra, choice } = appraise(places);
    return { lost: extra[cell] ?? 0, choice, exact: true };
  }
  const choice = sweepChoice(position);
  const lost = (totalStartingWith(position, cell) - totalStartingWith(position, choice)) / places.length;
  return { lost, choice, exact: false };
}

function weighEveryClick(places: readonly number[]): Appraisal {
  const position = positionOf(places);
  // Every click that is out of reach of all the places is the same wasted click.
  const outOfReach = position.tallies.indexOf(0);
  const wasted = outOfReach < 0 ? 0 : totalStartingWith(position, outOfReach);
  const totals = Array.from(position.tallies, (tally, cell) => (tally ? totalStartingWith(position, cell) : wasted));
  const exact = isExact(position);
  const total = exact ? Math.min(...totals) : (totals[sweepChoice(position)] ?? 0);
  return {
    choice: exact ? (places.find((place) => totals[place] === total) ?? totals.indexOf(total)) : sweepChoice(position),
    exact,
    expected: total / places.length,
    extra: totals.map((other) => (other - total) / places.length),
  };
}

export function appraise(places: readonly number[]): Appraisal {
  const key = places.join();
  const appraisal = appraisals.get(key) ?? weighEveryClick(places);
  if (appraisals.size >= MAX_REMEMBERED) appraisals.clear();
  appraisals.set(key, appraisal);
  return appraisal;
}

export function advise(clues: Clues): Advice {
  const possible = placesFitting(clues);
  if (possible.length === 0)
    throw new InputError({ code: 'clues-disagree', values: [], text: coachText.cluesDisagree });
  const { choice, exact, expected, extra } = appraise(possible);
  const revealed = new Map(clues);
  const regret = extra.map((clicks, cell) => (revealed.has(cell) ? null : Math.max(0, clicks)));
  return { possible, regret, choice, expected: revealed.get(choice) === 'gold' ? 0 : expected, exact };
}
