import type { ModeFacts } from '../../../core/rules.ts';

export const ASSIGNMENT_CATCH: ModeFacts = { id: 'assignment-catch', best: 'highest' };
export const FINALS_WEEK: ModeFacts = { id: 'finals-week', best: 'highest' };
