import type { ModeFacts } from '../../../core/rules.ts';

export const ASSIGNMENT_CATCH: ModeFacts = {
  id: 'assignment-catch',
  best: 'highest',
  medals: [12_000, 32_000, 54_000],
};
export const FINALS_WEEK: ModeFacts = { id: 'finals-week', best: 'highest', medals: [30_000, 55_000, 85_000] };
