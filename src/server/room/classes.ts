// A class is a data folder inside `classes/`, with one more file that names it.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import * as v from 'valibot';
import { cleanName } from '../../core/names.ts';
import { messageOf, type Problem } from '../../core/problems.ts';
import type { ClassLink } from '../../protocol/messages.ts';
import { replaceSynced, syncFolderOf } from '../disk.ts';
import { explained, Refused, requestProblem, StorageError } from '../errors.ts';
import { newCode, newSecret } from '../fingerprint.ts';
import { createQueue } from '../turns.ts';

export const [CLASSES_FOLDER, CLASS_FILE] = ['classes', 'class.json'];
const MAX_CLASSES = 500;
const MAX_NAME_LENGTH = 40;
const FORMER_CODES_KEPT = 20;
const VERSION = 1;
/** A folder takes this name before it is emptied, so that a crash cannot leave half a class. */
const DELETED = '.deleted-';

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
type Facts = v.InferOutput<typeof Facts>;

export interface Class {
  folder: string;
  facts: Facts;
}

export interface Classes {
  all(): Class[];
  withCode(code: string): Class | undefined;
  create(name: string): Promise<Class>;
  change(which: Class, changed: Partial<Pick<Facts, 'name' | 'isClosed'>>): Promise<void>;
  /** Unless it has already moved on from that one. */
  changeCode(which: Class, from: string): Promise<void>;
  /** Its store must be closed first. */
  remove(which: Class): Promise<void>;
  /** The folders that could not be read at the start. */
  troubles: Problem[];
}

/** The names of the folders that hold a class. */
export const classFolders = (data: string): string[] =>
  (existsSync(join(data, CLASSES_FOLDER)) ? readdirSync(join(data, CLASSES_FOLDER)) : []).filter(
    (name) => !name.startsWith('.') && existsSync(join(data, CLASSES_FOLDER, name, CLASS_FILE)),
  );

/** What a backup takes from a class's folder, beside the database and scores.txt. */
export const classFiles = (folder: string): string[] =>
  readdirSync(folder)
    .filter((name) => name === CLASS_FILE || /^scores\.season-\d+\.txt$/.test(name))
    .map((name) => join(folder, name));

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

function readFacts(folder: string): Facts {
  const read: unknown = JSON.parse(new TextDecoder().decode(readFileSync(join(folder, CLASS_FILE))));
  if (v.is(v.object({ version: v.pipe(v.number(), v.gtValue(VERSION)) }), read)) throw new StorageError('class-newer');
  return v.parse(Facts, read);
}

export function openClasses(data: string): Classes {
  const [home, byCode, changes] = [join(data, CLASSES_FOLDER), new Map<string, Class>(), createQueue()];
  const troubles: Problem[] = [];
  const all = (): Class[] => [...new Set(byCode.values())];

  function enter(entered: Class): Class {
    for (const [code, each] of byCode) if (each === entered) byCode.delete(code);
    for (const code of [entered.facts.code, ...entered.facts.formerCodes]) byCode.set(code, entered);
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
        await replaceSynced(join(saved.folder, CLASS_FILE), Buffer.from(`${JSON.stringify(facts, null, 1)}\n`));
        enter(Object.assign(saved, { facts }));
      }),
    );

  for (const name of classFolders(data)) {
    try {
      const facts = readFacts(join(home, name));
      if (byCode.has(facts.code)) throw new StorageError('class-twice');
      enter({ folder: join(home, name), facts });
    } catch (error) {
      troubles.push(requestProblem('class-unreadable', name, messageOf(error)));
    }
  }

  return {
    all,
    troubles,
    withCode: (code) => byCode.get(code),
    change: (which, changed) => save(which, () => changed),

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
      const folder = join(home, [...(name.toLowerCase().match(/[a-z\d]+/g) ?? []), id].join('-'));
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
      changes(() =>
        explained('change-not-made', async () => {
          await rename(which.folder, join(home, DELETED + which.facts.id));
          for (const [code, each] of byCode) if (each === which) byCode.delete(code);
          for (const name of readdirSync(home).filter((each) => each.startsWith(DELETED)))
            await rm(join(home, name), { recursive: true, force: true, maxRetries: 3 });
        }),
      ),
  };
}
