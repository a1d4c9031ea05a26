import { afterEach, expect, test, vi } from 'vitest';
import { range } from '../../core/numbers.ts';
import { DEVICE_HEADER, REQUEST_MINUTES } from '../../protocol/constants.ts';
import { filesWith, startArcade, tempFolder, unzip } from '../testing/arcade.ts';
import { at, LEO, MAYA, moles, SPARE, withClass } from '../testing/classes.ts';
import { formerUrl } from './devices.ts';

afterEach(() => vi.useRealTimers());

const keyOf = (number) => String(number).padStart(32, 'e');

function tools({ app, code, hostKey }) {
  const ask = at(app, `/c/${code}/`);
  async function post(path, payload, { device = payload.key, address, host } = {}) {
    const headers = { [DEVICE_HEADER]: device, 'user-agent': 'Mozilla/5.0 (X11; CrOS x86_64)', ...(host && { host }) };
    const url = `/c/${code}/api/${path}`;
    return (await app.inject({ method: 'POST', url, payload, headers, remoteAddress: address })).json();
  }
  const roster = async () => (await ask('host', hostKey)).roster;
  const change = (body) => ask('host', hostKey, body);
  return {
    ask,
    post,
    roster,
    change,
    thatsMe: (key, name, from) => post('members/ask', { key, name }, from),
    letThemIn: async () => change({ type: 'let-in', ids: (await roster()).requests.map(({ id }) => id) }),
    nameOf: async (key) => (await ask('player', key)).name,
  };
}

async function withTwo() {
  const made = await withClass();
  await made.joinAs(LEO, 'Leo');
  return { ...made, ...tools(made) };
}

test('a device can do nothing as a player until the host lets it in, and then both devices are them', async () => {
  const { ask, thatsMe, roster, letThemIn, nameOf } = await withTwo();
  const { tag } = await thatsMe(SPARE, 'MAYA');
  expect((await thatsMe(SPARE, 'Maya')).tag).toBe(tag);
  expect((await roster()).requests).toMatchObject([{ tag, name: 'Maya', kind: 'Chromebook' }]);
  const tries = [
    ask('player', SPARE),
    ask('runs', SPARE, { name: 'Maya', replay: moles(1) }),
    ask('held/gold-hunt', SPARE),
  ];
  expect((await Promise.all(tries)).map(({ status }) => status)).toEqual([401, 401, 401]);
  expect((await ask('host', SPARE, { type: 'let-one-in', id: 1 })).status).toBe(401);
  await letThemIn();
  expect([(await ask('members/ask', SPARE)).player.name, await nameOf(MAYA), (await roster()).requests]).toEqual([
    'Maya',
    'Maya',
    [],
  ]);
});

test('one press leaves out a name that two want, a player who is here, and whoever asked after the page was drawn', async () => {
  const { ask, joinAs, thatsMe, roster, change, nameOf } = await withTwo();
  for (const [number, name] of ['Ann', 'Bo'].entries()) await joinAs(keyOf(90 + number), name);
  await ask('changes', LEO);
  for (const [number, name] of ['Maya', 'Leo', 'Ann'].entries()) await thatsMe(keyOf(number), name);
  const ids = (await roster()).requests.map(({ id }) => id);
  const { tag } = await thatsMe(keyOf(3), 'Maya');
  await thatsMe(keyOf(4), 'Bo');
  await change({ type: 'let-in', ids });
  const { requests } = await roster();
  expect(requests.map(({ name, doubt }) => `${name} ${doubt}`)).toEqual([
    'Bo undefined',
    'Leo here',
    'Maya twice',
    'Maya twice',
  ]);
  await change({ type: 'let-one-in', id: requests.find((each) => each.tag === tag).id });
  expect(await Promise.all(range(4).map((number) => nameOf(keyOf(number))))).toEqual([
    undefined,
    undefined,
    'Ann',
    'Maya',
  ]);
  expect((await ask('members/ask', keyOf(0))).text).toBe('{}');
});

test('a request outlives a restart, and lapses after an hour', async () => {
  const made = await withTwo();
  const { tag } = await made.thatsMe(SPARE, 'Maya');
  await made.app.close();
  const { ask, roster } = tools({ ...made, app: startArcade(made.data).app });
  expect([(await ask('members/ask', SPARE)).tag, (await roster()).requests.length]).toEqual([tag, 1]);
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + REQUEST_MINUTES * 60_000 });
  expect([(await ask('members/ask', SPARE)).tag, (await roster()).requests]).toEqual([undefined, []]);
});

test.each([
  ['one device', () => ({ device: 'flood' })],
  ['a program that names no device', () => ({ device: '' })],
])('a flood from %s takes one place', async (_, from) => {
  const { thatsMe, roster, letThemIn, nameOf } = await withTwo();
  await thatsMe(SPARE, 'Maya');
  for (const number of range(40)) await thatsMe(keyOf(number), number % 2 ? 'Leo' : 'Maya', from());
  expect((await roster()).requests).toHaveLength(2);
  await letThemIn();
  expect(await nameOf(SPARE)).toBe('Maya');
});

test('a flood that passes for many devices is set apart, and neither pushes out nor holds up a real request', async () => {
  const { thatsMe, roster, letThemIn, nameOf } = await withTwo();
  const flood = (number) => thatsMe(keyOf(number), number % 2 ? 'Leo' : 'Maya', { address: '10.0.0.66' });
  for (const number of range(20)) await flood(number);
  await thatsMe(SPARE, 'Maya', { address: '10.0.0.7' });
  for (const number of range(20)) await flood(20 + number);
  const [first, ...others] = (await roster()).requests;
  expect([first.doubt, new Set(others.map(({ doubt }) => doubt))]).toEqual([undefined, new Set(['flood'])]);
  await letThemIn();
  expect([await nameOf(SPARE), await nameOf(keyOf(1))]).toEqual(['Maya', undefined]);
});

test('a name that the filter refuses waits for the host alone, and one that is turned away is in no file', async () => {
  const { post, roster, letThemIn, change, nameOf, data } = await withTwo();
  expect((await post('members', { key: SPARE, name: 'Dick', avatar: 9 })).code).toBe('name-rude');
  await post('members/ask', { key: SPARE, name: 'Dick', avatar: 9 });
  await post('members/ask', { key: keyOf(1), name: 'Bullshitter', avatar: 9 });
  await post('members/ask', { key: keyOf(2), name: 'Dick', avatar: 9 });
  await letThemIn();
  const [rude, real] = (await roster()).requests;
  await change({ type: 'let-one-in', id: real.id });
  await change({ type: 'turn-away', ids: [rude.id] });
  expect([await nameOf(SPARE), (await roster()).requests, filesWith(data, /Bullshitter/)]).toEqual(['Dick', [], []]);
});

test('a signed-out player keeps their name and their other devices', async () => {
  const { ask, hostKey, post, thatsMe, letThemIn, change, nameOf, joinAs } = await withTwo();
  await thatsMe(SPARE, 'Maya');
  await letThemIn();
  const { devices } = (await ask('host', hostKey)).players.find(({ name }) => name === 'Maya');
  await change({ type: 'sign-out', device: devices.find(({ kind }) => kind === 'Chromebook').id });
  expect([await nameOf(SPARE), await nameOf(MAYA)]).toEqual([undefined, 'Maya']);
  await post('members/leave', { key: MAYA });
  expect([await nameOf(MAYA), (await joinAs(keyOf(1), 'Maya')).code]).toEqual([undefined, 'name-claimed']);
});

test('the roster is shown only during the roll call, without hidden players', async () => {
  const { ask, change } = await withTwo();
  const faces = async () => (await ask('room')).class.rollCall;
  expect(await faces()).toBeUndefined();
  await change({ type: 'hide-player', name: 'Leo', hidden: true });
  await change({ type: 'roll-call', on: true });
  expect(await faces()).toEqual([{ name: 'Maya', avatar: 5 }]);
  await change({ type: 'roll-call', on: false });
  expect(await faces()).toBeUndefined();
});

test('the host is told of a new address until most of the class is back', async () => {
  const { app, code, hostKey, post, thatsMe, letThemIn } = await withTwo();
  const host = 'localhost:3000';
  const headers = { host, authorization: `Bearer ${hostKey}` };
  const former = async () => (await app.inject({ url: `/c/${code}/api/host`, headers })).json().roster.formerUrl;
  await post('members', { key: keyOf(1), name: 'Newcomer', avatar: 1 }, { host });
  expect(await former()).toBe('http://localhost:80/');
  await thatsMe(SPARE, 'Maya', { host });
  await letThemIn();
  expect(await former()).toBeUndefined();
});

test('a class is told of no new address while only this computer can reach it', async () => {
  const { app } = await withTwo();
  const db = await app.rooms.roomOf(app.rooms.classes.all()[0]).store.database();
  db.run("UPDATE devices SET url = 'http://10.0.0.5/'");
  expect(formerUrl(db, 'http://127.0.0.1:2910/')).toBeUndefined();
  expect(formerUrl(db, 'http://10.0.0.6/')).toBe('http://10.0.0.5/');
});

test("a request's address leaves the disk when its time is up, though nobody else asks", async () => {
  const { thatsMe, data } = await withTwo();
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  await thatsMe(SPARE, 'Maya', { address: '10.20.30.40' });
  await vi.advanceTimersByTimeAsync(REQUEST_MINUTES * 60_000 - 1000);
  expect(filesWith(data, /10\.20\.30\.40/)).toHaveLength(1);
  await vi.advanceTimersByTimeAsync(1000);
  await vi.waitFor(() => expect(filesWith(data, /10\.20\.30\.40/)).toEqual([]), { timeout: 10_000 });
});

test('deleting a player takes the requests to be them, so the next of that name is not let in to anyone', async () => {
  const { thatsMe, change, roster } = await withTwo();
  await thatsMe(SPARE, 'Maya');
  await change({ type: 'delete-player', name: 'Maya' });
  expect([(await roster()).requests, (await thatsMe(SPARE, 'Maya')).code]).toEqual([[], 'no-such-player']);
});

test('a backup has no address of a device that waits', async () => {
  const { thatsMe, data, arcade } = await withTwo();
  await thatsMe(SPARE, 'Maya', { address: '127.0.9.77' });
  const folder = tempFolder();
  unzip(await arcade.backup(), folder);
  expect([data, folder].map((each) => filesWith(each, /127\.0\.9\.77/).length)).toEqual([1, 0]);
});
