import type { VNode } from 'preact';
import { progressText } from '../../text/en/menus.ts';
import { formats } from '../../text/en.ts';
import { Loading } from '../ui/loading.tsx';
import { Plot } from '../ui/plot.tsx';

interface Reading {
  time: number;
  value: number;
}

interface Props {
  title: string;
  readings: readonly Reading[];
  /** Its place is kept while its first reading is worked out. */
  isComing?: boolean;
}

/** One step for each game, oldest first: by the clock, an evening's games would all fall on one spot. */
export function Chart({ title, readings, isComing }: Props): VNode | undefined {
  const first = readings[0];
  const last = readings.at(-1);
  if (!first || !last) {
    return isComing ? (
      <figure class="chart">
        <figcaption class="hint">{title}</figcaption>
        <Loading />
      </figure>
    ) : undefined;
  }
  const top = Math.ceil(readings.reduce((most, { value }) => Math.max(most, value), 1));

  return (
    <figure class="chart">
      <figcaption class="hint">{title}</figcaption>
      <p class="scale" aria-hidden="true">
        <span>{formats.number(top)}</span>
        <span>{formats.number(0)}</span>
      </p>
      <Plot values={readings.map(({ value }) => value)} top={top} label={progressText.chart(title, first, last)} />
      <p class="span" aria-hidden="true">
        <span>{formats.shortDate(first.time)}</span>
        <span>{formats.shortDate(last.time)}</span>
      </p>
    </figure>
  );
}
