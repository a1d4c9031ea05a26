import type { ModeFacts } from '../../../core/rules.ts';

export const GOLD_HUNT: ModeFacts = { id: 'gold-hunt', best: 'lowest', inScoreFile: true, isHeld: true };
