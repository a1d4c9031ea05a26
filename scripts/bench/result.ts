export interface Result {
  what: string;
  measured: string;
  baseline: string;
  goal: string;
  met: boolean;
}

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? Number.NaN;
