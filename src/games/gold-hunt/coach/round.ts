import { sum } from '../../../core/numbers.ts';
import { type Clue, clueAt } from '../rules/grid.ts';
import { type Advice, advise, appraise, weighClick } from './advice.ts';
import { placesFitting } from './clues.ts';
import { tellsNothing } from './sentence.ts';

export interface Round {
  round: number;
  gold: number;
  revealed: readonly number[];
}

export const wasFound = ({ gold, revealed }: Round): boolean => revealed.at(-1) === gold;

export interface Step extends Advice {
  round: number;
  before: [number, Clue][];
  cell: number;
  clue: Clue;
  lost: number;
  /** In clicks, so good luck is negative. */
  luck: number;
}

/** Luck is what a click left to do, less what it leaves on average. So it averages zero, whatever is clicked. */
function draftStep({ round, gold, revealed }: Round, cell: number): Step {
  const before = revealed.slice(0, revealed.indexOf(cell)).map((past): [number, Clue] => [past, clueAt(past, gold)]);
  const advice = advise(before);
  const clue = clueAt(cell, gold);
  const lost = appraise(advice.possible).extra[cell] ?? 0;
  const left = clue === 'gold' ? 0 : appraise(advice.possible.filter((place) => clueAt(cell, place) === clue)).expected;
  return { ...advice, round, before, cell, clue, lost, luck: 1 - lost + (left - advice.expected) };
}

type Loss = Pick<Step, 'exact' | 'lost' | 'possible' | 'cell' | 'choice'>;

const isEstimatedLoss = ({ exact, lost, possible, cell }: Loss): boolean =>
  !exact && lost > 0 && !tellsNothing(possible, cell);

/**
 * A click that beats the rule of thumb has a negative loss, which shows that the coach's estimates were too harsh.
 * The gain is refunded from the round's estimated losses. Only what they cannot cover is counted as luck.
 */
function refundOf(drafts: readonly Loss[]): { gained: number; charged: number; refund: number } {
  const gained = sum(drafts.map(({ lost }) => Math.max(0, -lost)));
  const charged = gained === 0 ? 0 : sum(drafts.filter(isEstimatedLoss).map(({ lost }) => lost));
  return { gained, charged, refund: Math.min(gained, charged) };
}

function refundGains(drafts: readonly Step[]): Step[] {
  const { gained, charged, refund } = refundOf(drafts);
  if (gained === 0) return [...drafts];
  return drafts.map((draft) => {
    if (draft.lost < 0) return { ...draft, lost: 0, luck: draft.luck + draft.lost * (1 - refund / gained) };
    if (!isEstimatedLoss(draft)) return draft;
    const lost = draft.lost * (1 - refund / charged);
    return { ...draft, lost, regret: draft.regret.with(draft.cell, lost) };
  });
}

export function reviewRound(round: Round, onStep?: () => void): Step[] {
  const drafts = round.revealed.map((cell) => {
    const draft = draftStep(round, cell);
    onStep?.();
    return draft;
  });
  return refundGains(drafts);
}

/** What a review says that each click lost, without the rest of it. */
export function lossesIn({ gold, revealed }: Round): Loss[] {
  let left = placesFitting([]);
  const drafts = revealed.map((cell): Loss => {
    const possible = left;
    left = possible.filter((place) => clueAt(cell, place) === clueAt(cell, gold));
    return { ...weighClick(possible, cell), possible, cell };
  });
  const { charged, refund } = refundOf(drafts);
  const kept = refund > 0 ? 1 - refund / charged : 1;
  return drafts.map((draft) => ({ ...draft, lost: Math.max(0, draft.lost) * (isEstimatedLoss(draft) ? kept : 1) }));
}
