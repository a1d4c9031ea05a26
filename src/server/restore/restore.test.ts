import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { connect } from '../db/database.ts';
import { backUpFolder } from '../room/backup.ts';
import { keptFolder } from '../room/kept.ts';
import { deleteSet, saveSet, setsIn } from '../room/sets.ts';
import { filesWith, SECRET, startArcade, tempFolder } from '../testing/arcade.ts';
import { at, LEO, MAYA, moles, SPARE, withClass } from '../testing/classes.ts';
import { filesIn, hashesIn, restore } from '../testing/restoring.ts';

const DB = 'study-break.db';
const namesIn = async (arcade) => (await arcade.view()).players.map(({ name }) => name).sort();
const keptIn = async (ask, secret = SECRET) => JSON.parse((await ask('host/kept', secret)).text);
const prefixed = (prefix, files) =>
  Object.fromEntries(Object.entries(files).map(([name, bytes]) => [prefix + name, bytes]));

/** The backup has Ada in the open room and Maya in 7B. Zebedee and Leopold came later. */
async function afterBackup() {
  const school = await withClass();
  await school.hunt('Ada', 1, 30);
  await school.ask('runs', MAYA, { name: 'Maya', replay: moles(1) });
  const zip = await school.backup();
  await school.hunt('Zebedee', 2, 40);
  await school.joinAs(LEO, 'Leopold');
  const pupils = async () => (await school.ask('host', SECRET)).players.map(({ name }) => name).sort();
  return { ...school, zip, pupils };
}

test('a backup is described, restored, and put back, and that too can be taken back', async () => {
  const school = await afterBackup();
  const { app, zip, root, data } = school;
  const before = hashesIn(data);
  expect((await restore(app, zip, { isConfirmed: false })).rooms).toMatchObject([
    { holds: { players: 1, runs: 1 }, replaces: { players: 2, runs: 2 } },
    { name: '7B', holds: { players: 1, runs: 1 }, replaces: { players: 2, runs: 1 } },
  ]);
  expect(hashesIn(data)).toEqual(before);

  expect((await restore(app, zip)).status).toBe(200);
  expect([await namesIn(school), await school.pupils(), school.text()]).toEqual([['Ada'], ['Maya'], 'Ada,30\n']);
  expect((await school.view()).troubles).toEqual([]);
  expect((await school.hunt('Newt', 3, 50)).statusCode).toBe(201);
  expect((await school.ask('runs', MAYA, { name: 'Maya', replay: moles(2) })).status).toBe(201);

  const [kept, ...others] = await keptIn(root);
  expect([kept.rooms, others]).toMatchObject([
    [{ holds: { players: 2, runs: 2 } }, { name: '7B', holds: { players: 2, runs: 1 } }],
    [],
  ]);
  expect((await root('host/kept', SECRET, { type: 'put-back', at: kept.at })).status).toBe(200);
  expect([await namesIn(school), await school.pupils()]).toEqual([
    ['Ada', 'Zebedee'],
    ['Leopold', 'Maya'],
  ]);
  expect((await root('host/kept', SECRET, { type: 'put-back', at: kept.at })).code).toBe('kept-gone');

  await root('host/kept', SECRET, { type: 'put-back', at: (await keptIn(root))[0].at });
  expect(school.text()).toBe('Ada,30\nNewt,50\n');
  await root('host/kept', SECRET, { type: 'delete', at: (await keptIn(root))[0].at });
  expect([await keptIn(root), filesWith(data, /Zebedee|Leopold/)]).toEqual([[], []]);
  expect(existsSync(join(data, '.restoring'))).toBe(false);
});

test('a pupil who joins after a restore does not get the id of one whom it took away', async () => {
  const { app, zip, ask, joinAs } = await afterBackup();
  const { id } = await ask('player', LEO);
  await restore(app, zip);
  expect((await joinAs(SPARE, 'Newcomer')).id).toBeGreaterThan(id);
});

test('it is found however it was unzipped and zipped again', async () => {
  const { zip, data } = await afterBackup();
  const files = unzipSync(zip);
  const junk = { ...prefixed('__MACOSX/Sauvegarde é/._', files), 'Sauvegarde é/.DS_Store': new Uint8Array(9) };
  const command = tempFolder();
  await backUpFolder(data, join(command, 'friday.db'));
  const ofClass = Object.entries(files).filter(([name]) => name.startsWith('classes/'));
  const renamed = (from, to) => Object.fromEntries(ofClass.map(([name, bytes]) => [name.replace(from, to), bytes]));
  const { app } = startArcade();
  const roomsOf = async (sent) => (await restore(app, sent, { isConfirmed: false })).rooms.map(({ name }) => name);
  for (const sent of [
    zipSync({ ...prefixed('Sauvegarde é/', files), ...junk }),
    zipSync(prefixed('./', files)),
    zipSync(
      Object.fromEntries(Object.entries(files).map(([name, bytes]) => [`a/b/${name}`.replaceAll('/', '\\'), bytes])),
    ),
    prefixed('备份 2/', files),
    filesIn(command, 'backups/'),
  ])
    expect(await roomsOf(sent)).toEqual([undefined, '7B']);
  for (const sent of [renamed('classes', 'classes 2'), renamed('classes/', ''), zipSync(renamed('', 'x/'))])
    expect(await roomsOf(sent)).toEqual(['7B']);
});

test('what is no sound backup is refused with its cause, and nothing is touched', async () => {
  const { app, zip, data } = await afterBackup();
  const files = unzipSync(zip);
  const classFile = Object.keys(files).find((name) => name.endsWith('class.json'));
  const changed = (bytes, change) => {
    const copy = Buffer.from(bytes);
    change(copy);
    return copy;
  };
  const withDatabase = (change) => zipSync({ ...files, [DB]: changed(files[DB], change) });
  const stored = zipSync(files, { level: 0 });
  const directory = Buffer.from(zip).indexOf('PK\x01\x02');
  const foreign = (version) => {
    const db = connect(':memory:');
    db.exec(`CREATE TABLE recipes (name); PRAGMA user_version = ${version}`);
    return zipSync({ [DB]: db.bytes() });
  };
  const before = hashesIn(data);
  const refusals = [
    ['not-a-backup', Buffer.from('Ada,30\n')],
    ['not-a-backup', Buffer.alloc(0)],
    ['not-a-backup', {}],
    ['not-a-backup', zipSync({ 'photo.jpg': new Uint8Array(5) })],
    ['several-backups', zipSync({ ...prefixed('monday/', files), ...prefixed('friday/', files) })],
    ['backup-broken', zip.subarray(0, zip.length - 30)],
    ['backup-broken', changed(stored, (bytes) => bytes.write('Eve', bytes.indexOf('Ada,30')))],
    ['backup-broken', changed(zip, (bytes) => bytes.writeUInt32LE(100, directory + 24))],
    ['backup-unpacks-large', changed(zip, (bytes) => bytes.writeUInt32LE(2 ** 31, directory + 24))],
    ['backup-locked', changed(zip, (bytes) => bytes.writeUInt8(1, directory + 8))],
    ['backup-odd-path', zipSync({ ...files, '../scores.txt': new Uint8Array(1) })],
    ['backup-odd-path', zipSync({ ...files, 'C:/scores.txt': new Uint8Array(1) })],
    ['backup-damaged', withDatabase((bytes) => bytes.fill(7, 8192, 20_000))],
    ['backup-damaged', zipSync({ ...files, [DB]: files[DB].subarray(0, 40_000) })],
    ['backup-damaged', zipSync({ ...files, [DB]: new Uint8Array() })],
    ['backup-damaged', zipSync({ ...files, [classFile]: Buffer.from('{') })],
    ...[0, 1, 2, 3].map((version) => ['backup-damaged', foreign(version)]),
    ['backup-newer', withDatabase((bytes) => bytes.writeInt32BE(99, 60))],
    ['backup-newer', zipSync({ ...files, [classFile]: Buffer.from('{"version":2}') })],
  ];
  const codes = [];
  for (const [, sent] of refusals) codes.push((await restore(app, sent)).code);
  expect(codes).toEqual(refusals.map(([code]) => code));
  expect((await restore(app, zip, { secret: 'guess' })).status).toBe(401);
  const post = (payload, more = {}) =>
    app.inject({
      method: 'POST',
      url: '/api/host/restore?confirm=yes',
      headers: { authorization: `Bearer ${SECRET}`, 'content-type': 'multipart/form-data; boundary=b', ...more },
      payload,
    });
  expect((await post('', { 'content-length': String(2 ** 30) })).json().code).toBe('too-large-mb');
  const cutOff = '--b\r\ncontent-disposition: form-data; name="file"; filename="a.zip"\r\n\r\nPK';
  expect((await post(cutOff)).json().code).toBe('backup-broken');
  expect(hashesIn(data)).toEqual(before);
});

test("a class's host restores that class alone, which keeps its code and its link", async () => {
  const school = await afterBackup();
  const other = await withClass(school.arcade, '8C');
  const { code } = await school.ask('host/class', SECRET, { type: 'new-code', code: school.code });
  const own = { room: `/c/${code}/`, secret: school.hostKey };
  const ask = at(school.app, own.room);
  expect((await restore(school.app, school.zip, { secret: school.hostKey })).status).toBe(401);
  expect((await restore(school.app, await school.backup(`/c/${other.code}/`), own)).code).toBe('backup-of-another');
  expect((await restore(school.app, school.zip, own)).rooms).toMatchObject([{ name: '7B' }]);
  expect(await ask('host', own.secret)).toMatchObject({ class: { code }, players: [{ name: 'Maya' }] });
  expect(await namesIn(school)).toEqual(['Ada', 'Zebedee']);

  const [kept] = await keptIn(ask, own.secret);
  expect(await keptIn(other.ask, other.hostKey)).toEqual([]);
  expect((await other.ask('host/kept', other.hostKey, { type: 'delete', at: kept.at })).status).toBe(404);
});

test('a deleted class comes back, and one that the backup lacks stays', async () => {
  const school = await afterBackup();
  await school.ask('host/class', SECRET, { type: 'delete' });
  const other = await withClass(school.arcade, '8C');
  expect((await restore(school.app, school.zip)).rooms[1]).toMatchObject({ name: '7B', present: 'none' });
  expect(await school.names('whac-a-mole')).toEqual(['Maya']);
  expect((await other.ask('host', other.hostKey)).players).toHaveLength(1);
  await school.app.close();
  expect((await startArcade(school.data).view()).classes).toHaveLength(2);
});

test('one deleted class comes back alone, and the rooms that would lose something say so', async () => {
  const school = await afterBackup();
  await school.ask('host/class', SECRET, { type: 'delete' });
  await withClass(school.arcade, '8C');
  const { rooms, staying, madeAt } = await restore(school.app, school.zip, { isConfirmed: false });
  expect(rooms).toMatchObject([
    { id: 'open', isSuggested: false, loses: { players: 1, runs: 1, sets: 0 } },
    { name: '7B', isSuggested: true, present: 'none' },
  ]);
  expect([staying, Math.abs(Date.now() - madeAt) < 3_600_000]).toEqual([['8C'], true]);
  expect((await restore(school.app, school.zip, { query: '&rooms=other' })).code).toBe('backup-of-another');
  expect((await restore(school.app, school.zip, { query: `&rooms=${rooms[1].id}` })).status).toBe(200);
  expect([await namesIn(school), await school.pupils(), await keptIn(school.root)]).toEqual([
    ['Ada', 'Zebedee'],
    ['Maya'],
    [],
  ]);
});

test('a loss is seen even where the counts are equal, or there is only a scores.txt', async () => {
  const { zip } = await afterBackup();
  const [other, byHand] = [startArcade(), startArcade()];
  await other.hunt('Newt', 3, 50);
  writeFileSync(join(byHand.data, 'scores.txt'), 'Ada,30\nAda,30\nOld,9\n');
  const openRoomOf = async ({ app }) => (await restore(app, zip, { isConfirmed: false })).rooms[0];
  expect(await openRoomOf(other)).toMatchObject({ isSuggested: false, loses: { players: 1, runs: 1 } });
  expect(await openRoomOf(byHand)).toMatchObject({ isSuggested: false, loses: { runs: 2 } });
  expect(await openRoomOf(startArcade())).toMatchObject({ isSuggested: true });
});

test('sets of questions are counted, and come back from a backup or a kept copy with no room replaced', async () => {
  const school = await afterBackup();
  const write = (work) => school.app.rooms.open.store.write('change-not-made', work);
  const add = (id) =>
    write((db) => saveSet(db, { id, title: id, questions: [{ question: '?', right: ['a'], wrong: ['b'] }] }));
  const titles = async () => setsIn(await school.app.rooms.open.store.database()).map(({ title }) => title);
  await add('old');
  const zip = await school.backup();
  await write((db) => deleteSet(db, 'old'));
  await add('new');
  await school.hunt('Newt', 3, 50);
  expect((await restore(school.app, zip, { isConfirmed: false })).rooms[0]).toMatchObject({
    missingSets: 1,
    loses: { sets: 1 },
  });
  await restore(school.app, zip, { query: '&rooms=&sets=missing' });
  expect([await titles(), await namesIn(school)]).toEqual([
    ['old', 'new'],
    ['Ada', 'Newt', 'Zebedee'],
  ]);

  await restore(school.app, zip);
  const [{ at }] = await keptIn(school.root);
  await school.root('host/kept', SECRET, { type: 'put-back', at, rooms: '', sets: 'missing' });
  expect([await titles(), await namesIn(school)]).toEqual([
    ['new', 'old'],
    ['Ada', 'Zebedee'],
  ]);
  expect(await keptIn(school.root)).toMatchObject([{ at }]);
});

test('a kept copy is compared untouched, tells of a waiting match, and is put back room by room', async () => {
  const school = await afterBackup();
  await school.ask('members/ask', '', { key: SPARE, name: 'Maya' });
  await restore(school.app, school.zip);
  const [{ at }] = await keptIn(school.root);
  const db = connect(join(keptFolder(school.folder, at), DB));
  expect(db.value('SELECT count(*) FROM requests')).toBe(0);
  db.close();
  await withClass(school.arcade, '8C');
  await school.root('host/match', SECRET, { type: 'new', mode: 'cup', format: 'alone' });
  const { rooms, staying } = await school.root('host/kept', SECRET, { type: 'compare', at });
  expect([rooms[0].match, rooms[1].match, staying, await school.pupils()]).toEqual([
    'waiting',
    undefined,
    ['8C'],
    ['Maya'],
  ]);
  await school.root('host/kept', SECRET, { type: 'put-back', at, rooms: rooms[1].id });
  expect([await namesIn(school), await school.pupils()]).toEqual([['Ada'], ['Leopold', 'Maya']]);
  expect(school.app.rooms.open.runner.match().phase).toBe('waiting');
  expect((await keptIn(school.root)).map((copy) => copy.rooms.map(({ name }) => name))).toEqual([['7B'], [undefined]]);
});

test("a class that arrives with another's code gets a new one", async () => {
  const { app, zip, code, view } = await afterBackup();
  const files = unzipSync(zip);
  const path = Object.keys(files).find((name) => name.endsWith('class.json'));
  const facts = { ...JSON.parse(Buffer.from(files[path]).toString()), id: 'a'.repeat(12), name: '../Twin' };
  await restore(app, zipSync({ [path]: Buffer.from(JSON.stringify(facts)) }));
  expect((await view()).classes.map((each) => [each.name, each.code === code])).toEqual([
    ['7B', true],
    ['../Twin', false],
  ]);
});

test('it mends a damaged database and class.json, and keeps them', async () => {
  const { app, zip, data, folder, code } = await afterBackup();
  await app.close();
  writeFileSync(join(data, DB), 'Ruined');
  writeFileSync(join(folder, 'class.json'), 'Ruined');
  const arcade = startArcade(data);
  arcade.store.claim();
  expect((await arcade.view()).troubles).toHaveLength(2);
  const ofDamaged = await arcade.backup();
  expect((await restore(arcade.app, zip)).rooms[0].present).toBe('damaged');
  expect(await arcade.view()).toMatchObject({ troubles: [], players: [{ name: 'Ada' }], classes: [{ code }] });
  expect(filesWith(data, /Ruined/)).toHaveLength(2);

  // A backup made meanwhile has neither room whole, so it replaces neither.
  expect((await restore(arcade.app, ofDamaged)).code).toBe('backup-damaged');
  const partly = { ...unzipSync(ofDamaged), ...filesIn(folder, `classes/${basename(folder)}/`) };
  expect(await restore(arcade.app, zipSync(partly))).toMatchObject({ rooms: [{ name: '7B' }], leftOut: [DB] });

  await arcade.hunt('Zebedee', 2, 40);
  await arcade.change({ type: 'delete-player', name: 'Zebedee' });
  expect([filesWith(data, /Zebedee/), filesWith(data, /Ruined/).length]).toEqual([[], 2]);
});

test('a deleted child goes from the kept copies too, by any name, and the others stay there', async () => {
  const school = await afterBackup();
  await school.change({ type: 'rename-player', name: 'Ada', to: 'Adelheid' });
  await restore(school.app, school.zip);
  await restore(school.app, school.zip);
  expect((await school.change({ type: 'delete-player', name: 'Ada' })).statusCode).toBe(200);
  await school.ask('host', SECRET, { type: 'delete-player', name: 'Maya' });
  expect(filesWith(school.data, /Ada|Adelheid|Maya/)).toEqual([]);
  await school.root('host/kept', SECRET, { type: 'put-back', at: (await keptIn(school.root))[1].at });
  expect([school.text(), await school.pupils()]).toEqual(['Zebedee,40\n', ['Leopold']]);
  await school.ask('host/class', SECRET, { type: 'delete' });
  expect(filesWith(school.data, /Leopold/)).toEqual([]);
});

test.each(['1.0', '1.0-room', '2.0/room', '2.0/changed-room', '3.0/room'])(
  'a clone with the data of %s is brought in, and shows what it would have shown there',
  async (fixture) => {
    const there = tempFolder();
    cpSync(`fixtures/${fixture}`, there, { recursive: true });
    const clone = {
      ...filesIn(there, 'study-break/'),
      ...filesIn('fixtures', 'study-break/fixtures/'),
      'study-break/node_modules/x/scores.txt': Buffer.from('Nobody,5\n'),
    };
    const [original, arcade] = [startArcade(there), startArcade()];
    await original.store.recover();
    expect((await restore(arcade.app, clone)).status).toBe(200);
    await arcade.app.rooms.open.store.recover();
    expect([await arcade.csv(), arcade.text()]).toEqual([await original.csv(), original.text()]);
    const { classes, troubles } = await arcade.view();
    expect([classes, troubles]).toEqual([(await original.view()).classes, []]);
    for (const { code } of classes) {
      const runsOn = async ({ app }) => (await at(app, `/c/${code}/`)('host/runs.csv', SECRET)).text;
      expect(await runsOn(arcade)).toBe(await runsOn(original));
    }
    expect(readdirSync(arcade.data).filter((name) => /version|replaced/.test(name))).toEqual([]);
  },
);

test("what is only in a killed server's write-ahead log comes along, and a clone with no data brings no fixture", async () => {
  const there = tempFolder();
  cpSync('fixtures/2.0/room', there, { recursive: true });
  rmSync(join(there, 'classes'), { recursive: true });
  const db = connect(join(there, DB));
  db.exec("PRAGMA journal_mode = WAL; UPDATE players SET name = 'Logged' WHERE id = 1");
  const files = filesIn(there, 'old/');
  expect(readFileSync(join(there, DB)).includes('Logged')).toBe(false);
  db.close();
  const arcade = startArcade();
  expect((await restore(arcade.app, filesIn('fixtures', 'clone/fixtures/'))).code).toBe('not-a-backup');
  await restore(arcade.app, files);
  expect(await namesIn(arcade)).toContain('Logged');
});
