import type { VNode } from 'preact';
import type { Period } from '../../core/api.ts';
import { Choice } from './choice.tsx';

const LABELS = [
  ['today', 'Today'],
  ['week', 'This week'],
  ['all', 'All time'],
  ['daily', 'Daily game'],
] as const;

export const PeriodChoice = (props: { value: Period; onChange(period: Period): void }): VNode => (
  <Choice<Period> bare legend="Period" options={LABELS} {...props} />
);
