// A draft's rows, a page at a time. The preview is also where they are mended.

import type { JSX, VNode } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { range } from '../../core/numbers.ts';
import { MOST_CHOICES } from '../../core/questions.ts';
import { editorText } from '../../text/en/questions.ts';
import { Button, IconButton } from '../ui/buttons.tsx';
import { TextField } from '../ui/name-box.tsx';
import { Menu } from './menu.tsx';
import type { Row } from './set-draft.ts';
import { MOST_ANSWERS } from './set-rows.ts';

const PAGE = 25;

type BoxProps = JSX.IntrinsicElements['textarea'] & { value: string; onText(text: string): void };

/** It grows with its text. */
const Box = ({ value, onText, ...more }: BoxProps): VNode => (
  <div class="growing" data-text={value || more.placeholder}>
    <textarea rows={1} dir="auto" value={value} onInput={(event) => onText(event.currentTarget.value)} {...more} />
  </div>
);

type Answer = Row['answers'][number];

/** An empty box stands for one more answer, unless the row has just the choices that a game shows. */
function withSpare(answers: Answer[]): Answer[] {
  const hasRight = answers.some(({ isRight }) => isRight);
  const isFull = answers.length >= MOST_ANSWERS || (hasRight && answers.length === MOST_CHOICES);
  return isFull || answers.at(-1)?.text === '' ? answers : [...answers, { text: '', isRight: !hasRight }];
}

interface RowProps {
  row: Row;
  cause?: string;
  onChange(row?: Row): void;
}

function RowFields({ row, cause, onChange }: RowProps): VNode {
  const causeId = useId();
  const { number, question, answers } = row;
  const slots = withSpare(answers);
  const change = (changed: Partial<Row>): void => onChange({ ...row, ...changed, cause: undefined });
  const put = (at: number, answer: Answer): void =>
    change({ answers: at < answers.length ? answers.with(at, answer) : [...answers, answer] });
  return (
    <li class={cause ? 'unusable' : ''}>
      <fieldset aria-label={editorText.row(number)}>
        <span class="row-number" aria-hidden="true">
          {number}
        </span>
        <Box
          aria-label={editorText.question}
          aria-invalid={cause !== undefined}
          aria-describedby={causeId}
          placeholder={editorText.question}
          value={question}
          onText={(text) => change({ question: text })}
        />
        <div class="row-answers">
          {slots.map(({ text, isRight }, at) => (
            <div key={at} class={text ? '' : 'spare'}>
              <label>
                <input
                  type="checkbox"
                  aria-label={editorText.isRight(at + 1)}
                  checked={isRight}
                  // So that Tab goes from text to text as a row is typed, as in a spreadsheet.
                  tabIndex={text ? 0 : -1}
                  onChange={() => put(at, { text, isRight: !isRight })}
                />
              </label>
              <Box
                aria-label={editorText.answer(at + 1)}
                placeholder={isRight ? editorText.right : editorText.wrong}
                value={text}
                onText={(next) => put(at, { text: next, isRight })}
              />
            </div>
          ))}
        </div>
        <IconButton icon="close" label={editorText.deleteRow(number)} onClick={() => onChange()} />
        <p id={causeId} class="problem">
          {cause && `${editorText.row(number)}: ${cause}`}
        </p>
      </fieldset>
    </li>
  );
}

interface Props {
  rows: Row[];
  causes: Map<number, string>;
  /** `isLoss` if a row is gone. */
  onChange(rows: Row[], isLoss?: boolean): void;
}

export function RowTable({ rows, causes, onChange }: Props): VNode {
  const list = useRef<HTMLOListElement>(null);
  const [wantedPage, setPage] = useState(0);
  // The rows are picked once, so that one does not vanish as it is mended.
  const [filter, setFilter] = useState<{ numbers: Set<number>; sought?: string }>();
  /** A place on the page, for the focus. */
  const [focus, setFocus] = useState<{ at: number }>();
  useLayoutEffect(() => {
    const items = [...(list.current?.children ?? [])];
    if (focus) (items[focus.at] ?? items.at(-1))?.querySelector('textarea')?.focus();
  }, [focus]);

  const picked = filter ? rows.filter(({ number }) => filter.numbers.has(number)) : rows;
  const pages = Math.ceil(picked.length / PAGE);
  const page = Math.max(0, Math.min(wantedPage, pages - 1));
  const isMending = filter !== undefined && !filter.sought;

  function pick(numbers?: Iterable<number>, sought?: string): void {
    setFilter(numbers && { numbers: new Set(numbers), sought });
    setPage(0);
  }

  function find(sought: string): void {
    const has = (text: string): boolean => text.toLowerCase().includes(sought.toLowerCase());
    const found = rows.filter(({ question, answers }) => has(question) || answers.some(({ text }) => has(text)));
    pick(sought ? found.map(({ number }) => number) : undefined, sought);
  }

  function add(): void {
    const answers = range(MOST_CHOICES).map((at) => ({ text: '', isRight: at === 0 }));
    onChange([...rows, { number: (rows.at(-1)?.number ?? 0) + 1, question: '', answers }]);
    setFilter(undefined);
    setPage(Infinity);
    setFocus({ at: PAGE });
  }

  return (
    <>
      <div class="menus">
        {(rows.length > PAGE || filter?.sought) && (
          <div class="name-box">
            <TextField label={editorText.find} autocapitalize="off" value={filter?.sought ?? ''} onText={find} />
          </div>
        )}
        {pages > 1 && (
          <Menu
            label={editorText.page}
            value={page}
            options={range(pages).map((at) => [at, `${at + 1} / ${pages}`])}
            onChange={setPage}
          />
        )}
        {(causes.size > 0 || isMending) && rows.length > MOST_CHOICES && (
          <Button class="switch" pressed={isMending} onClick={() => pick(isMending ? undefined : causes.keys())}>
            {editorText.toMend(causes.size)}
          </Button>
        )}
      </div>
      <ol ref={list} class="set-rows" aria-label={editorText.preview} translate={false}>
        {picked.slice(page * PAGE, (page + 1) * PAGE).map((row, at) => (
          <RowFields
            key={row.number}
            row={row}
            cause={causes.get(row.number)}
            onChange={(next) => {
              onChange(
                rows.flatMap((each) => (each === row ? (next ?? []) : each)),
                !next,
              );
              if (!next && matchMedia('(pointer: fine)').matches) setFocus({ at });
            }}
          />
        ))}
      </ol>
      <div class="actions">
        <Button onClick={add}>{editorText.type}</Button>
        {page + 1 < pages && (
          <Button
            onClick={() => {
              setPage(page + 1);
              setFocus({ at: 0 });
            }}
          >
            {editorText.nextPage}
          </Button>
        )}
      </div>
    </>
  );
}
