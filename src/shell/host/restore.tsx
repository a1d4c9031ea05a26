// Restoring a backup, bringing in a folder, and putting back what either replaced.

import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { InputError } from '../../core/problems.ts';
import { MAX_BACKUP_BYTES } from '../../protocol/constants.ts';
import { findDataFolders } from '../../protocol/data-folder.ts';
import type { KeptChange, Restored, Selection } from '../../protocol/restore.ts';
import { hostText } from '../../text/en/host.ts';
import { restoreText } from '../../text/en/restore.ts';
import { language } from '../../text/en.ts';
import { ask, serverChanges, useAnswer } from '../data/server.ts';
import { wordsFor } from '../data/server-words.ts';
import { Button } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { useOutcome } from '../ui/forms.tsx';
import { askFirst } from '../ui/router.ts';
import { countsOf, nameOf, ROOMS_NAMED, RoomChooser, someOf } from './restore-rooms.tsx';
import './restore.css';

function refusal(code: string, ...values: number[]): InputError {
  const problem = { code, values, text: '' };
  return new InputError({ ...problem, text: wordsFor(problem) });
}

/** Of a folder, only the files of its rooms. */
function formOf(chosen: File[], isFolder: boolean): FormData {
  const pathOf = (file: File): string => (isFolder ? file.webkitRelativePath : file.name);
  const rooms = findDataFolders(chosen.map(pathOf)).flat();
  const wanted = new Set(rooms.flatMap(({ files }) => [...files.values()]));
  const files = isFolder ? chosen.filter((file) => wanted.has(pathOf(file))) : chosen;
  if (files.length === 0) throw refusal('not-a-backup');
  if (files.reduce((sum, { size }) => sum + size, 0) > MAX_BACKUP_BYTES)
    throw refusal('too-large-mb', MAX_BACKUP_BYTES / 2 ** 20);
  const form = new FormData();
  for (const file of files) form.append('file', file, pathOf(file));
  return form;
}

function Chooser({ isFolder, onFiles }: { isFolder: boolean; onFiles(files: File[], isFolder: boolean): void }): VNode {
  function onChange({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const files = [...(input.files ?? [])];
    // Cleared, so that choosing the same again is noticed.
    input.value = '';
    if (files.length > 0 || isFolder) onFiles(files, isFolder);
  }
  return (
    <div>
      <label class="button file-button">
        {isFolder ? restoreText.chooseFolder : restoreText.chooseZip}
        <input type="file" {...(isFolder ? { webkitdirectory: true } : { accept: '.zip' })} onChange={onChange} />
      </label>
      <p class="hint">{isFolder ? restoreText.folderHint : restoreText.zipHint}</p>
    </div>
  );
}

/** With the year, which a backup may need, and the seconds, which tell two copies apart. */
const whenOf = (at: number): string =>
  new Date(at).toLocaleString(language.tag, { dateStyle: 'medium', timeStyle: 'medium' });

function Kept({ onCompare, onDelete }: Record<'onCompare' | 'onDelete', (at: number) => void>): VNode | false {
  const { answer: copies = [] } = useAnswer('GET /api/host/kept');
  return (
    copies.length > 0 && (
      <section class="restore-kept">
        <h3>{restoreText.kept}</h3>
        <p class="hint">{restoreText.keptHint}</p>
        <ul>
          {copies.map(({ at, rooms }) => (
            <li key={at}>
              <p>
                {restoreText.asItWas(whenOf(at))}
                {rooms.slice(0, ROOMS_NAMED).map((room, index) => (
                  <span key={index} class="hint">
                    <bdi>{nameOf(room)}</bdi> · {room.holds ? countsOf(room.holds).join(' · ') : restoreText.unreadable}
                  </span>
                ))}
                {rooms.length > ROOMS_NAMED && <span class="hint">{someOf(rooms.slice(ROOMS_NAMED).map(nameOf))}</span>}
              </p>
              <div class="actions minor">
                <Button onClick={() => onCompare(at)}>{restoreText.putBack}</Button>
                <Button onClick={() => askFirst(restoreText.deleting(whenOf(at)), () => onDelete(at))}>
                  {hostText.delete}
                </Button>
              </div>
            </li>
          ))}
        </ul>
      </section>
    )
  );
}

/** A backup or a kept copy that has been compared with the present. */
interface Offer {
  heading: string;
  found: Restored;
  action: string;
  take(selection: Selection): Promise<unknown>;
  /** What to say afterwards of the rooms that it replaced. */
  told(rooms: string): string;
}

// A large backup takes longer than a page's usual patience, so these requests have no signal.
async function offerOfFiles(files: File[], isFolder: boolean): Promise<Offer> {
  const body = formOf(files, isFolder);
  const found = await ask('POST /api/host/restore', { body, signal: null });
  const sent = body.getAll('file') as File[];
  const madeAt = found.madeAt ?? Math.max(...sent.map(({ lastModified }) => lastModified));
  return {
    heading: restoreText.source(sent[0]?.name.split('/')[0] ?? '', whenOf(madeAt)),
    found,
    action: restoreText.confirm,
    take: (selection) => ask('POST /api/host/restore', { body, query: { confirm: 'yes', ...selection }, signal: null }),
    told: restoreText.restored,
  };
}

const askOfKept = (body: KeptChange): Promise<Restored> => ask('POST /api/host/kept', { body, signal: null });

const offerOfKept = async (at: number): Promise<Offer> => ({
  heading: restoreText.asItWas(whenOf(at)),
  found: await askOfKept({ type: 'compare', at }),
  action: restoreText.putBack,
  take: (selection) => askOfKept({ type: 'put-back', at, ...selection }),
  told: (rooms) => restoreText.isBack(rooms, whenOf(at)),
});

function RestoreDialog({ onClose }: { onClose(): void }): VNode {
  const [offer, setOffer] = useState<Offer>();
  const [doing, setDoing] = useState('');
  const [isDone, setIsDone] = useState(false);
  const [outcome, attempt] = useOutcome();
  const stage = useRef<HTMLDivElement>(null);
  // What had the focus has gone with the last stage.
  useEffect(() => {
    const first = doing || offer ? stage.current : stage.current?.querySelector<HTMLElement>('input, [data-first]');
    first?.focus();
  }, [doing, offer]);

  function work(what: string, task: () => Promise<string | undefined>): void {
    attempt(async () => what);
    setDoing(what);
    attempt(() =>
      task().finally(() => {
        setDoing('');
        serverChanges.value++;
      }),
    );
  }

  const show = (find: () => Promise<Offer>): void =>
    work(restoreText.checking, async () => void setOffer(await find()));
  const check = (files: File[], isFolder: boolean): void => show(() => offerOfFiles(files, isFolder));

  const take = (taken: Offer, selection: Selection, names: string[]): void =>
    work(restoreText.restoring, async () => {
      await taken.take(selection);
      setOffer(undefined);
      setIsDone(true);
      return [names.length > 0 && taken.told(someOf(names)), selection.sets && restoreText.setsAdded]
        .filter(Boolean)
        .join(' ');
    });

  const kept = (
    <Kept
      onCompare={(at) => show(() => offerOfKept(at))}
      onDelete={(at) =>
        work(restoreText.working, () => askOfKept({ type: 'delete', at }).then(() => restoreText.deleted))
      }
    />
  );

  return (
    <Modal title={hostText.restore} class={isDone && !offer ? 'restore done' : 'restore'} onClose={onClose}>
      {outcome}
      <div ref={stage} class="restore-stage" tabIndex={-1}>
        {doing && <div class="spinner" />}
        {offer && (
          // Only hidden, so that a refusal leaves the ticks as they were.
          <div class="restore-stage" hidden={Boolean(doing)}>
            <RoomChooser
              {...offer}
              onConfirm={(selection, names) => take(offer, selection, names)}
              onCancel={() => setOffer(undefined)}
            />
          </div>
        )}
        {!doing && !offer && isDone && (
          <>
            {kept}
            <div class="actions">
              <Button primary onClick={onClose}>
                {restoreText.done}
              </Button>
            </div>
          </>
        )}
        {!doing && !offer && !isDone && (
          <>
            <p>{restoreText.intro}</p>
            <div class="restore-sources">
              <Chooser isFolder={false} onFiles={check} />
              <Chooser isFolder onFiles={check} />
            </div>
            {kept}
          </>
        )}
      </div>
    </Modal>
  );
}

/** The button may be shown in several places, and may go while its dialog stays. */
export function useRestore(): { button: VNode; dialog?: VNode } {
  const [isOpen, setOpen] = useState(false);
  return {
    button: <Button onClick={() => setOpen(true)}>{hostText.restore}</Button>,
    dialog: isOpen ? <RestoreDialog onClose={() => setOpen(false)} /> : undefined,
  };
}
