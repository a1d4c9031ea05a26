import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Change, HostView } from '../../core/host-api.ts';
import { InputError } from '../../core/input-error.ts';
import { download } from '../files.ts';
import { modes } from '../game.ts';
import type { Page } from '../routes.tsx';
import { serverChanges } from '../store/outbox.ts';
import { ask, hasServer, post, request, signIn } from '../store/server.ts';
import { Button } from '../ui/button.tsx';
import { Choice } from '../ui/choice.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { NAME_INPUT } from '../ui/name-box.tsx';
import { useOutcome } from '../ui/outcome.tsx';
import { openPanel } from '../ui/panels.tsx';
import { PlayerList, RunList } from './host-lists.tsx';
import { Notebook } from './notebook.tsx';

const viewOf = (search: string): Promise<HostView> => ask(`host?${new URLSearchParams({ search })}`);

function Host({ first }: { first: HostView }): VNode {
  const [view, setView] = useState(first);
  const [search, setSearch] = useState('');
  const [outcome, attempt] = useOutcome();

  useEffect(() => {
    let current = true;
    viewOf(search).then(
      (next) => current && setView(next),
      (error: unknown) => attempt(() => Promise.reject(error)),
    );
    return () => {
      current = false;
    };
  }, [search, serverChanges.value]);

  function change(wanted: Change): void {
    attempt(async () => {
      await post('host', wanted);
      serverChanges.value++;
      return undefined;
    });
  }

  async function saveCsv(): Promise<undefined> {
    download('study-break-runs.csv', await (await request('host/runs.csv')).blob());
  }

  return (
    <Notebook title="Host">
      <div class="paper across bar">
        <Choice
          legend="Names"
          value={view.generatedNamesOnly}
          options={[
            [false, 'Any'],
            [true, 'Generated only'],
          ]}
          onChange={(on) => change({ type: 'generated-names-only', on })}
        />
        <div class="actions minor">
          <LinkButton to={['projector']}>Projector</LinkButton>
          <Button onClick={() => openPanel('scores', { mode: modes()[0] })}>Top scores</Button>
          <Button onClick={() => attempt(saveCsv)}>Download CSV</Button>
        </div>
      </div>
      <div class="paper across bar pinned">
        <div class="name-box">
          <input
            {...NAME_INPUT}
            aria-label="Find a name"
            placeholder="Find a name"
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
          <Button onClick={() => serverChanges.value++}>Refresh</Button>
        </div>
        {view.undo && <Button onClick={() => change({ type: 'undo' })}>Undo: {view.undo}</Button>}
        {outcome}
      </div>
      <PlayerList view={view} onChange={change} />
      <RunList view={view} onChange={change} />
    </Notebook>
  );
}

export async function hostPage(secret: string): Promise<Page> {
  if (!hasServer) throw new InputError('Hosting needs the study-break command, and this copy runs without it.');
  signIn(encodeURIComponent(secret));
  const first = await viewOf('');
  return { title: 'Host', content: <Host first={first} /> };
}
