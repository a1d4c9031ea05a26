import { type Rules, rulesFor } from '../core/rules.ts';
import { finalsWeekVersions } from './assignment-catch/rules/finals.ts';
import { assignmentCatchVersions } from './assignment-catch/rules/rules.ts';
import { cornerVersions } from './gold-hunt/rules/corner/rules.ts';
import { goldHuntVersions } from './gold-hunt/rules/rules.ts';
import { moleMarathonVersions } from './whac-a-mole/rules/marathon.ts';
import { whacAMoleVersions } from './whac-a-mole/rules/rules.ts';

/** Every version of every game and mode that a replay may name. */
export const allRules: readonly Rules[] = [
  ...goldHuntVersions,
  ...cornerVersions,
  ...whacAMoleVersions,
  ...moleMarathonVersions,
  ...assignmentCatchVersions,
  ...finalsWeekVersions,
];

/** The newest version of each. */
export const allModes = allRules.filter((rules) => rules === rulesFor(allRules, { game: rules.id }));

/** The rounds of a Cup: a quick start, a long think, and a race to the finish. */
export const CUP_MODES = ['whac-a-mole', 'gold-hunt', 'assignment-catch'];
