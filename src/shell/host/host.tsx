import '../pages/notebook.css';
import './host.css';
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../core/problems.ts';
import type { Change, HostView } from '../../protocol/host.ts';
import { hostText } from '../../text/en/host.ts';
import { minute, today } from '../data/clock.ts';
import { download } from '../data/files.ts';
import { ask, isLive, request, serverChanges, useAnswer } from '../data/server.ts';
import { wordsFor } from '../data/server-words.ts';
import { type MainHost, useMainHost } from '../host-link/links.ts';
import { Button, LanguageButton, Toolbar } from '../ui/buttons.tsx';
import { ErrorPage } from '../ui/dialog.tsx';
import { Choice, useOutcome } from '../ui/forms.tsx';
import { TextField } from '../ui/name-box.tsx';
import { askFirst } from '../ui/router.ts';
import { Attendance } from './attendance.tsx';
import { Backups } from './backups.tsx';
import { ClassList, ClassSettings, ListButton } from './classes.tsx';
import { Joining } from './joining.tsx';
import { PlayerList, RunList } from './lists.tsx';
import { Settings } from './match-settings.tsx';
import { Remote } from './remote.tsx';
import { Requests } from './requests.tsx';
import { useRestore } from './restore.tsx';
import { AfterMatch } from './results.tsx';
import { ResultsTab } from './results-tab.tsx';
import { SetList } from './set-list.tsx';
import { useSets } from './sets.ts';
import { useSteadyScrolling } from './steady.ts';
import { shownTab, type Tab, TabPanel, Tabs } from './tabs.tsx';
import { ThisServer } from './this-server.tsx';
import { Troubles } from './troubles.tsx';
import { useMatch } from './use-match.ts';

/** Fetched before the page is shown, so that nothing on it jumps. */
export interface FirstViews {
  view: HostView;
  main?: MainHost;
}

export function Host({ first, secret, onDeleted }: { first: FirstViews; secret: string; onDeleted(): void }): VNode {
  const [search, setSearch] = useState('');
  const [outcome, attempt] = useOutcome();
  const { answer, error, isCurrent } = useAnswer('GET /api/host', { query: { search } });
  const restore = useRestore();
  const lastView = useRef(first.view);
  const main = useMainHost(first.main);
  const sets = useSets(main);
  const hosted = useMatch(secret, sets.all);
  const { live, match } = hosted;
  const view = answer ?? lastView.current;
  lastView.current = view;
  // Another search starts the lists afresh.
  const searched = useRef('');
  if (answer && isCurrent) searched.current = search;
  // The other tabs are about everyone.
  useEffect(() => setSearch(''), [shownTab.value]);
  // A refusal is soon old news. Whatever is still wrong stays among the troubles.
  useEffect(() => attempt(async () => undefined), [minute.value, isLive.value]);

  useSteadyScrolling('.host > .scrolls', `${shownTab.value} ${shownTab.value === 'now' && match?.id}`);

  // A bookmark, or a colleague's page, has the code from before a change. Every link from here would have it too.
  const code = view.class?.code;
  useEffect(() => {
    if (code && !location.pathname.includes(`/c/${code}/`)) location.replace(`../${code}/${location.hash}`);
  }, [code]);

  async function send(wanted: Change): Promise<undefined> {
    try {
      await ask('POST /api/host', { body: wanted });
    } catch (refusal) {
      const isTaken = refusal instanceof InputError && refusal.problem.code === 'name-taken';
      if (!isTaken || wanted.type !== 'rename-player') throw refusal;
      askFirst(hostText.merge(wanted.name, wanted.to), () => change({ ...wanted, merge: true }));
    } finally {
      serverChanges.value++;
    }
  }

  const change = (wanted: Change): void => attempt(() => send(wanted));

  async function downloadBackup(): Promise<string | undefined> {
    const file = await request('GET /api/host/backup', { signal: null });
    download(`study-break-backup-${today()}.zip`, await file.blob());
    return view.troubles.length > 0 ? hostText.checkBackup : undefined;
  }

  if (error instanceof InputError && error.problem.code === 'not-host')
    return <ErrorPage title={hostText.title} message={error.message} />;

  const ways = (
    <div class="ways">
      {view.classes?.[0] && <ClassList classes={view.classes} />}
      <Joining view={view} main={main} onChange={change} />
      {view.classes?.length === 0 && <ClassList classes={view.classes} />}
    </div>
  );
  // Unless it has a quiz's results it comes after the faces, which then stay where they were.
  const afterMatch = match && <AfterMatch live={live} match={match} onCommand={hosted.command} />;
  const tabs: Record<Tab, VNode> = {
    // Once there is a match, a phone has that at the top.
    now: (
      <>
        {!match && ways}
        {match?.phase === 'waiting' && <Settings {...hosted} match={match} />}
        {match?.review?.questions && afterMatch}
        <Attendance view={view} hosted={hosted} onChange={change} />
        {!match?.review?.questions && afterMatch}
        {match && ways}
      </>
    ),
    players: (
      <>
        <div class="paper across bar pinned">
          <div class="name-box">
            <TextField aria-label={hostText.find} placeholder={hostText.find} value={search} onText={setSearch} />
          </div>
          {view.class && <ListButton />}
          {view.undo && (
            <Button onClick={() => change({ type: 'undo', id: view.undoId })}>
              {hostText.undo(view.undoLabel ? wordsFor(view.undoLabel) : view.undo)}
            </Button>
          )}
        </div>
        <PlayerList key={`players ${searched.current}`} view={view} onChange={change} />
        <RunList key={`runs ${searched.current}`} view={view} onChange={change} />
      </>
    ),
    questions: <SetList {...sets} onPlay={hosted.open} />,
    results: <ResultsTab view={view} underWay={match?.phase === 'over' ? undefined : match?.id} />,
    settings: (
      <>
        {view.class && <ClassSettings facts={view.class} onBackup={downloadBackup} onDeleted={onDeleted} />}
        <div class="paper">
          <h2>{hostText.players}</h2>
          <Choice
            legend={hostText.names}
            value={view.generatedNamesOnly}
            options={[
              [false, hostText.anyNames],
              [true, hostText.generatedNames],
            ]}
            onChange={(on) => change({ type: 'generated-names-only', on })}
          />
        </div>
        <Backups isOfClass={Boolean(view.class)} restore={restore.button} onBackup={downloadBackup} />
        <ThisServer secret={view.class?.hostKey ?? secret} main={main} />
      </>
    ),
  };
  return (
    <main class="host notebook screen desk">
      <Toolbar>
        <LanguageButton />
      </Toolbar>
      <h1 class="strip">{view.class?.name ?? hostText.title}</h1>
      <Tabs />
      <div class="scrolls">
        <Troubles view={view} live={live} error={error} remedy={restore.button} onChange={change} />
        {view.roster && <Requests roster={view.roster} onChange={change} />}
        <TabPanel>{tabs[shownTab.value]}</TabPanel>
      </div>
      <footer>
        {outcome}
        <Remote {...hosted} code={code} />
      </footer>
      {restore.dialog}
    </main>
  );
}
