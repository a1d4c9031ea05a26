import { between, type Random } from '../../../core/random.ts';

/** `share` is in percent. `weight` is how fast it falls, in percent of the level's speed. */
export const ASSIGNMENTS = {
  homework: { title: 'Homework', points: 50, share: 50, weight: 90 },
  quiz: { title: 'Quiz', points: 100, share: 25, weight: 100 },
  'machine-problem': { title: 'Machine problem', points: 200, share: 14, weight: 108 },
  exam: { title: 'Exam', points: 300, share: 7, weight: 114 },
  'final-project': { title: 'Final project', points: 500, share: 3, weight: 120 },
  'gold-star': { title: 'Gold star', points: 1000, share: 1, weight: 100 },
} as const;

export type Assignment = keyof typeof ASSIGNMENTS;
export const ASSIGNMENT_KINDS = Object.keys(ASSIGNMENTS) as Assignment[];

const DECK = ASSIGNMENT_KINDS.flatMap((kind) => Array<Assignment>(ASSIGNMENTS[kind].share).fill(kind));

export const drawAssignment = (random: Random): Assignment => DECK[between(random, 0, DECK.length - 1)] as Assignment;
