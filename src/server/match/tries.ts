// From first tries to what was missed, and by whom.

import type { FirstTries } from '../../core/deck.ts';
import { answersOf, MOST_CHOICES, type Question, type QuestionSet } from '../../core/questions.ts';
import type { MissedQuestion } from '../../protocol/live.ts';

/** A round of a match, or one pupil's game of practice. */
export interface Sitting {
  /** The rounds of one match share it. */
  occasion: number | string;
  mode: string;
  set: QuestionSet;
  games: { id: number; firstTries?: FirstTries }[];
}

interface Try {
  occasion: Sitting['occasion'];
  chosen: string;
  isRight: boolean;
  wasEverMissed: boolean;
}

export interface Tried {
  /** As it was last asked, with every right answer that it has shown. */
  question: Question;
  /** By pupil, the one that counts. */
  tries: Map<number, Try>;
  missed: number;
}

/** A share is taken as if this many more had known it, so that one miss in one does not outrank ten in thirty. */
const DOUBT = 3;
const REVIEWED = 5;

const rowOf = ({ row, question, right }: Question): string => row ?? JSON.stringify([question, right]);

const shareOf = ({ missed, tries }: Tried): number => missed / (tries.size + DOUBT);

function note({ tries }: Tried, pupil: number, next: Omit<Try, 'wasEverMissed'>): void {
  const last = tries.get(pupil);
  // Whoever missed it earlier in the same match has just been shown the answer.
  if (last?.occasion === next.occasion && !last.isRight) return;
  tries.set(pupil, { ...next, wasEverMissed: !next.isRight || !!last?.wasEverMissed });
}

/** Adds a sitting to the `rows` of those that were played before it. */
export function addTries(rows: Map<string, Tried>, { occasion, set, games }: Sitting): void {
  for (const [at, question] of set.questions.entries()) {
    const tried = rows.get(rowOf(question)) ?? { question, tries: new Map(), missed: 0 };
    tried.question = { ...question, right: [...new Set([...tried.question.right, ...question.right])] };
    rows.set(rowOf(question), tried);
    const answers = answersOf(question);
    for (const { id, firstTries } of games) {
      const answer = firstTries?.[at] ?? -1;
      const chosen = answers[answer];
      if (chosen !== undefined) note(tried, id, { occasion, chosen, isRight: answer < question.right.length });
    }
  }
}

/** Those that nobody reached come last. */
export function mostMissedFirst(rows: Map<string, Tried>): Tried[] {
  for (const tried of rows.values()) tried.missed = [...tried.tries.values()].filter(({ isRight }) => !isRight).length;
  return [...rows.values()].sort((a, b) => shareOf(b) - shareOf(a) || b.tries.size - a.tries.size);
}

/** Of sittings in the order that they were played. */
export function rankTries(sittings: Iterable<Sitting>): Tried[] {
  const rows = new Map<string, Tried>();
  for (const sitting of sittings) addTries(rows, sitting);
  return mostMissedFirst(rows);
}

/** Each wrong answer that was chosen, the commonest first. */
export function mistakesIn({ tries }: Tried): { text: string; by: number[] }[] {
  const mistakes = new Map<string, number[]>();
  for (const [pupil, { chosen, isRight }] of tries)
    if (!isRight) mistakes.set(chosen, [...(mistakes.get(chosen) ?? []), pupil]);
  return [...mistakes].map(([text, by]) => ({ text, by })).sort((a, b) => b.by.length - a.by.length);
}

export const inOrder = new Intl.Collator('en', { numeric: true }).compare;

/** Two rounds may have drawn different choices for one question. Their order must not give the answer away. */
function choicesOf(tried: Tried): MissedQuestion[][number]['choices'] {
  const { right, wrong } = tried.question;
  const chosen = [...tried.tries.values()].map((each) => each.chosen);
  const [best, ...others] = [...new Set([...right, ...chosen, ...wrong])]
    .map((text) => ({ text, isRight: right.includes(text), count: chosen.filter((each) => each === text).length }))
    .sort((a, b) => Number(b.isRight) - Number(a.isRight) || b.count - a.count);
  const kept = others.sort((a, b) => b.count - a.count).slice(0, MOST_CHOICES - 1);
  return (best ? [best, ...kept] : []).sort((a, b) => inOrder(a.text, b.text));
}

/** Absent if nobody answered any. */
export function mostMissedIn(ranked: Tried[]): MissedQuestion[] | undefined {
  if (!ranked[0]?.tries.size) return undefined;
  return ranked
    .filter(({ missed }) => missed > 0)
    .slice(0, REVIEWED)
    .map((tried) => ({
      question: tried.question.question,
      choices: choicesOf(tried),
      reached: tried.tries.size,
      missed: tried.missed,
    }));
}
