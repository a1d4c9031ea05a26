// Sorts a folder into one entry for each student. Whatever is in no entry is listed.

import { caselessKey, cleanName } from '../../core/names.ts';
import { messageOf } from '../../core/problems.ts';
import { CLUTTER_IS, isClutter, kindOf, type PassOver, type Program, programIn, readsInput } from './hand-in.ts';
import { type Item, isFolder, isZip, itemAt, itemsIn, whyUnreadable } from './items.ts';
import type { Failed } from './result.ts';
import { extensionOf, GRADESCOPE_LIST, type Label, labelsFor, siteLabel, stemOf, USUAL_NAMES } from './sites.ts';

export interface Entry {
  name: string;
  program: Program;
}

export interface Entries {
  entries: (Entry | Failed)[];
  /** Paths, by the reason. */
  passedOver: Map<string, string[]>;
  notes: string[];
}

type Part = Label & { item: Item };

interface HandIn {
  name: string;
  id: string;
  parts: Part[];
}

const MAX_WRAPPERS = 5;
const MAX_OWN_BOTS = 2;
/** Surely meant as a bot, so its student gets a row that says why it cannot play. */
const UNPLAYABLE = /\.(ipynb|c|cc|cpp|cs|go|rs|rb|ts|kt|swift|jar|class|rar|7z|tar|gz|tgz|(py|js|java)\.\w+)$/i;

/** What a browser or a file manager calls several files of one name. */
const COPY = new RegExp(`^(${[...USUAL_NAMES, 'hunt'].join('|')})([ _-]*(\\(\\d+\\)|\\d+|copy))*$`, 'i');

const isContainer = (item: Item): boolean => isFolder(item) || isZip(item);
const plainName = (item: Item): string =>
  isFolder(item) ? item.name : stemOf(item.name).replace(/\.(py|js|java|tar)$/i, '');
const likenessOf = (item: Item): string => `${item.name.normalize()}/${isFolder(item) ? '' : item.size}`;
/** What cannot be read counts, so that its row says so. */
const mayPlay = async (item: Item): Promise<boolean> =>
  isFolder(item) || isZip(item) || Boolean(await kindOf(item).catch(() => true));

/** Whether it holds the class's hand-ins, rather than one student's files. */
async function isWrapper(inner: readonly Item[], isAlone: boolean): Promise<boolean> {
  const students = new Set(inner.flatMap(({ name }) => siteLabel(name)?.id ?? []));
  if (!isAlone) return students.size > 1;
  const hasUsualName = inner.some((item) => !isFolder(item) && USUAL_NAMES.includes(stemOf(item.name).toLowerCase()));
  if (students.size > 0 || !hasUsualName) return inner.length > 0;
  // Somebody in a class may have forgotten to rename theirs.
  let bots = 0;
  for (const item of inner) if (isContainer(item) || (await readsInput(item))) bots++;
  return bots > MAX_OWN_BOTS;
}

async function partsIn(all: readonly Item[], passOver: PassOver, depth = 0): Promise<(Part | Item)[]> {
  for (const item of all.filter(isClutter)) passOver(item, CLUTTER_IS);
  const items = all.filter((item) => !isClutter(item));
  const labelOf = await labelsFor(items);
  const here = new Set(items.map(likenessOf));
  const folders = new Set(items.filter(isFolder).map(({ name }) => name.normalize()));
  const isUnpacked = (item: Item): boolean => isZip(item) && folders.has(stemOf(item.name).normalize());
  const players = new Set<Item>();
  for (const item of items) if (!isUnpacked(item) && (await mayPlay(item))) players.add(item);

  const parts: (Part | Item)[] = [];
  for (const item of items) {
    const label = labelOf(item);
    const mayWrap = isContainer(item) && !siteLabel(item.name) && depth < MAX_WRAPPERS;
    const inner = mayWrap ? await itemsIn(item).catch(() => []) : [];
    const shown = inner.filter((one) => !isClutter(one));
    if (isUnpacked(item) || (isZip(item) && shown.length > 1 && shown.every((one) => here.has(likenessOf(one)))))
      passOver(item, 'already unzipped');
    else if (await isWrapper(shown, players.size === 1)) parts.push(...(await partsIn(inner, passOver, depth + 1)));
    else if (label && (label.id || players.has(item) || UNPLAYABLE.test(item.name))) parts.push({ ...label, item });
    else if (players.has(item) || UNPLAYABLE.test(item.name)) parts.push(item);
    else passOver(item, item.name === GRADESCOPE_LIST ? 'read for its names' : 'not a program');
  }
  return parts;
}

/** Alone, a file takes a name that cannot hide a module of its language, as the student `re.py` would. */
function plainPart(item: Item): Part {
  const isRenamed = !isFolder(item) && /\.(py|[cm]?js|java)$/i.test(item.name);
  const file = isRenamed ? `mine${extensionOf(item.name).toLowerCase()}` : item.name;
  return { student: plainName(item), id: '', file: isFolder(item) ? '' : file, item };
}

function handInsOf(found: readonly (Part | Item)[]): HandIn[] {
  const handIns = new Map<unknown, HandIn>();
  for (const one of found) {
    const part = 'item' in one ? one : plainPart(one);
    const name = cleanName(part.student) || '(no name)';
    const key = part === one ? `${part.id}/${name}` : one;
    const handIn = handIns.get(key) ?? { name, id: part.id, parts: [] };
    handIn.parts.push(part);
    handIns.set(key, handIn);
  }
  return [...handIns.values()];
}

/** The latest attempt's files, under the names that the student gave them. */
function latestOf({ parts }: HandIn, passOver: PassOver): Item[] {
  const attempt = Math.max(...parts.map((part) => part.attempt ?? 0));
  const kept = new Map<string, Item>();
  for (const part of parts.toSorted((a, b) => (b.upload || 0) - (a.upload || 0))) {
    // A student's folders from one site are merged, unless they are dated.
    const key = part.file || (part.upload ? '' : part.item.path);
    if ((part.attempt ?? 0) < attempt || kept.has(key)) passOver(part.item, 'handed in again later');
    else if (part.file === '.txt') passOver(part.item, 'read for its names');
    else
      kept.set(key, {
        ...part.item,
        name: isFolder(part.item) ? '' : part.file || part.item.name,
        upload: part.upload,
      });
  }
  return [...kept.values()];
}

const pathOf = ({ parts }: HandIn): string => cleanName(parts[0]?.item.path ?? '');

/** A date in another language may not be read, and then the choice between two uploads of one file is blind. */
function doubtAbout({ parts }: HandIn): string | undefined {
  const files = parts.filter(({ upload }) => upload === 0).map(({ file }) => file);
  const isBlind = new Set(files).size < files.length;
  return isBlind ? 'The dates of its uploads cannot be read. Leave only the latest, and run this again.' : undefined;
}

type Read = { handIn: HandIn; entry: Entry | Failed };

/** A site's numbers tell namesakes apart. Without them, it may be one student twice, which only the instructor knows. */
function tellApart(all: readonly Read[], passOver: PassOver, notes: string[]): Read[] {
  const byName = new Map<string, Read[]>();
  for (const one of all) {
    const key = caselessKey(one.handIn.name);
    byName.set(key, [...(byName.get(key) ?? []), one]);
  }
  const clashes: string[] = [];
  const kept = [...byName.values()].flatMap((same) => {
    // Such as the source beside an executable.
    const isSpare = ({ handIn: { id, parts } }: Read): boolean =>
      !id && parts.every(({ item }) => !isFolder(item) && UNPLAYABLE.test(item.name));
    const spares = same.every(isSpare) ? same.slice(1) : same.filter(isSpare);
    for (const { item } of spares.flatMap(({ handIn }) => handIn.parts)) passOver(item, 'not a program');
    const rest = same.filter((one) => !spares.includes(one));
    const name = rest[0]?.handIn.name;
    if (rest.length === 1) return rest;
    if (rest.some(({ handIn }) => !handIn.id))
      clashes.push(
        `${rest.length} entries have the name ${name}: ${rest.map(({ handIn }) => pathOf(handIn)).join(' and ')}.`,
      );
    notes.push(`${rest.length} entries have the name ${name}, so each is followed by its number on the site.`);
    return rest.map(({ handIn, entry }) => ({ handIn, entry: { ...entry, name: `${handIn.name} (${handIn.id})` } }));
  });
  if (clashes.length > 0) throw new Error(`${clashes.join('\n')}\nRename or remove one, and run this again.`);
  return kept;
}

async function topOf(folder: string): Promise<Item[]> {
  const item = await itemAt(folder).catch((error: unknown) => {
    throw new Error(`The folder ${folder} cannot be read. ${whyUnreadable(error)}`);
  });
  if (!isContainer(item))
    throw new Error(`${folder} is one file. Give the folder that the hand-ins are in, or its zip.`);
  return itemsIn(item).catch((error: unknown) => {
    throw new Error(`${folder} cannot be read. ${whyUnreadable(error)}`);
  });
}

export async function readEntries(folder: string): Promise<Entries> {
  const passedOver = new Map<string, string[]>();
  const notes: string[] = [];
  const passOver: PassOver = ({ path }, why) => {
    const reason = cleanName(why);
    passedOver.set(reason, [...(passedOver.get(reason) ?? []), cleanName(path)]);
  };
  const all: Read[] = [];
  for (const handIn of handInsOf(await partsIn(await topOf(folder), passOver))) {
    const outcome = await programIn(latestOf(handIn, passOver), passOver).then(
      (program) => ({ program: { ...program, note: doubtAbout(handIn) ?? program.note } }),
      (error: unknown) => ({ error: cleanName(messageOf(error)) }),
    );
    all.push({ handIn, entry: { name: handIn.name, ...outcome } });
  }
  const nameless = all.map(({ handIn }) => handIn.name).filter((name) => COPY.test(name));
  if (nameless.length > 0)
    notes.push(
      `These are not students' names: ${nameless.join(', ')}. Name each file after its student, as in Ada King.py.`,
    );
  return { entries: tellApart(all, passOver, notes).map(({ entry }) => entry), passedOver, notes };
}
