import { CLUES, type Clue, clueAt, columnOf, rowOf } from '../rules/grid.ts';

interface Click {
  possible: readonly number[];
  choice: number;
  cell: number;
  clue: Clue;
  lost: number;
}

/** A smaller loss would be shown as 0.0. */
const SLIGHT = 0.05;

const nameOf = (cell: number): string => `row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1}`;

const placesByClue = (possible: readonly number[], cell: number): number[] =>
  CLUES.map((clue) => possible.filter((place) => clueAt(cell, place) === clue).length);

const mostLeftBy = (possible: readonly number[], cell: number): number => Math.max(...placesByClue(possible, cell));

const checkedBy = (possible: readonly number[], cell: number): number =>
  possible.filter((place) => clueAt(cell, place) !== 'white').length;

export const tellsNothing = (possible: readonly number[], cell: number): boolean =>
  !possible.includes(cell) && mostLeftBy(possible, cell) === possible.length;

function aboutGold({ possible, choice, lost }: Click): string {
  if (possible.length === 1) return 'The clues left only this circle, and you found it.';
  const odds = `a 1 in ${possible.length} chance`;
  if (lost < SLIGHT) return `A good click, and ${odds} came up gold!`;
  return `You struck gold on ${odds}, though ${nameOf(choice)} is quicker on average.`;
}

function praise({ possible, choice, cell, clue, lost }: Click): string {
  if (lost > 0) return `A good click, very nearly as good as the coach's choice of ${nameOf(choice)}.`;
  if (!possible.includes(cell)) return 'This circle could not be the gold, but it was a clever way to test the others.';
  const left = possible.filter((place) => clueAt(cell, place) === clue).length;
  const verdict = cell === choice ? 'The coach would have clicked here too' : 'A great click';
  return `${verdict}, and it narrowed ${possible.length} places down to ${left === 1 ? 'just one' : left}.`;
}

function suggestion({ possible, choice, cell }: Click): string {
  const better = nameOf(choice);
  const [checked, couldCheck] = [checkedBy(possible, cell), checkedBy(possible, choice)];
  const [left, couldLeave] = [mostLeftBy(possible, cell), mostLeftBy(possible, choice)];
  if (couldLeave < left && checked < couldCheck && checked + left === possible.length) {
    return `This click checked ${checked} of the ${possible.length} places left, while ${better} would have checked ${couldCheck}.`;
  }
  if (couldLeave < left) {
    return `This click could leave as many as ${left} places, while ${better} would leave at most ${couldLeave}.`;
  }
  if (!possible.includes(cell) && possible.includes(choice)) {
    return `This circle was already ruled out, while ${better} could still have been the gold.`;
  }
  return `This click helped, but the coach expects ${better} to leave an easier search.`;
}

export function sentenceFor(click: Click): string {
  const { possible, choice, cell, clue, lost } = click;
  if (clue === 'gold') return aboutGold(click);
  if (possible.length === 1) return `The clues already showed that the gold was at ${nameOf(choice)}.`;
  if (tellsNothing(possible, cell)) return 'This circle was already ruled out, and could tell you nothing.';
  return lost < SLIGHT ? praise(click) : suggestion(click);
}
