import * as fs from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DatabaseSync } from '@photostructure/sqlite';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { causeOf } from '../errors.ts';
import { backUpFolder } from '../room/backup.ts';
import { startArcade, tempFolder, unzip } from '../testing/arcade.ts';

vi.mock('node:fs/promises', async (original) => {
  const real = await original();
  return { ...real, open: vi.fn(real.open), rename: vi.fn(real.rename) };
});
vi.mock('node:fs', async (original) => {
  const real = await original();
  return { ...real, accessSync: vi.fn(real.accessSync) };
});
vi.mock('node:timers/promises', async (original) => ({ ...(await original()), setTimeout: vi.fn() }));
beforeEach(() => vi.useFakeTimers({ toFake: ['performance', 'setInterval'] }));
afterEach(() => vi.resetAllMocks().useRealTimers().unstubAllGlobals());

const real = await vi.importActual('node:fs/promises');
const failure = (code) => Object.assign(new Error(code), { code });
const backupsIn = (folder) => fs.readdirSync(folder).filter((name) => name.includes('backup'));

test('lines added, changed and removed by hand stand, and an unread one stays at the end', async () => {
  const { hunt, edit, text, data } = startArcade();
  await Promise.all([hunt('Ines', 1, 30), hunt('Kim', 2, 40)]);
  edit('who knows\nZed,20\nInes,10\n');
  await hunt('Al', 3, 20);
  expect([text(), backupsIn(data)]).toEqual(['Ines,10\nZed,20\nAl,20\nwho knows\n', []]);
});

test('an edit made during a write stands too', async () => {
  const { hunt, edit, text } = startArcade();
  vi.mocked(open).mockImplementationOnce((...args) => {
    edit('Kim,9\n');
    return real.open(...args);
  });
  await hunt('Ines', 1, 30);
  expect(text()).toBe('Kim,9\nInes,30\n');
});

test('another layout is backed up once, and never over an older backup', async () => {
  const { hunt, edit, text, data } = startArcade();
  const layouts = ['Kim 9\r\n', "['Al', 8]\n"];
  for (const [seed, layout] of layouts.entries()) {
    edit(layout);
    await hunt('Ines', seed, 30);
    await hunt('Ines', seed + 10, 31);
  }
  expect(backupsIn(data).map((name) => fs.readFileSync(join(data, name), 'utf8'))).toEqual(layouts);
  expect(text()).toBe('Al,8\nInes,30\nInes,31\n');
});

test.skipIf(process.platform === 'win32')('a link stays a link, and the file keeps its mode', async () => {
  const { hunt, store } = startArcade();
  const target = join(tempFolder(), 'class.txt');
  fs.symlinkSync(target, store.scoresPath);
  await hunt('Ines', 1, 30);
  fs.chmodSync(target, 0o660);
  await hunt('Kim', 2, 9);
  expect([fs.readFileSync(target, 'utf8'), fs.statSync(target).mode & 0o777]).toEqual(['Kim,9\nInes,30\n', 0o660]);
});

test('a crowd shares its writes', async () => {
  const { hunt, text } = startArcade();
  await Promise.all(Array.from({ length: 100 }, (_, seed) => hunt('Al', seed, 9)));
  expect(text()).toBe('Al,9\n'.repeat(100));
  expect(vi.mocked(rename).mock.calls.length).toBeLessThan(10);
});

test.each([
  ['a full disk', () => vi.mocked(open).mockRejectedValueOnce(failure('ENOSPC')), /disk is full/],
  ['a file in use', () => vi.mocked(rename).mockRejectedValueOnce(failure('EBUSY')), /Another program/],
  [
    'a read-only folder',
    () =>
      vi.mocked(fs.accessSync).mockImplementationOnce(() => {
        throw failure('EROFS');
      }),
    /read-only/,
  ],
])('%s leaves the old file whole, says so, and a retry makes one line', async (_, breakDisk, cause) => {
  const { hunt, edit, text } = startArcade();
  edit('Kim,9\n');
  breakDisk();
  const refused = await hunt('Ines', 1, 30);
  expect([refused.statusCode, text()]).toEqual([503, 'Kim,9\n']);
  expect(refused.json().error).toMatch(/^The score is not in scores.txt yet/);
  expect(refused.json().error).toMatch(cause);
  expect((await hunt('Ines', 1, 30)).statusCode).toBeLessThan(300);
  expect(text()).toBe('Kim,9\nInes,30\n');
});

test('a crash at any step of a write ends in exactly one line', async () => {
  const { hunt, edit, data } = startArcade();
  const crashes = [];
  const crash = () => {
    crashes.push(tempFolder());
    fs.cpSync(data, crashes.at(-1), { recursive: true });
  };
  for (const [name, step] of Object.entries({ open, rename })) {
    vi.mocked(step).mockImplementation((...args) => {
      crash();
      return real[name](...args).finally(crash);
    });
  }
  edit('Kim,9\n');
  await hunt('Ines', 1, 30);
  vi.resetAllMocks();
  expect(crashes.length).toBeGreaterThanOrEqual(4);
  for (const folder of crashes) {
    const next = startArcade(folder);
    await next.store.recover();
    expect(next.text()).toBe('Kim,9\nInes,30\n');
    expect([(await next.hunt('Ines', 1, 30)).statusCode, next.text()]).toEqual([200, 'Kim,9\nInes,30\n']);
  }
});

test('a file past the limit is left alone, and the limit is named', async () => {
  const { hunt, edit, store } = startArcade();
  edit(Buffer.alloc(11_000_000));
  expect((await hunt('Ines', 1, 30)).json().warning.text).toMatch(/10 MB/);
  expect(fs.statSync(store.scoresPath).size).toBe(11_000_000);
});

test('a file in two encodings is left alone, and gets its score once it is mended', async () => {
  const { hunt, edit, store, text } = startArcade();
  const mixed = Buffer.concat([Buffer.from('美咲,7\n'), Buffer.from('Ren\xe9,8\n', 'latin1')]);
  edit(mixed);
  expect((await hunt('Ines', 1, 30)).json().error).toMatch(/not in scores.txt yet. Some lines are in UTF-8/);
  expect(fs.readFileSync(store.scoresPath)).toEqual(mixed);
  edit('美咲,7\nRené,8\n');
  await store.recover();
  expect(text()).toBe('美咲,7\nRené,8\nInes,30\n');
});

test('a database from a newer version is left untouched', async () => {
  const { hunt, data } = startArcade();
  const path = join(data, 'study-break.db');
  new DatabaseSync(path).exec('PRAGMA user_version = 999');
  const before = fs.readFileSync(path);
  expect((await hunt('Ines', 1, 30)).json().error).toMatch(/newer version/);
  expect(fs.readFileSync(path)).toEqual(before);
});

const OLD_LINES = 'Al,5\nBo,6\nCy,7\n';

test.each([
  ['empties the file', 0],
  ['has written a line', 5],
  ['has written half a line', 7],
])('a score that comes while an editor %s waits for the rest', async (_, written) => {
  const { hunt, edit, text, board, store } = startArcade();
  edit(OLD_LINES);
  await board('gold-hunt');
  const editor = fs.openSync(store.scoresPath, 'w');
  fs.writeSync(editor, OLD_LINES.slice(0, written));
  await board('gold-hunt');
  vi.mocked(setTimeout).mockImplementationOnce(() => fs.writeSync(editor, `${OLD_LINES.slice(written)}Di,8\n`));
  await hunt('Ines', 1, 30);
  fs.closeSync(editor);
  expect(text()).toBe(`${OLD_LINES}Di,8\nInes,30\n`);
});

test('the lines of a file that stays emptied are backed up, and the host can put back those of runs', async () => {
  const { hunt, edit, text, data, view, change } = startArcade();
  edit(OLD_LINES);
  for (const [seed, name] of ['Rude', 'Rude', 'Hidden'].entries()) await hunt(name, seed, 9);
  await change({ type: 'rename-player', name: 'Rude', to: 'Kim' });
  await change({ type: 'hide-player', name: 'Hidden', hidden: true });
  edit('');
  await hunt('Kim', 5, 9);
  expect(fs.readFileSync(join(data, 'scores.backup-1.txt'), 'utf8')).toBe(`${OLD_LINES}Kim,9\nKim,9\n`);
  expect((await view()).missingLines).toBe(2);
  for (const _click of [1, 2]) await change({ type: 'restore-lines' });
  expect([text(), await view()]).toMatchObject(['Kim,9\n'.repeat(3), { missingLines: 0, undo: 'Put back 2 lines' }]);
  await change({ type: 'undo' });
  expect(text()).toBe('Kim,9\n');
});

test('a full file gives a receipt with a warning, is not tried again until it changes, and then gets its lines', async () => {
  const { app, hunt, edit, text, store, view } = startArcade();
  edit(`${'a'.repeat(10 * 1024 * 1024 - 3)}\n`);
  const answer = await hunt('Ines', 1, 30);
  expect([answer.statusCode, answer.json().warning.values]).toEqual([201, ['scores-full']]);
  expect((await app.inject('/api/health')).json().troubles).toMatchObject([{ code: 'file-behind' }]);
  const joins = vi.spyOn(Buffer, 'concat');
  await expect(store.recover()).rejects.toThrow(/10 MB/);
  expect(joins).not.toHaveBeenCalled();
  joins.mockRestore();
  edit('Kim,9\n');
  await store.recover();
  expect([text(), (await view()).troubles]).toEqual(['Kim,9\nInes,30\n', []]);
});

test('a write lock on the database, before a write or in the middle of one, ends in each line once', async () => {
  const { hunt, text, data } = startArcade();
  await hunt('Al', 1, 5);
  const viewer = new DatabaseSync(join(data, 'study-break.db'));
  viewer.exec('BEGIN IMMEDIATE');
  expect((await hunt('Bo', 2, 6)).json().error).toContain('Another program is using study-break.db.');
  vi.mocked(setTimeout).mockImplementationOnce(() => viewer.exec('ROLLBACK'));
  expect((await hunt('Bo', 2, 6)).statusCode).toBe(201);
  vi.mocked(rename).mockImplementationOnce((...args) => {
    viewer.exec('BEGIN IMMEDIATE');
    return real.rename(...args);
  });
  expect((await hunt('Cy', 3, 7)).statusCode).toBe(503);
  viewer.exec('ROLLBACK');
  expect([(await hunt('Cy', 3, 7)).statusCode, (await hunt('Di', 4, 8)).statusCode]).toEqual([200, 201]);
  expect(text()).toBe(`${OLD_LINES}Di,8\n`);
});

test('a rename that Windows refuses is put down to another program', () => {
  vi.stubGlobal('process', { ...process, platform: 'win32' });
  const refusal = (syscall) => causeOf(Object.assign(failure('EPERM'), { syscall }));
  expect([refusal('rename'), refusal('open')]).toEqual(['in-use', 'read-only']);
});

test('a backup, by command or as a zip, holds the lines that the file still lacks', async () => {
  const { backup, hunt, data } = startArcade();
  await hunt('Al', 1, 5);
  vi.mocked(rename).mockRejectedValueOnce(failure('EBUSY'));
  await hunt('Bo', 2, 6);
  const [, copy] = (await backUpFolder(data, join(tempFolder(), 'copy.db'))).made;
  expect(fs.readFileSync(copy, 'utf8')).toBe('Al,5\nBo,6\n');

  const folder = tempFolder();
  unzip(await backup(), folder);
  const restored = startArcade(folder);
  await restored.store.recover();
  expect([restored.text(), (await restored.view()).runs.length]).toEqual(['Al,5\nBo,6\n', 2]);
});
