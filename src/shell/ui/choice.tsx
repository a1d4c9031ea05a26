import type { VNode } from 'preact';
import { useId } from 'preact/hooks';

interface Props<Value> {
  legend: string;
  options: readonly (readonly [Value, string])[];
  value: Value;
  /** Leaves the legend to screen readers. */
  bare?: boolean;
  onChange(value: Value): void;
}

/** A row of paper tabs that are radio buttons. */
export function Choice<Value>({ legend, options, value, bare, onChange }: Props<Value>): VNode {
  const group = useId();
  return (
    <div class="choice" role="radiogroup" aria-labelledby={group}>
      <span id={group} class={bare ? 'unseen' : ''}>
        {legend}
      </span>
      <div>
        {options.map(([option, label]) => (
          <label key={label}>
            <input type="radio" name={group} checked={option === value} onChange={() => onChange(option)} />
            {label}
          </label>
        ))}
      </div>
    </div>
  );
}
