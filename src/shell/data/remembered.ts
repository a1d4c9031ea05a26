import { type ReadonlySignal, signal } from '@preact/signals';
import * as v from 'valibot';
import { storageText } from '../../text/en.ts';
import { migrateWebStorage } from './migrations.ts';
import { dismiss, inform, notify } from './notices.ts';
import { inThisRoom } from './room.ts';

const VERSION = 1;
type Place = 'localStorage' | 'sessionStorage';

migrateWebStorage();

const unsavedKeys = new Set<string>();

export interface Remembered<Value> {
  current: ReadonlySignal<Value>;
  set(value: Value): void;
  /** Takes a value from elsewhere if it is valid and nothing has been chosen here. */
  offer(value: unknown): void;
}

/** Removes one of this room's values, whether or not its code has been fetched. */
export function forget(name: string): void {
  const key = `study-break/${VERSION}/${inThisRoom(name)}`;
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage is blocked, so only this page has it.
  }
  dispatchEvent(new StorageEvent('storage', { key }));
}

/**
 * One small value in Web Storage. Each has a key of its own, so tabs that change different things do not
 * undo each other. `what` chooses the words for when it cannot be kept. Only settings are the same in every room.
 */
export function remembered<Value>(
  name: string,
  what: keyof typeof storageText.kept,
  schema: v.GenericSchema<Value>,
  fallback: Value,
  place: Place = 'localStorage',
): Remembered<Value> {
  const key = `study-break/${VERSION}/${what === 'settings' ? name : inThisRoom(name)}`;

  let isChosen = false;

  function read(): Value {
    let text: string | null = null;
    try {
      text = window[place].getItem(key);
      isChosen = text !== null;
      return text === null ? fallback : v.parse(schema, JSON.parse(text));
    } catch {
      if (text !== null) inform(key, storageText.kept[what].damaged);
      return fallback;
    }
  }

  const current = signal(read());
  addEventListener('storage', (event) => {
    if (event.key === key) current.value = read();
  });
  // A page that waited in the browser's back-forward cache has missed those events.
  addEventListener('pageshow', (event) => {
    if (event.persisted && !unsavedKeys.has(key)) current.value = read();
  });

  function set(value: Value): void {
    current.value = value;
    isChosen = true;
    try {
      window[place].setItem(key, JSON.stringify(value));
      if (unsavedKeys.delete(key) && unsavedKeys.size === 0) dismiss('remembering');
    } catch {
      unsavedKeys.add(key);
      notify('remembering', storageText.kept[what].unsaved);
    }
  }

  return {
    current,
    set,
    offer(value) {
      if (!isChosen && v.is(schema, value)) set(value);
    },
  };
}
