// `Questions` on the host's page: the sets, and what can be done with each.

import { downloadCsv } from './csv.ts';
import './set-list.css';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { ListedSet } from '../../protocol/sets.ts';
import { hostText } from '../../text/en/host.ts';
import { setsText } from '../../text/en/questions.ts';
import { classId } from '../data/room.ts';
import { ask, request, serverChanges } from '../data/server.ts';
import { titleOfSet } from '../quiz/titles.ts';
import { Button } from '../ui/buttons.tsx';
import { useOutcome } from '../ui/forms.tsx';
import { askFirst } from '../ui/router.ts';
import { ResultsButton } from './results-panel.tsx';
import { type Draft, newDraft, unsaved } from './set-draft.ts';
import { draftOf, SetEditor } from './set-editor.tsx';
import { type Sets, takingFiles } from './sets.ts';

interface CardProps {
  set: ListedSet;
  /** Another object each time that it has just been saved. */
  saved?: object;
  onPlay(): void;
  onPractice(on: boolean): void;
  children?: ComponentChildren;
}

function SetCard({ set, saved, onPlay, onPractice, children }: CardProps): VNode {
  const card = useRef<HTMLFieldSetElement>(null);
  useEffect(() => saved && card.current?.querySelector('button')?.focus(), [saved]);
  return (
    <fieldset ref={card} class={`set-card ${set.kind}`} aria-label={titleOfSet(set)}>
      <h3 dir="auto" translate={false}>
        {titleOfSet(set)}
      </h3>
      <p class="hint">
        {set.kind !== 'generated' && setsText.size(set.size)} {saved && <mark>{setsText.saved}</mark>}
      </p>
      <div class="actions">
        <Button class="play" onClick={onPlay}>
          {setsText.play}
        </Button>
        {classId && (
          <Button class="switch" pressed={set.isPractice} onClick={() => onPractice(!set.isPractice)}>
            {setsText.practice}
          </Button>
        )}
        <ResultsButton of={{ set: set.id }} title={titleOfSet(set)} />
      </div>
      <div class="actions minor">{children}</div>
    </fieldset>
  );
}

export function SetList({ all = [], signed, onPlay }: Sets & { onPlay(set: string): void }): VNode {
  const [outcome, attempt] = useOutcome();
  const [editor, setEditor] = useState<VNode>();
  const [saved, setSaved] = useState<{ id: string }>();
  const draft = unsaved.value;

  const read = (id: string) => ask('GET /api/host/sets/:id', { ...signed, params: { id } });
  const post = (sent: Promise<unknown>): void =>
    attempt(() => sent.then(() => undefined).finally(() => serverChanges.value++));

  function close(id?: string): void {
    setEditor(undefined);
    if (id) setSaved({ id });
  }

  const open = (what: Draft | ListedSet, dropped?: File): void =>
    attempt(async () => {
      const set = 'kind' in what ? await read(what.id) : what;
      const isOwn = 'kind' in what && what.kind === 'own';
      const first = 'revision' in set ? draftOf(set, isOwn ? set.revision : undefined) : set;
      unsaved.value = first === draft ? draft : undefined;
      setSaved(undefined);
      return void setEditor(<SetEditor first={first} dropped={dropped} signed={signed} onClose={close} />);
    });

  const begin = (what: Draft | ListedSet, dropped?: File): void =>
    draft?.id === what.id ? open(draft) : askFirst(draft && setsText.discarding, () => open(what, dropped));

  const download = ({ id, title }: ListedSet): void =>
    attempt(() =>
      downloadCsv(title, (call) => request('GET /api/host/sets/:id/csv', { ...signed, ...call, params: { id } })),
    );

  const remove = ({ id, title }: ListedSet): void =>
    askFirst(setsText.deleting(title), () => post(ask('POST /api/host/sets/delete', { ...signed, body: { id } })));

  const cardOf = (set: ListedSet): VNode => (
    <SetCard
      key={set.id}
      set={set}
      saved={saved?.id === set.id ? saved : undefined}
      onPlay={() => onPlay(set.id)}
      onPractice={(on) => post(ask('POST /api/host/practice', { ...signed, body: { id: set.id, on } }))}
    >
      {set.kind !== 'generated' && (
        <>
          <Button onClick={() => begin(set)}>{set.kind === 'own' ? setsText.edit : setsText.copy}</Button>
          <Button onClick={() => download(set)}>{setsText.csv}</Button>
        </>
      )}
      {set.kind === 'own' && <Button onClick={() => remove(set)}>{hostText.delete}</Button>}
    </SetCard>
  );

  const generated = all.filter(({ kind }) => kind === 'generated');
  const written = all.filter(({ kind }) => kind !== 'generated');
  const practised = generated.filter(({ isPractice }) => isPractice).map(titleOfSet);
  return (
    <>
      <section
        class="paper across set-list"
        aria-label={setsText.title}
        {...takingFiles((file) => begin(newDraft(), file))}
      >
        <header>
          <h2>{setsText.title}</h2>
          <Button onClick={() => begin(newDraft())}>{setsText.add}</Button>
        </header>
        <p class="hint">{written.length === 0 ? setsText.intro : classId ? setsText.inClass : setsText.inOpenRoom}</p>
        {draft && !editor && (
          <div class="set-draft actions">
            <p>{setsText.unsaved}</p>
            <Button onClick={() => open(draft)}>{setsText.resume}</Button>
            <Button onClick={() => askFirst(setsText.discarding, () => (unsaved.value = undefined))}>
              {setsText.discarding.yes}
            </Button>
          </div>
        )}
        {outcome}
        {written.length > 0 && <div class="set-cards">{written.map(cardOf)}</div>}
        <details open={written.length === 0}>
          <summary>
            {setsText.generated}
            {practised.length > 0 && <span class="hint">{` · ${setsText.practice}: ${practised.join(', ')}`}</span>}
          </summary>
          <div class="set-cards">{generated.map(cardOf)}</div>
        </details>
      </section>
      {editor}
    </>
  );
}
