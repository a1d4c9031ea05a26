import type { Rules } from '../core/rules.ts';
import { assignmentCatch } from './assignment-catch/rules/rules.ts';
import { goldHunt } from './gold-hunt/rules/rules.ts';
import { moleMarathon } from './whac-a-mole/rules/marathon.ts';
import { whacAMole } from './whac-a-mole/rules/rules.ts';

/** Every version of every game and mode that a replay may name. */
export const allRules: readonly Rules[] = [goldHunt, whacAMole, moleMarathon, assignmentCatch];
