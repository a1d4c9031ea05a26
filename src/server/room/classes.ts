// A class is a data folder inside `classes/`, with one more file that names it.

import { existsSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import * as v from 'valibot';
import { cleanName } from '../../core/names.ts';
import type { ClassLink, HostTrouble } from '../../protocol/host.ts';
import { DATABASE_FILE } from '../db/file.ts';
import { replaceSynced, syncFolderOf } from '../disk.ts';
import { causeOf, explained, problemOf, Refused, requestProblem, StorageError } from '../errors.ts';
import { newCode, newSecret } from '../fingerprint.ts';
import { createQueue } from '../queues.ts';
import { SCORES_FILE } from '../scores-txt/index.ts';

export const CLASSES_FOLDER = 'classes';
export const CLASS_FILE = 'class.json';
const MAX_CLASSES = 500;
const MAX_NAME_LENGTH = 40;
const FORMER_CODES_KEPT = 20;
const VERSION = 1;
/** A folder takes this name before it is emptied, so that a crash cannot leave half a class. */
const DELETED = '.deleted-';
const MAY_LACK = { throwIfNoEntry: false };

const Facts = v.object({
  version: v.literal(VERSION),
  /** What browsers keep its players under. Unlike the code, it never changes and opens nothing. */
  id: v.pipe(v.string(), v.regex(/^[\da-f]{12}$/)),
  name: v.string(),
  code: v.string(),
  /** They go on working for those who have already joined. */
  formerCodes: v.array(v.string()),
  hostKey: v.pipe(v.string(), v.minLength(32)),
  isClosed: v.boolean(),
});
export type Facts = v.InferOutput<typeof Facts>;

export interface Class {
  folder: string;
  facts: Facts;
}

export interface Classes {
  all(): Class[];
  withCode(code: string): Class | undefined;
  create(name: string): Promise<Class>;
  change(which: Class, changed: Partial<Pick<Facts, 'name' | 'isClosed' | 'hostKey'>>): Promise<void>;
  /** Unless it has already moved on from that one. */
  changeCode(which: Class, from: string): Promise<void>;
  /** Writes its class.json again, if that has been removed. It never fails. */
  putBack(which: Class): Promise<void>;
  /** Throws if the class would come back from a copy of its folder. */
  refuseCopied(which: Class): void;
  /** Where each of these that is not here would lie, and under which code. It changes nothing. */
  placesFor(arriving: Facts[]): Class[];
  /** Once its files are in that place. */
  adopt(arrived: Class): void;
  /** Its store must be closed first. */
  remove(which: Class): Promise<void>;
  /** The folders that could not be read at the start. */
  troubles: HostTrouble[];
}

const namesIn = (folder: string): string[] =>
  statSync(folder, MAY_LACK)?.isDirectory() ? readdirSync(folder).sort() : [];

/** At any depth, so that a backup which was unpacked in the wrong place is named too. */
function mayHoldClass(path: string): boolean {
  try {
    const files = statSync(path).isDirectory() ? readdirSync(path, { recursive: true, encoding: 'utf8' }) : [];
    return files.some((file) => [CLASS_FILE, DATABASE_FILE, SCORES_FILE].includes(basename(file)));
  } catch {
    // It is then named as one that cannot be read.
    return true;
  }
}

/** The names of the folders that hold a class, or what is left of one. */
export const classFolders = (data: string): string[] =>
  namesIn(join(data, CLASSES_FOLDER)).filter(
    (name) => !name.startsWith('.') && mayHoldClass(join(data, CLASSES_FOLDER, name)),
  );

export const linkOf = ({ facts: { name, code, hostKey, isClosed } }: Class): ClassLink => ({
  name,
  code,
  hostKey,
  isClosed,
});

export function checkClassName(typed: string): string {
  const name = cleanName(typed);
  if (name === '' || [...name].length > MAX_NAME_LENGTH)
    throw new Refused(400, requestProblem('class-name-wrong', MAX_NAME_LENGTH));
  return name;
}

export const bytesOfFacts = (facts: Facts): Buffer => Buffer.from(`${JSON.stringify(facts, null, 1)}\n`);

const folderName = ({ name, id }: Pick<Facts, 'name' | 'id'>): string =>
  [
    ...(name
      .toLowerCase()
      .slice(0, 2 * MAX_NAME_LENGTH)
      .match(/[a-z\d]+/g) ?? []),
    id,
  ].join('-');

export function parseFacts(bytes: Uint8Array): Facts {
  const read: unknown = JSON.parse(new TextDecoder().decode(bytes));
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), read)) throw new StorageError('class-newer');
  return v.parse(Facts, read);
}

function readFacts(folder: string): Facts {
  if (!readdirSync(folder).includes(CLASS_FILE)) throw new StorageError('class-file-missing');
  return parseFacts(readFileSync(join(folder, CLASS_FILE)));
}

/** A copy is named by adding to the original's name, which ends in the id. Failing that, the original has changed since. */
function realFirst(a: Class, b: Class): number {
  const endsInId = ({ folder, facts }: Class): number => Number(folder.endsWith(facts.id));
  const adds = (one: Class, other: Class): number => Number(basename(one.folder).includes(basename(other.folder)));
  const changedAt = ({ folder }: Class): number =>
    Math.max(...[CLASS_FILE, DATABASE_FILE].map((name) => statSync(join(folder, name), MAY_LACK)?.mtimeMs ?? 0));
  return endsInId(b) - endsInId(a) || adds(a, b) - adds(b, a) || changedAt(b) - changedAt(a);
}

/** It changes nothing. */
export function readClasses(data: string): { folders: string[]; classes: Class[]; troubles: HostTrouble[] } {
  const troubles: HostTrouble[] = [];
  let folders: string[] = [];
  try {
    folders = classFolders(data);
  } catch (error) {
    troubles.push(problemOf('classes-unreadable', error));
  }
  const found = folders.flatMap((name): Class[] => {
    const folder = join(data, CLASSES_FOLDER, name);
    if (existsSync(join(folder, CLASSES_FOLDER))) troubles.push({ ...requestProblem('backup-inside'), folder: name });
    try {
      return [{ folder, facts: readFacts(folder) }];
    } catch (error) {
      const cause = causeOf(error) ? error : new StorageError('class-file-damaged');
      troubles.push({ ...problemOf('class-unreadable', cause), folder: name });
      return [];
    }
  });
  const classes = found.filter((each) => {
    const copies = found.filter(({ facts }) => facts.id === each.facts.id || facts.code === each.facts.code);
    const [real = each] = copies.sort(realFirst);
    if (real !== each)
      troubles.push({ ...requestProblem('class-twice', basename(real.folder)), folder: basename(each.folder) });
    return real === each;
  });
  return { folders, classes, troubles };
}

/** Also whatever an earlier crash left. */
function emptyDeleted(home: string): void {
  for (const name of namesIn(home).filter((each) => each.startsWith(DELETED)))
    rmSync(join(home, name), { recursive: true, force: true, maxRetries: 3 });
}

export function openClasses(data: string): Classes {
  const home = join(data, CLASSES_FOLDER);
  const byCode = new Map<string, Class>();
  const changes = createQueue();
  const { classes, troubles } = readClasses(data);
  const all = (): Class[] => [...new Set(byCode.values())];

  function enter(entered: Class): Class {
    for (const [code, each] of byCode) if (each === entered) byCode.delete(code);
    for (const code of entered.facts.formerCodes) if (!byCode.has(code)) byCode.set(code, entered);
    byCode.set(entered.facts.code, entered);
    return entered;
  }

  function freeCode(): string {
    const code = newCode();
    return byCode.has(code) ? freeCode() : code;
  }

  const save = (saved: Class, change: () => Partial<Facts>): Promise<void> =>
    changes(() =>
      explained('change-not-made', async () => {
        const facts = { ...saved.facts, ...change() };
        await replaceSynced(join(saved.folder, CLASS_FILE), bytesOfFacts(facts));
        enter(Object.assign(saved, { facts }));
      }),
    );

  for (const each of classes) enter(each);
  try {
    emptyDeleted(home);
  } catch (error) {
    if (troubles.every(({ folder }) => folder)) troubles.push(problemOf('class-left', error));
  }

  return {
    all,
    troubles,
    withCode: (code) => byCode.get(code),
    change: (which, changed) => save(which, () => changed),

    placesFor(arriving) {
      const absent = arriving.filter(({ id }) => !all().some(({ facts }) => facts.id === id));
      if (absent.length > 0 && all().length + absent.length > MAX_CLASSES)
        throw new Refused(409, requestProblem('too-many-classes', MAX_CLASSES));
      return absent.map((facts) => {
        const unreadable = troubles.find(
          ({ code, folder }) => code === 'class-unreadable' && folder?.endsWith(facts.id),
        );
        const isTaken = byCode.has(facts.code) || absent.find(({ code }) => code === facts.code) !== facts;
        return {
          folder: join(home, unreadable?.folder ?? folderName(facts)),
          facts: isTaken ? { ...facts, code: freeCode() } : facts,
        };
      });
    },

    adopt(arrived) {
      enter(arrived);
      const mended = troubles.findIndex(({ folder }) => folder === basename(arrived.folder));
      if (mended >= 0) troubles.splice(mended, 1);
    },

    async putBack(which) {
      if (!existsSync(join(which.folder, CLASS_FILE))) await save(which, () => ({})).catch(() => undefined);
    },

    refuseCopied(which) {
      const isItsCopy = ({ code, values }: HostTrouble): boolean =>
        code === 'class-twice' && values[0] === basename(which.folder);
      const copy = readClasses(data).troubles.find(isItsCopy)?.folder;
      if (copy) throw new Refused(409, requestProblem('class-copied', copy));
    },

    changeCode: (which, from) =>
      save(which, () => {
        const { code, formerCodes } = which.facts;
        return code === from
          ? { code: freeCode(), formerCodes: [code, ...formerCodes].slice(0, FORMER_CODES_KEPT) }
          : {};
      }),

    async create(name) {
      if (all().length >= MAX_CLASSES) throw new Refused(409, requestProblem('too-many-classes', MAX_CLASSES));
      const id = newSecret().slice(0, 12);
      const folder = join(home, folderName({ name, id }));
      const facts: Facts = {
        version: VERSION,
        id,
        name,
        code: '',
        formerCodes: [],
        hostKey: newSecret(),
        isClosed: false,
      };
      const made = { folder, facts };
      await explained('change-not-made', async () => {
        await mkdir(folder, { recursive: true });
        for (const path of [folder, home]) await syncFolderOf(path);
      });
      await save(made, () => ({ code: freeCode() }));
      return made;
    },

    remove: (which) =>
      changes(async () => {
        await explained('change-not-made', () => rename(which.folder, join(home, DELETED + newSecret())));
        for (const [code, each] of byCode) if (each === which) byCode.delete(code);
        await explained('class-left', () => emptyDeleted(home));
      }),
  };
}
