import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createStore } from '../room/store.ts';
import { tempFolder } from '../testing/arcade.ts';
import { connect } from './database.ts';
import { DATABASE_FILE } from './file.ts';

async function opened() {
  const folder = join(tempFolder(), 'é 100% #1?');
  mkdirSync(folder);
  const store = createStore(folder);
  onTestFinished(() => store.close());
  const write = (work) => store.write('change-not-made', work);
  await write((db) => add(db, 'first'));
  const path = join(folder, DATABASE_FILE);
  return { store, write, folder, path, db: await store.database() };
}

const add = (db, id) => db.run('INSERT INTO practice VALUES (?)', id);
const idsIn = (db) => db.all('SELECT set_id AS id FROM practice ORDER BY rowid').map(({ id }) => id);
const commitsOf = (path) => readFileSync(path).readUInt32BE(24);

function onDisk(path) {
  const db = connect(path);
  onTestFinished(() => db.close());
  return idsIn(db);
}

test('this thread writes nothing, however much a commit holds, and the other writes it all', async () => {
  const { db, folder, path } = await opened();
  const [bytes, files] = [readFileSync(path), readdirSync(folder)];
  const large = 'x'.repeat(5_000_000);
  const committed = db.commit(() => {
    add(db, large);
    expect([readFileSync(path).equals(bytes), readdirSync(folder)]).toEqual([true, files]);
    return db.all("UPDATE practice SET set_id = 'second' WHERE set_id = 'first' RETURNING rowid AS row");
  });
  expect(readFileSync(path).equals(bytes)).toBe(true);
  expect(await committed).toEqual([{ row: 1 }]);
  expect(onDisk(path)).toEqual(['second', large]);
  expect(db.value('PRAGMA journal_mode')).toBe('delete');
});

test('writes that come together share a commit, and one that fails takes only its own with it', async () => {
  const { write, path } = await opened();
  const before = commitsOf(path);
  const outcomes = await Promise.allSettled([
    write((db) => add(db, 'a')),
    write((db) => [add(db, 'b'), add(db, 'a')]),
    write((db) => add(db, 'c')),
  ]);
  expect(outcomes.map(({ value }) => value)).toEqual([2, undefined, 3]);
  expect([onDisk(path), commitsOf(path) - before]).toEqual([['first', 'a', 'c'], 1]);
});

test('a read waits for the commit, which is not taken for a change by someone else', async () => {
  const { store, db } = await opened();
  const identity = store.identity();
  const committed = db.commit(() => add(db, 'second'));
  store.rest();
  expect(idsIn(await store.database())).toEqual(['first', 'second']);
  await committed;
  expect(store.identity()).toBe(identity);
});

test('what was worked out on one file is not written to another that takes its place', async () => {
  const { store, db, write, path } = await opened();
  copyFileSync(path, `${path}.copy`);
  await write((own) => add(own, 'x'.repeat(20_000)));
  const committed = db.commit(() => add(db, 'late'));
  renameSync(`${path}.copy`, path);
  await expect(committed).rejects.toThrow();
  expect(idsIn(await store.database())).toEqual(['first']);
});

test('a file that is deleted just before a commit is put back whole, not made anew', async () => {
  const { store, db, path } = await opened();
  rmSync(path);
  await expect(db.commit(() => add(db, 'late'))).rejects.toThrow();
  expect(existsSync(path)).toBe(false);
  expect(idsIn(await store.database())).toEqual(['first']);
});
