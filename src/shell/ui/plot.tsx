import './plot.css';
import type { VNode } from 'preact';

const MOST_DOTS = 60;

/** A line through the `values`, a step for each, on a scale from 0 to `top`. */
export function Plot({ values, top, label }: { values: number[]; top: number; label: string }): VNode {
  const points = values.map(
    (value, at) => `${values.length > 1 ? (100 * at) / (values.length - 1) : 50} ${100 - (100 * value) / top}`,
  );
  return (
    <svg class="plot" viewBox="0 0 100 100" preserveAspectRatio="none" role="img" aria-label={label}>
      <path class="rules" d="M0 0h100M0 50h100M0 100h100" />
      <path d={`M${points.join('L')}`} />
      {values.length <= MOST_DOTS && <path class="dots" d={points.map((point) => `M${point}h.001`).join('')} />}
    </svg>
  );
}
