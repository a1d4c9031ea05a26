// What a quiz tells its host: the grid, its file, and a match of what was missed.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messageOf } from '../../core/problems.ts';
import { hostMatchText } from '../../text/en/match.ts';
import { reportText } from '../../text/en/quiz-reports.ts';
import { ask, request, useAnswer } from '../data/server.ts';
import { Button } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { useOutcome } from '../ui/forms.tsx';
import { Loading } from '../ui/loading.tsx';
import { downloadCsv } from './csv.ts';
import { Grid } from './results-grid.tsx';
import { showTab } from './tabs.tsx';

type Subject = { match: number } | { set: string };

export function PlayMissed({ of, onStarted }: { of: Subject; onStarted?(): void }): VNode {
  const [outcome, attempt] = useOutcome();
  const isAsking = useRef(false);
  async function play(): Promise<undefined> {
    if (isAsking.current) return;
    isAsking.current = true;
    await ask('POST /api/host/match', { body: { type: 'missed', of } }).finally(() => {
      isAsking.current = false;
    });
    onStarted?.();
    showTab('now');
  }
  return (
    <>
      <Button class="play-missed" onClick={() => attempt(play)}>
        {reportText.playMissed}
      </Button>
      {outcome}
    </>
  );
}

function ResultsPanel({ of, title, onClose }: { of: Subject; title: string; onClose(): void }): VNode {
  const query = 'set' in of ? of : { match: `${of.match}` };
  const { answer, error } = useAnswer('GET /api/host/results', { query });
  const [outcome, attempt] = useOutcome();
  const save = (): Promise<undefined> =>
    downloadCsv(`study-break-results-${title}`, (call) =>
      request('GET /api/host/results.csv', { ...call, query: { ...query, ...call.query } }),
    );
  return (
    <Modal title={title} class="results" onClose={onClose}>
      {!!error && <p class="problem">{messageOf(error)}</p>}
      {!answer && !error && <Loading />}
      {answer && (
        <p class="hint">{answer.questions[0] ? reportText['set' in of ? 'ofSet' : 'ofMatch'] : reportText.none}</p>
      )}
      {answer?.questions[0] && (
        <>
          <Grid results={answer} label={reportText.mostMissed} isOneMatch={'match' in of} />
          <div class="actions">
            {answer.questions[0].missed > 0 && <PlayMissed of={of} onStarted={onClose} />}
            <Button onClick={() => attempt(save)}>{reportText.csv}</Button>
            {outcome}
          </div>
        </>
      )}
    </Modal>
  );
}

/** Opens the grid of pupils by questions. The `title` is that of the match or the set. */
export function ResultsButton({ of, title }: { of: Subject; title: string }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label={`${hostMatchText.results}: ${title}`} onClick={() => setOpen(true)}>
        {hostMatchText.results}
      </Button>
      {isOpen && <ResultsPanel of={of} title={title} onClose={() => setOpen(false)} />}
    </>
  );
}
