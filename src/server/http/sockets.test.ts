// Real sockets on loopback: the server's end, and the page's own client.

import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { connect } from '../../client/client.ts';
import { openSocket } from '../../client/socket.ts';
import { range } from '../../core/numbers.ts';
import { whacAMole } from '../../games/whac-a-mole/rules/rules.ts';
import { SOCKET_VERSION } from '../../protocol/constants.ts';
import { SECRET, startArcade } from '../testing/arcade.ts';
import { MAYA, SPARE, withClass } from '../testing/classes.ts';
import { restore } from '../testing/restoring.ts';
import { idleReplay } from '../testing/sample-runs.ts';

const PATIENT = { timeout: 20_000, interval: 20 };

async function listening(options = {}) {
  const { app } = startArcade(undefined, options);
  const room = `${await app.listen({ host: '127.0.0.1', port: 0 })}/`;
  const post = (url, payload) =>
    app.inject({ method: 'POST', url, payload, headers: { authorization: `Bearer ${SECRET}` } });
  return { app, room, post };
}

function follow(room, hello, more = {}) {
  const seen = { heard: [], lines: [] };
  const { close } = connect({
    room,
    WebSocket,
    hello: () => ({ type: 'hello', ...hello }),
    onMessage: (message) => seen.heard.push(message),
    onLine: (isUp, isBlocked) => seen.lines.push(isUp ? 'up' : isBlocked ? 'blocked' : 'down'),
    ...more,
  });
  onTestFinished(close);
  return seen;
}

/** It passes requests on as nginx does unless told otherwise: without `Upgrade`. While it `isDown` it answers 502. */
async function plainProxy(room) {
  const proxy = { isDown: false, paths: [] };
  const server = createServer((outer, answer) => {
    const { upgrade: _, connection: __, ...headers } = outer.headers;
    proxy.paths.push(outer.url.split('?')[0]);
    if (proxy.isDown) return void answer.writeHead(502).end();
    const passed = request(new URL(outer.url, room), { headers }, (reply) =>
      reply.pipe(answer.writeHead(reply.statusCode, reply.headers)),
    );
    passed.on('error', () => answer.destroy()).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return Object.assign(proxy, { room: `http://127.0.0.1:${server.address().port}/` });
}

test('a client that dials in a loop gets no socket or request at its address refused', async () => {
  const few = { device: 5, unnamed: 5, address: 10 };
  const { room } = await listening({ limits: { read: few, write: few } });
  for (const _ of range(30)) {
    const socket = new WebSocket(`${room.replace('http', 'ws')}api/live`);
    await once(socket, 'open');
    socket.terminate();
  }
  const host = follow(room, { as: 'host', secret: SECRET });
  await expect.poll(() => host.heard.map(({ type }) => type), PATIENT).toContain('match');
  expect([host.lines, (await fetch(`${room}api/room`)).status]).toEqual([['up'], 200]);
});

test('a page of another release is told to reload, and a program need name no version', async () => {
  const { room } = await listening();
  async function answerTo(query, agent) {
    const headers = agent ? { 'user-agent': agent } : {};
    const socket = new WebSocket(`${room.replace('http', 'ws')}api/live${query}`, { headers });
    onTestFinished(() => socket.terminate());
    await once(socket, 'open');
    socket.send(JSON.stringify({ type: 'hello', as: 'screen' }));
    return JSON.parse((await once(socket, 'message'))[0]);
  }
  const browser = 'Mozilla/5.0 (X11; CrOS x86_64)';
  for (const query of ['', '?version=2'])
    expect(await answerTo(query, browser)).toMatchObject({ code: 'page-outdated', isFinal: true });
  expect((await answerTo(`?version=${SOCKET_VERSION}`, browser)).type).toBe('match');
  expect((await answerTo('')).type).toBe('match');
});

test('behind a proxy that strips Upgrade, the page, the host and the terminal are told so', async () => {
  const warnings = [];
  const { room, post } = await listening({ warn: (text) => warnings.push(text) });
  await post('/api/host/match', { type: 'new', mode: 'cup', format: 'alone' });
  const host = follow(room, { as: 'host', secret: SECRET });
  const told = () => host.heard.findLast(({ type }) => type === 'attendees');
  await expect.poll(told, PATIENT).toMatchObject({ isBlocked: false });

  const screen = follow((await plainProxy(room)).room, { as: 'screen' });
  await expect.poll(() => screen.lines.at(-1), PATIENT).toBe('blocked');
  await expect.poll(told, PATIENT).toMatchObject({ isBlocked: true });
  expect([screen.lines[0], warnings[0]]).toEqual(['down', expect.stringContaining('Upgrade')]);
});

test('while the server is down no socket is dialled again, and nobody is told of a proxy', async () => {
  const proxy = await plainProxy((await listening()).room);
  proxy.isDown = true;
  const screen = follow(proxy.room, { as: 'screen' });
  await expect.poll(() => proxy.paths.length, PATIENT).toBeGreaterThan(3);
  expect(proxy.paths.slice(0, 4)).toEqual(['/api/live', '/api/changes', '/api/changes', '/api/changes']);
  expect(new Set(screen.lines)).toEqual(new Set(['down']));
});

test('a page whose class is gone, or has another code, is told so and stops dialling', async () => {
  const { room, post } = await listening();
  const { code } = (await post('/api/host/classes', { name: '7B' })).json();
  await post(`/c/${code}/api/host/class`, { type: 'new-code', code });
  for (const [path, refusal] of [
    [code, 'class-moved'],
    ['222222', 'no-such-class'],
  ]) {
    const screen = follow(`${room}c/${path}/`, { as: 'screen' });
    await expect.poll(() => screen.heard.at(-1), PATIENT).toMatchObject({ code: refusal, isFinal: true });
  }
});

/** A page that is in no match. */
function page(room, said = {}) {
  const message = { type: 'follow', ...said };
  const heard = [];
  const socket = openSocket(
    { room, WebSocket, follow: () => message },
    { opened: () => socket.send(message), hear: (each) => heard.push(each), closed() {}, beat() {} },
  );
  onTestFinished(socket.close);
  return { ...socket, heard, last: () => heard.at(-1) };
}

test('a socket that follows hears of a score, a rename and a match, as api/changes has them', async () => {
  const { room, post } = await listening();
  const lobby = page(room);
  const old = follow(room, { as: 'screen' });
  await expect.poll(lobby.last, PATIENT).toMatchObject({ type: 'changes' });
  await post('/api/runs', { name: 'Al', replay: idleReplay(whacAMole, 1) });
  await expect.poll(lobby.last, PATIENT).toMatchObject({ counts: { 'whac-a-mole': 1 } });
  await post('/api/host', { type: 'rename-player', name: 'Al', to: 'Bo' });
  await expect.poll(lobby.last, PATIENT).toMatchObject({ counts: { '*': 1 } });
  await post('/api/host/match', { type: 'new', mode: 'cup', format: 'alone' });
  await expect.poll(lobby.last, PATIENT).toMatchObject({ match: 1, counts: { '*': 1, match: 1 } });
  expect(await (await fetch(`${room}api/changes`)).json()).toMatchObject({ room: lobby.last().room, match: 1 });

  expect(new Set(lobby.heard.map(({ type }) => type))).toEqual(new Set(['changes']));
  await expect.poll(() => old.heard.at(-1), PATIENT).toMatchObject({ match: { id: 1 } });
  expect(new Set(old.heard.map(({ type }) => type))).toEqual(new Set(['match']));
});

async function listeningClass() {
  const made = await withClass();
  const origin = await made.app.listen({ host: '127.0.0.1', port: 0 });
  const screenOfMaya = async () => (await made.ask('host', made.hostKey)).players[0].at;
  return { ...made, room: `${origin}/c/${made.code}/`, screenOfMaya };
}

test('who is here comes from the sockets, and wakes only the host', async () => {
  const { room, hostKey, screenOfMaya } = await listeningClass();
  const other = page(room);
  const host = page(room);
  await expect.poll(() => host.last() && other.last(), PATIENT).toBeDefined();
  host.send({ type: 'hello', as: 'host', secret: hostKey });
  const maya = page(room, { key: MAYA, at: '' });
  const moves = [
    [() => {}, ''],
    [() => maya.send({ type: 'follow', key: MAYA, at: 'gold-hunt' }), 'gold-hunt'],
    [() => maya.send({ type: 'follow', key: MAYA }), undefined],
    [() => maya.send({ type: 'follow', key: MAYA, at: '' }), ''],
    [maya.close, undefined],
  ];
  for (const [step, [move, screen]] of moves.entries()) {
    move();
    await expect.poll(() => host.heard.some(({ counts }) => counts?.presence === step + 1), PATIENT).toBe(true);
    expect(await screenOfMaya()).toBe(screen);
  }
  expect(other.heard.filter(({ counts }, at) => at > 0 && !counts['gold-hunt'])).toEqual([]);
});

test('a page behind a proxy that strips Upgrade still hears of changes, and is seen by the host', async () => {
  const { room, code, ask, hostKey, screenOfMaya } = await listeningClass();
  const maya = page(`${(await plainProxy(room)).room}c/${code}/`, { key: MAYA, at: 'gold-hunt' });
  await expect.poll(screenOfMaya, PATIENT).toBe('gold-hunt');
  await ask('host/match', hostKey, { type: 'new', mode: 'cup', format: 'alone' });
  await expect.poll(maya.last, PATIENT).toMatchObject({ type: 'changes', match: 1 });
});

test("a class's former code is followed only by those who have joined, and its deletion is told", async () => {
  const { room, code, ask, hostKey } = await listeningClass();
  await ask('host/class', hostKey, { type: 'new-code', code });
  const maya = page(room, { key: MAYA });
  const stranger = page(room, { key: SPARE });
  await expect.poll(() => stranger.heard[0], PATIENT).toMatchObject({ code: 'class-moved', isFinal: true });
  await expect.poll(maya.last, PATIENT).toMatchObject({ type: 'changes' });
  expect((await ask('host/class', hostKey, { type: 'delete' })).status).toBe(200);
  await expect.poll(maya.last, PATIENT).toMatchObject({ code: 'no-such-class', isFinal: true });
});

test("a changed link ends on open sockets in every room, and a class's own link is changed by itself", async () => {
  const { room, root, ask, hostKey } = await listeningClass();
  const [main, own] = [SECRET, hostKey].map((secret) => follow(room, { as: 'host', secret }));
  await expect.poll(() => [main, own].every(({ heard }) => heard.length > 0), PATIENT).toBe(true);
  const refusalOf = ({ heard }) => heard.find(({ type }) => type === 'refused')?.code;
  const statusesOf = (...secrets) => Promise.all(secrets.map(async (secret) => (await ask('host', secret)).status));

  expect((await root('host/link', hostKey, {})).status).toBe(401);
  const { secret } = await root('host/link', SECRET, {});
  await expect.poll(() => refusalOf(main), PATIENT).toBe('not-host');
  expect([await statusesOf(SECRET, secret, hostKey), refusalOf(own)]).toEqual([[401, 200, 200], undefined]);

  const changed = await ask('host/link', hostKey, {});
  await expect.poll(() => refusalOf(own), PATIENT).toBe('not-host');
  expect(await statusesOf(hostKey, changed.secret, secret)).toEqual([401, 200, 200]);
});

test('a restore waits until a match is over and stored, and then every socket finds the new room', async () => {
  const { app, room, post } = await listening();
  const zip = await (
    await fetch(`${room}api/host/backup`, { headers: { authorization: `Bearer ${SECRET}` } })
  ).arrayBuffer();
  await post('/api/host/match', { type: 'new', mode: 'cup', format: 'alone' });
  const maya = follow(room, { as: 'player', key: MAYA, name: 'Maya', avatar: 1 }, { versionsOf: () => [whacAMole] });
  const { runner } = app.rooms.open;
  await expect.poll(() => runner.match().entrants.size, PATIENT).toBe(1);
  const match = runner.match().id;
  await post('/api/host/match', { type: 'start', match });
  expect(await restore(app, new Uint8Array(zip))).toMatchObject({ status: 409, code: 'match-under-way' });
  const { store } = app.rooms.open;
  const { write } = store;
  store.write = () => Promise.reject(Object.assign(new Error('Full'), { code: 'ENOSPC' }));
  await post('/api/host/match', { type: 'end', match });
  await expect.poll(async () => (await restore(app, new Uint8Array(zip))).code, PATIENT).toBe('quit-unstored');
  store.write = write;
  await expect.poll(async () => (await restore(app, new Uint8Array(zip))).status, PATIENT).toBe(200);
  await post('/api/host/match', { type: 'new', mode: 'cup', format: 'alone' });
  await expect.poll(() => app.rooms.open.runner.match().entrants.size, PATIENT).toBe(1);
  expect(maya.lines).toEqual(['up', 'down', 'up']);
});

test('two who are both in a match cannot be merged, and the host is not asked first', async () => {
  const { app, room, post } = await listening();
  const { runner } = app.rooms.open;
  await post('/api/host/match', { type: 'new', mode: 'whac-a-mole', format: 'alone' });
  for (const [name, key] of Object.entries({ Maya: MAYA, Tiger: SPARE }))
    follow(room, { as: 'player', key, name, avatar: 1 }, { versionsOf: () => [whacAMole] });
  await expect.poll(() => runner.match().entrants.size, PATIENT).toBe(2);
  const match = runner.match().id;
  await post('/api/host/match', { type: 'start', match });
  await post('/api/host/match', { type: 'eyes-up', match, on: true });
  const rename = async (name, to, merge) =>
    (await post('/api/host', { type: 'rename-player', name, to, merge })).json().code;
  for (const merge of [false, true]) expect(await rename('Tiger', 'maya', merge)).toBe('match-under-way');
  expect(await rename('Tiger', 'Tom')).toBeUndefined();
});
