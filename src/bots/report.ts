import type { Rules } from '../core/rules.ts';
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

/** Each column is set to the right. Names come last and as they are, since no padding lines up emoji and wide scripts. */
export function tableOf(rows: readonly (readonly string[])[], gap: string, { endsInNames = false } = {}): string {
  const padded = rows[0]?.slice(0, endsInNames ? -1 : undefined) ?? [];
  const widths = padded.map((_, at) => rows.reduce((most, row) => Math.max(most, row[at]?.length ?? 0), 0));
  return rows.map((row) => row.map((text, at) => text.padStart(widths[at] ?? 0)).join(gap)).join('\n');
}

export const whichIsBetter = ({ best }: Rules): string => `${best === 'lowest' ? 'Lower' : 'Higher'} is better.`;
