import type { Run } from '../core/run.ts';

export interface Report {
  /** The mode's own fields of `--json`. */
  data: object;
  text: string;
  /** The game to watch. */
  worst: Run;
}

/** Far quicker to start than `Intl`. */
export const figure = (value: number, decimals = 0): string =>
  value.toFixed(decimals).replace(/\d(?=(\d{3})+(\.|$))/g, '$&,');

export const counted = (count: number, noun: string): string => `${figure(count)} ${noun}${count === 1 ? '' : 's'}`;

/** Each column is set to the right. */
export function tableOf(rows: readonly (readonly string[])[], gap: string): string {
  const widths = rows[0]?.map((_, at) => Math.max(...rows.map((row) => row[at]?.length ?? 0))) ?? [];
  return rows.map((row) => row.map((text, at) => text.padStart(widths[at] ?? 0)).join(gap)).join('\n');
}
