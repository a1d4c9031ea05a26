// Writing a set: paste, open or type, mend, and save.

import { oneAtATime } from '../../core/queue.ts';
import './set-editor.css';
import type { VNode } from 'preact';
import { useEffect, useId, useMemo, useRef, useState } from 'preact/hooks';
import { InputError, messageOf } from '../../core/problems.ts';
import type { QuestionSet } from '../../core/questions.ts';
import { MAX_SET_TITLE } from '../../protocol/constants.ts';
import type { FetchOptions } from '../../protocol/fetch-route.ts';
import { editorText, setsText } from '../../text/en/questions.ts';
import { formats } from '../../text/en.ts';
import { ask, isInReach, serverChanges, upToDate } from '../data/server.ts';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { FileButton } from '../ui/forms.tsx';
import { TextField } from '../ui/name-box.tsx';
import { type Draft, newDraft, newSetId, unsaved } from './set-draft.ts';
import { type Reading, read } from './set-reading.ts';
import { review, rowOf, settled, withFresh } from './set-rows.ts';
import { RowTable } from './set-table.tsx';
import { justSaved, takingFiles } from './sets.ts';

/** With no revision that it is `from`, it is a copy. */
export const draftOf = ({ id, title, questions }: QuestionSet, from?: string): Draft => ({
  ...newDraft(),
  ...(from && { id, from }),
  title,
  rows: questions.map((question, at) => rowOf(question, at + 1)),
});

const asTitle = (text = ''): string => [...text.replace(/\s+/g, ' ')].slice(0, MAX_SET_TITLE).join('');

/** What a spreadsheet should look like. */
const Sample = (): VNode => (
  <div class="set-sample" aria-hidden="true">
    {[editorText.question, editorText.right, editorText.wrong, editorText.wrong, ...editorText.example.split(', ')].map(
      (text, at) => (
        <span key={at}>{text}</span>
      ),
    )}
  </div>
);

interface EditorProps {
  first: Draft;
  /** It is read at once. */
  dropped?: File;
  signed: FetchOptions;
  /** With the id of the set, if it was saved. */
  onClose(saved?: string): void;
}

export function SetEditor({ first, dropped, signed, onClose }: EditorProps): VNode {
  const pasteId = useId();
  const [draft, setDraft] = useState(first);
  const latest = useRef(draft);
  const file = useRef<File>(undefined);
  const turns = useRef(0);
  const [inTurn] = useState(oneAtATime);
  const isOpen = useRef(true);
  const askAgain = useRef<() => void>(undefined);
  /** What the server is reading, or gave no answer to. */
  const awaited = useRef<string | File>(undefined);
  const [isReading, setReading] = useState(false);
  const [unread, setUnread] = useState<string>();
  const [beforeLoss, setBeforeLoss] = useState<Draft>();
  const [failure, setFailure] = useState<unknown>();
  const [isSaving, setSaving] = useState(false);
  const { questions, causes, refusal } = useMemo(() => review(draft.rows), [draft.rows]);
  const [untitled] = useState(() => `${setsText.title} · ${formats.time(Date.now())}`);
  const title = draft.title.trim() || untitled;

  function change(next: Draft): void {
    latest.current = next;
    setDraft(next);
    setBeforeLoss(undefined);
    unsaved.value = next.rows.length > 0 || next.text ? next : undefined;
  }

  function take(base: Draft, { rows, refusal: cause }: Reading): void {
    setUnread(cause);
    change(withFresh(base, rows));
  }

  /** One at a time, so that no answer overtakes another. What is outdated by its turn is not sent. */
  function readInTurn(source: string | File, use: (reading: Reading, isLast: boolean) => void): void {
    const turn = ++turns.current;
    askAgain.current = undefined;
    awaited.current = source;
    setReading(true);
    void inTurn(async () => {
      if (turn !== turns.current && source !== latest.current.text) return;
      const reading = await read(source, latest.current.separator);
      const isLast = turn === turns.current;
      if (isOpen.current) use(reading, isLast);
      if (!isLast) return;
      if (reading.isUnanswered) askAgain.current = () => readInTurn(source, use);
      else awaited.current = undefined;
      setReading(false);
    });
  }

  function type(base: Draft, text: string): void {
    change({ ...base, text, file: undefined });
    readInTurn(text, (reading) => take(latest.current, reading));
  }

  /** It takes the place of another file, unless a row of that has been mended. */
  const open = (opened: File): void =>
    readInTurn(opened, (reading, isLast) => {
      if (!isLast) return;
      const now = latest.current;
      if (reading.refusal && opened !== file.current) return setUnread(`${opened.name}: ${reading.refusal}`);
      file.current = opened;
      const titleOf = (name = ''): string => asTitle(name.replace(/\.\w+$/, '').replaceAll('_', ' '));
      const named = now.title === titleOf(now.file) ? titleOf(opened.name) : now.title;
      take({ ...(now.file ? now : settled(now)), file: opened.name, title: named }, reading);
    });

  function separate(separator: string): void {
    const next = { ...latest.current, separator };
    const opened = awaited.current instanceof File ? awaited.current : next.file && file.current;
    if (opened || next.file) change(next);
    else type(next, next.text);
    if (opened) open(opened);
  }

  async function save(asNew = false): Promise<void> {
    if (isSaving) return;
    const sent = asNew ? { ...draft, id: newSetId(), from: undefined } : draft;
    change(sent);
    setSaving(true);
    setFailure(undefined);
    try {
      await ask('POST /api/host/sets', { ...signed, body: { id: sent.id, from: sent.from, title, questions } });
      if (unsaved.value === sent) unsaved.value = undefined;
      serverChanges.value++;
      justSaved.value = sent.id;
      onClose(sent.id);
    } catch (error) {
      setFailure(error);
      setSaving(false);
    }
  }

  useEffect(() => {
    if (dropped) open(dropped);
    // The editor may have been closed before its last key was read.
    else if (first.text && !first.file) type(first, first.text);
    return () => {
      isOpen.current = false;
    };
  }, []);
  useEffect(() => void (isInReach.value && askAgain.current?.()), [isInReach.value, serverChanges.value]);

  const isOutdated = failure instanceof InputError && failure.problem.code === 'set-changed';
  const hasPairs = questions.some(({ wrong }) => wrong.length === 0);
  return (
    <Modal title={setsText.title} class="set-editor" onClose={onClose}>
      <div inert={isSaving} {...takingFiles(open)}>
        <div class="set-intake">
          <div class="name-box">
            <label for={pasteId}>{editorText.paste}</label>
            <textarea
              id={pasteId}
              dir="auto"
              rows={3}
              wrap="off"
              value={draft.text}
              placeholder={editorText.example}
              spellcheck={false}
              autocomplete="off"
              data-first={first.rows.length > 0 ? undefined : ''}
              onInput={(event) => type(draft.file ? settled(draft) : draft, event.currentTarget.value)}
            />
          </div>
          <div class="menus">
            <FileButton onFile={open}>{editorText.open}</FileButton>
            <div class="name-box separator">
              <TextField
                label={editorText.separator}
                placeholder={editorText.automatic}
                autocapitalize="off"
                maxLength={20}
                value={draft.separator}
                onText={separate}
              />
            </div>
            {draft.file ? (
              <p class="set-file">
                <bdi class="shortened">{draft.file}</bdi>
                <IconButton icon="close" label={editorText.dropFile} onClick={() => type(draft, draft.text)} />
              </p>
            ) : (
              <p class="hint">{editorText.files}</p>
            )}
          </div>
          <p class="problem" role="alert">
            {unread}
          </p>
        </div>
        <div class="name-box">
          <TextField
            label={editorText.title}
            autocapitalize="sentences"
            maxLength={MAX_SET_TITLE}
            placeholder={title}
            value={draft.title}
            onText={(text) => change({ ...draft, title: text })}
          />
        </div>
        <p class="hint">{draft.rows.length > 0 && `${editorText.ticks} ${hasPairs ? editorText.pairs : ''}`}</p>
        {/* Mending a row empties the box, which must not happen to text that has no rows yet. */}
        <div class="set-table" inert={isReading} aria-busy={isReading}>
          <RowTable
            rows={draft.rows}
            causes={causes}
            onChange={(rows, isLoss) => {
              change({ ...settled(draft), rows });
              if (isLoss) setBeforeLoss(draft);
            }}
          />
        </div>
        {draft.rows.length === 0 && <Sample />}
      </div>
      <footer>
        <p role="status">
          {draft.rows.length > 0 && <span>{setsText.size(questions.length)} </span>}
          {causes.size > 0 && <span class="problem">{editorText.leftOut(causes.size)} </span>}
          <span class="problem">{refusal ?? (failure !== undefined && upToDate(messageOf(failure)))}</span>
        </p>
        {beforeLoss && <Button onClick={() => change(beforeLoss)}>{editorText.undo}</Button>}
        <Button
          class="primary"
          disabled={isReading || questions.length === 0 || refusal !== undefined}
          onClick={() => save(isOutdated)}
        >
          {isOutdated ? editorText.saveNew : editorText.save}
        </Button>
      </footer>
    </Modal>
  );
}
