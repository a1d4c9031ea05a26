// Whose a file is, from the ways that course sites name their downloads.

import * as v from 'valibot';
import { decodeText } from '../../formats/text.ts';
import { type Item, isFolder, read, whyUnreadable } from './items.ts';

export interface Label {
  student: string;
  /** Tells apart two students of one name. Files with the same name and id are one hand-in. */
  id: string;
  /** What the student called it. It is empty for a folder that the site made. */
  file: string;
  /** Sorts a student's uploads of one file. */
  upload?: number;
  /** Sorts whole attempts, of which only the last counts. */
  attempt?: number;
}

/** `NAME_1234_assignsubmission_file/mine.py`, or with the file's name in place of the folder. */
const MOODLE = /^(.+?)_(\d+)_assignsubmission_[a-z]+_?(.*)$/s;
/** `TASK_USER_attempt_2026-01-31-23-59-00_mine.py`, and a receipt that ends in `.txt` after the time. */
const BLACKBOARD = /^.*?_([^_]+)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|(\.txt))?$/s;
/** `1234-5678 - NAME - Jan 31, 2026 1159 PM - mine.py` */
const BRIGHTSPACE = /^(\d+)-\d+ - (.+?) ?- ([^-]*\d{4}[^-]*?)(?: - (.+))?$/s;
/** `NAME_LATE_1234_5678_mine-1.py`, or `NAME_1234_text.html` for what was typed into the site. */
const CANVAS = /^(.+?)(?:_LATE|_late)?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
const CANVAS_ANONYMOUS = /^(?:LATE_)?(anon_([A-Za-z\d]{5}))_(\d+)_(.+)$/s;
const GRADESCOPE = /^submission_(\d+)$/;
export const GRADESCOPE_LIST = 'submission_metadata.yml';
/** Google's `mine - NAME.py`, or `NAME - mine.py`. */
const DASHED = /^(.+) - (.+)$/s;

/** The program's name in a hand-in that has several, the likeliest first. */
export const USUAL_NAMES = ['mine', 'main', 'bot'];

export const extensionOf = (name: string): string => /(?<=.)\.[a-z][a-z\d+]{0,6}$/is.exec(name)?.[0] ?? '';
export const stemOf = (name: string): string => name.slice(0, name.length - extensionOf(name).length);

/** Undefined unless the name has a form that only a site gives. */
export function siteLabel(name: string): Label | undefined {
  const moodle = MOODLE.exec(name);
  if (moodle) return { student: moodle[1] ?? '', id: moodle[2] ?? '', file: moodle[3] ?? '' };

  const [, user, time = '', sent, receipt] = BLACKBOARD.exec(name) ?? [];
  if (user) return { student: user, id: user, file: sent ?? receipt ?? '', attempt: Number(time.replaceAll('-', '')) };

  const [, number, person = '', date = '', dropped = ''] = BRIGHTSPACE.exec(name) ?? [];
  const upload = Date.parse(date.replace(/(\d\d) ([AP]M)$/, ':$1 $2')) || 0;
  if (number) return { student: person, id: number, file: dropped, upload };

  const [, student, id = '', fileId, file, typed = ''] = CANVAS_ANONYMOUS.exec(name) ?? CANVAS.exec(name) ?? [];
  // Canvas numbers a name that the student has used before, which would break an import of it.
  if (student) return { student, id, file: file?.replace(/-\d{1,2}(?=\.\w+$)/, '') ?? typed, upload: Number(fileId) };

  const submission = GRADESCOPE.exec(name)?.[1];
  return submission ? { student: name, id: submission, file: '' } : undefined;
}

const Submissions = v.record(v.string(), v.object({ ':submitters': v.array(v.object({ ':name': v.string() })) }));

async function gradescopeNames(items: readonly Item[]): Promise<Map<string, string>> {
  const list = items.find(({ name }) => name === GRADESCOPE_LIST);
  if (!list || isFolder(list)) return new Map();
  try {
    const { parse } = await import('yaml');
    const options = { schema: 'failsafe', logLevel: 'error', maxAliasCount: -1, prettyErrors: false } as const;
    const submissions = v.parse(Submissions, parse(decodeText(await read(list)), options));
    return new Map(
      Object.entries(submissions).map(([folder, { ':submitters': team }]) => [
        folder,
        team.map((one) => one[':name']).join(' & '),
      ]),
    );
  } catch (error) {
    throw new Error(
      `The names in ${list.path} cannot be read. Export it again, or remove it to go by numbers. ${whyUnreadable(error)}`,
    );
  }
}

/** A receipt begins `Name: Ada Lovelace (user)`, in the course's language. */
async function blackboardNames(items: readonly Item[]): Promise<Map<string, string>> {
  const names = new Map<string, string>();
  for (const item of items) {
    const [, user, , , isReceipt] = BLACKBOARD.exec(item.name) ?? [];
    if (!user || !isReceipt || isFolder(item)) continue;
    const name = /^[^:\n]+: *(.+) \(.+\) *[\r\n]/.exec(
      await read(item)
        .then(decodeText)
        .catch(() => ''),
    )?.[1];
    if (name) names.set(user, name);
  }
  return names;
}

/** Labels the items of one folder, where some say who the others are from. */
export async function labelsFor(items: readonly Item[]): Promise<(item: Item) => Label | undefined> {
  const names = new Map([...(await gradescopeNames(items)), ...(await blackboardNames(items))]);
  const sidesOf = (item: Item): string[] => (isFolder(item) ? [] : (DASHED.exec(stemOf(item.name))?.slice(1) ?? []));
  const dashed = items.map(sidesOf).filter(({ length }) => length > 0);
  const variety = (side: number): number => new Set(dashed.map((sides) => sides[side])).size;
  const isUsual = (side = ''): boolean => USUAL_NAMES.includes(side.toLowerCase());
  // Students differ more than the names of their files do.
  const isNameFirst =
    !dashed.some(([first]) => isUsual(first)) && (dashed.some(([, last]) => isUsual(last)) || variety(0) > variety(1));

  return (item) => {
    const label = siteLabel(item.name);
    if (label) return { ...label, student: names.get(label.student) || label.student };
    const [first, last] = sidesOf(item);
    if (!first || !last) return undefined;
    const [student, file] = isUsual(last) || (isNameFirst && !isUsual(first)) ? [first, last] : [last, first];
    return { student, id: '', file: file + extensionOf(item.name) };
  };
}
