/** What perfect play scores in Finals Week, on any seed. */
export const FINALS_TOTAL = 100_000;

/** The least share of the total, in percent, that earns each grade. Nobody who turns up fails. */
const GRADES = { 'A+': 95, A: 80, 'B+': 65, B: 50, 'C+': 35, C: 20, D: 0 };

export type Grade = keyof typeof GRADES;

export const gradeOf = (score: number): Grade =>
  (Object.keys(GRADES) as Grade[]).find((grade) => score * 100 >= GRADES[grade] * FINALS_TOTAL) ?? 'D';
