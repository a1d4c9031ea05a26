import { finalsWeekVersions } from './finals.ts';
import { tracksBy } from './tracks.ts';

export const { trackOf, follow } = tracksBy(
  finalsWeekVersions,
  ({ throws, arrived, now }) => throws[arrived]?.at === now + 1,
);
