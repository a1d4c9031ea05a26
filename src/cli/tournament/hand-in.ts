// Which of a hand-in's files is the bot, and in what language.

import { posix } from 'node:path';
import { figure } from '../../bots/report.ts';
import { type File, type Item, isFolder, isZip, itemsIn, read, whyUnreadable } from './items.ts';
import { extensionOf, stemOf, USUAL_NAMES } from './sites.ts';

export type Kind = 'python' | 'javascript' | 'java' | 'executable';

export interface Program {
  kind: Kind;
  /** Its key in `files`. */
  main: string;
  /** By their paths in the scratch copy. */
  files: Map<string, File>;
  /** For its row, if another file may have been meant. */
  note?: string;
}

export type PassOver = (item: Item, why: string) => void;

const MAX_FILES = 2000;
const MAX_MEGABYTES = 100;
const MAX_ZIP_DEPTH = 2;
const KINDS: Record<string, Kind> = {
  '.py': 'python',
  '.pyw': 'python',
  '.js': 'javascript',
  '.mjs': 'javascript',
  '.cjs': 'javascript',
  '.java': 'java',
};
/** `#!`, Linux, Windows and macOS. A download loses the mark that says executable, and a USB stick gives it to all. */
const EXECUTABLE = /^(2321|7f454c46|4d5a|cffaedfe|cafebabe)/;
const NOT_EXECUTABLE = /^\.(txt|md|class|o|so|dll|dylib|pyd|bak)$/;
const CLUTTER = /^(\.|~\$|(__MACOSX|__pycache__|Thumbs\.db|desktop\.ini)$)/i;
const IS_TEST = /(^|[._-])tests?($|[._-])/i;
const IMPORTS = /^.*\b(import|require|from)\b.*$/gm;
const READS_INPUT = /stdin|\binput\s*\(|System\.in\b/;
/** An editor added an ending, as in `mine.py.txt`. */
const MISNAMED = /^(.+\.(?:py|js|java))\.(?!zip$|bak$)\w+$/i;

const uploadOf = ({ upload }: Item): number => upload || 0;
const isSource = ({ name }: Item): boolean => extensionOf(name).toLowerCase() in KINDS;
export const isClutter = ({ name }: Item): boolean => CLUTTER.test(name);
export const CLUTTER_IS = 'hidden, or made by the system';

export async function naming<Result>({ path }: Item, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw new Error(`${path} cannot be read. ${whyUnreadable(error)}`);
  }
}

async function isExecutable(file: File): Promise<boolean> {
  for await (const start of await file.open()) return EXECUTABLE.test(start.toString('hex', 0, 4));
  return false;
}

export async function kindOf(file: File): Promise<Kind | undefined> {
  const extension = extensionOf(file.name).toLowerCase();
  if (KINDS[extension] || NOT_EXECUTABLE.test(extension)) return KINDS[extension];
  return (await naming(file, isExecutable(file))) ? 'executable' : undefined;
}

export async function readsInput(item: Item): Promise<boolean> {
  if (isFolder(item) || !isSource(item)) return false;
  return READS_INPUT.test(String(await read(item).catch(() => '')));
}

/** Every file of a hand-in. Its zips are opened only if no program lies beside them, or they came later. */
async function filesOf(handedIn: readonly Item[], passOver: PassOver): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  let bytes = 0;

  async function add(items: readonly Item[], folder: string, zips: number, upload = 0): Promise<void> {
    const programs = items.filter((item) => !isClutter(item) && isSource(item));
    for (const item of items) {
      const hasProgram = isZip(item) && programs.some((program) => uploadOf(program) >= uploadOf(item));
      const sent = upload || uploadOf(item);
      const path = posix.join(folder, item.name);
      if (isClutter(item)) passOver(item, CLUTTER_IS);
      else if (isFolder(item)) {
        const inner = item.isLink && item.name ? undefined : await naming(item, item.list());
        if (!inner) passOver(item, 'a link to a folder');
        else if (inner.some(({ name }) => name === 'pyvenv.cfg')) passOver(item, 'a virtual environment');
        else await add(inner, path, zips, sent);
      } else if (isZip(item) && !hasProgram && zips < MAX_ZIP_DEPTH) {
        await add(await naming(item, itemsIn(item)), folder, zips + 1, sent);
      } else if (files.has(path)) passOver(item, 'handed in twice');
      else {
        if (hasProgram) passOver(item, 'a zip beside a program');
        files.set(path, { ...item, upload: sent });
        bytes += item.size;
        if (files.size > MAX_FILES || bytes > MAX_MEGABYTES * 1e6)
          throw new Error(`The hand-in has over ${figure(MAX_FILES)} files or ${MAX_MEGABYTES} MB.`);
      }
    }
  }

  await add(handedIn, '', 0);
  return files;
}

interface Candidate {
  main: string;
  kind: Kind;
  file: File;
}

interface Choice {
  likeliest: Candidate[];
  /** Those that another imports. */
  helpers: Set<Candidate>;
  /** Those that could be a bot, whatever their names and times. */
  bots: Candidate[];
}

/** Each test narrows the choice, unless nothing passes it. */
async function choose(candidates: Candidate[]): Promise<Choice> {
  const sources = new Map<Candidate, string>();
  for (const one of candidates)
    sources.set(one, one.kind === 'executable' ? '' : String(await naming(one.file, read(one.file))));
  const stem = ({ file }: Candidate): string => stemOf(file.name);
  const imported = new Map<Candidate, Candidate[]>();
  for (const [one, source] of sources) {
    const words = new Set(source.match(IMPORTS)?.flatMap((line) => line.split(/[^\w-]+/)));
    imported.set(
      one,
      candidates.filter((other) => other !== one && words.has(stem(other))),
    );
  }
  const readers = new Set(
    candidates.filter((one) => one.kind === 'executable' || READS_INPUT.test(sources.get(one) ?? '')),
  );
  // A set's loop takes in what is added to it, so this finds those that import a reader at any remove.
  for (const reader of readers) for (const [one, others] of imported) if (others.includes(reader)) readers.add(one);
  const helpers = new Set([...imported.values()].flat());
  const isImported = (one: Candidate, by: Candidate[]): boolean =>
    by.some((other) => imported.get(other)?.includes(one));
  const isLatest = (one: Candidate, left: Candidate[]): boolean =>
    uploadOf(one.file) > 0 &&
    !isImported(one, left) &&
    left.every((other) => uploadOf(other.file) <= uploadOf(one.file) || isImported(other, left));
  const depthOf = ({ main }: Candidate): number => main.split('/').length;
  const tests: ((one: Candidate, left: Candidate[]) => boolean)[] = [
    (one) => !IS_TEST.test(stem(one)),
    (one) => readers.has(one),
    isLatest,
    ...USUAL_NAMES.map((name) => (one: Candidate) => stem(one).toLowerCase() === name),
    (one, left) => !isImported(one, left),
    (one, left) => left.every((other) => depthOf(one) <= depthOf(other)),
  ];
  const likeliest = tests.reduce((left, test) => {
    const passed = left.filter((one) => test(one, left));
    return passed.length > 0 ? passed : left;
  }, candidates);
  const bots = [...readers].filter((one) => !IS_TEST.test(stem(one)) && !helpers.has(one));
  return { likeliest, helpers, bots };
}

const listed = (paths: string[]): string => paths.slice(0, 5).join(', ') + (paths.length > 5 ? ', …' : '');

/** A mark may be wrong if another file could be the bot, or came later and is no helper. */
function noteOn(
  chosen: Candidate,
  candidates: Candidate[],
  choice: Choice,
  files: Map<string, File>,
): string | undefined {
  const isLater = (file: File): boolean => uploadOf(file) > uploadOf(chosen.file);
  const isSpare = (one: Candidate): boolean => !choice.helpers.has(one) && !IS_TEST.test(stemOf(one.file.name));
  const others = [
    ...candidates.filter((one) => one !== chosen && (choice.bots.includes(one) || (isSpare(one) && isLater(one.file)))),
    ...[...files].flatMap(([main, file]) => (MISNAMED.test(main) && isLater(file) ? { main, file } : [])),
  ];
  if (others.length === 0) return undefined;
  const isLatest = others.every(({ file }) => uploadOf(file) < uploadOf(chosen.file));
  const rest = listed(others.map(({ main }) => main));
  return isLatest
    ? `Played ${chosen.main}, which was uploaded after ${rest}.`
    : `Played ${chosen.main}. Check that ${rest} was not meant.`;
}

/** Throws an Error that is fit for the entry's row. */
export async function programIn(handedIn: readonly Item[], passOver: PassOver): Promise<Program> {
  const files = await filesOf(handedIn, passOver);
  const candidates: Candidate[] = [];
  for (const [main, file] of files) {
    const kind = /(^|\/)node_modules\//.test(main) ? undefined : await kindOf(file);
    if (kind) candidates.push({ main, kind, file });
  }
  const choice: Choice =
    candidates.length > 1 ? await choose(candidates) : { likeliest: candidates, helpers: new Set(), bots: [] };
  const [chosen, ...rivals] = choice.likeliest;
  if (!chosen) {
    const found = files.size > 0 ? `only ${listed([...files.keys()])}` : 'nor any other file';
    const [misnamed, meant] = [...files.keys()].map((path) => MISNAMED.exec(path)).find(Boolean) ?? [];
    const hint = misnamed ? ` If that is the bot, rename ${misnamed} to ${meant}.` : '';
    throw new Error(`There is no Python, JavaScript, Java or executable program, ${found}.${hint}`);
  }
  if (rivals.length > 0) {
    const all = listed([chosen, ...rivals].map(({ main }) => main));
    throw new Error(`The bot could be any of ${all}. Leave only one, or name it mine${extensionOf(chosen.main)}.`);
  }
  for (const one of candidates)
    if (one !== chosen && !choice.helpers.has(one))
      passOver(one.file, `not run, since ${posix.basename(chosen.main)} is the bot`);
  return { kind: chosen.kind, main: chosen.main, files, note: noteOn(chosen, candidates, choice, files) };
}
