import { arrivalOf } from './field.ts';
import { assignmentCatchVersions } from './rules.ts';
import { tracksBy } from './tracks.ts';

export const { trackOf, follow } = tracksBy(assignmentCatchVersions, ({ falling, now }) =>
  falling.some((drop) => arrivalOf(drop) === now + 1),
);
