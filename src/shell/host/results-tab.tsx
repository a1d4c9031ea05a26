// What has been played, and what it says of the class.

import type { VNode } from 'preact';
import type { HostView } from '../../protocol/host.ts';
import { hostText } from '../../text/en/host.ts';
import { hostMatchText } from '../../text/en/match.ts';
import { commonText } from '../../text/en.ts';
import { modes } from '../data/games.ts';
import { request } from '../data/server.ts';
import { Button } from '../ui/buttons.tsx';
import { useOutcome } from '../ui/forms.tsx';
import { openPanel } from '../ui/router.ts';
import { PastSeasonsButton } from './classes.tsx';
import { downloadCsv } from './csv.ts';
import { LostClicks } from './lost-clicks.tsx';
import { PastMatches } from './past-matches.tsx';
import { SetsPlayed } from './results.tsx';
import { WholeSeason } from './season.tsx';

export function ResultsTab({ view, underWay }: { view: HostView; underWay?: number }): VNode {
  const [outcome, attempt] = useOutcome();

  const saveCsv = (table: 'runs' | 'matches'): void =>
    attempt(() => downloadCsv(`study-break-${table}`, (call) => request(`GET /api/host/${table}.csv`, call)));

  return (
    <>
      <SetsPlayed />
      <PastMatches underWay={underWay} />
      <WholeSeason />
      <LostClicks />
      <div class="paper across">
        <div class="actions minor">
          <Button onClick={() => openPanel('scores', { mode: modes()[0] })}>{commonText.topScores}</Button>
          {view.class && view.class.season > 1 && <PastSeasonsButton last={view.class.season - 1} />}
          <Button onClick={() => saveCsv('runs')}>{hostText.csv}</Button>
          <Button onClick={() => saveCsv('matches')}>{hostMatchText.csv}</Button>
        </div>
        {outcome}
      </div>
    </>
  );
}
