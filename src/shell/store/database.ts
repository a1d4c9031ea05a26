import { type IDBPDatabase, type IDBPTransaction, openDB } from 'idb';
import * as v from 'valibot';
import { counted } from '../format.ts';
import { notify } from '../notices.ts';

const STORES = ['runs', 'replays', 'fileRows'] as const;
type Store = (typeof STORES)[number];
export type Writing = IDBPTransaction<unknown, typeof STORES, 'readwrite'>;

let opened: Promise<IDBPDatabase> | undefined;
const otherTabs = new BroadcastChannel('study-break');

function forget(): void {
  opened = undefined;
}

export async function database(): Promise<IDBPDatabase> {
  opened ??= openDB('study-break', 1, {
    upgrade(db) {
      db.createObjectStore('runs', { keyPath: 'id' });
      db.createObjectStore('replays');
      db.createObjectStore('fileRows', { autoIncrement: true });
    },
    blocking(_current, _wanted, event) {
      (event.target as IDBDatabase).close();
      forget();
    },
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

/** All of it is stored or none. Resolves once it is on disk, and tells the other tabs. */
export async function write<Result>(change: (writing: Writing) => Promise<Result>): Promise<Result> {
  const writing = (await database()).transaction(STORES, 'readwrite', { durability: 'strict' });
  const changing = change(writing).catch((error: unknown) => {
    if (!writing.error) writing.abort();
    throw error;
  });
  const [result] = await Promise.all([changing, writing.done]);
  otherTabs.postMessage(null);
  return result;
}

export function onWriteElsewhere(listener: () => void): void {
  otherTabs.addEventListener('message', listener);
}

/** A damaged record is left where it is, in case it can be mended, and the rest are used. */
export async function readAll<Value>(store: Store, schema: v.GenericSchema<Value>): Promise<Value[]> {
  const records: unknown[] = await (await database()).getAll(store);
  const sound = records.filter((record) => v.is(schema, record));
  const damaged = records.length - sound.length;
  if (damaged > 0) notify(store, `${counted(damaged, 'saved scores')} could not be read. The others are safe.`);
  return sound;
}

export const isOutOfSpace = (error: unknown): boolean => error instanceof Error && error.name === 'QuotaExceededError';
