import { deepEqual, equal, ok } from 'node:assert/strict';
import { Agent, request } from 'node:http';
import { range } from '../../src/core/numbers.ts';
import { between, createRandom, pick, type Random } from '../../src/core/random.ts';
import { KEY_HEADER } from '../../src/protocol/constants.ts';
import { openClass } from './class-writes.ts';
import { csvOf, keyFor, linesIn, played, send } from './client.ts';
import { inTempFolder, type Server, serveArgs, withServer } from './command.ts';

const ODD_TEXT = [
  '',
  '"',
  '\\',
  '\0',
  '\\u0000',
  '\\ud800',
  '%',
  '%00',
  '%ff',
  '../',
  '//',
  '{',
  '[',
  "'",
  '*',
  '😀',
  '1e999',
];
const ODD_VALUES = [
  null,
  true,
  -1,
  0.5,
  1e300,
  2 ** 53,
  '',
  '\0',
  '\ud800',
  'x'.repeat(2000),
  [],
  {},
  'daily',
  '2026-02-30',
];
const ODD_HEADERS = ['content-type', 'authorization', 'origin', 'range', 'accept-encoding', 'if-none-match', 'host'];
const ODD_HEADER_VALUES = [
  '',
  'x',
  'text/plain',
  'bytes=9999-',
  'br;q=x',
  'Bearer ',
  '*',
  'application/json; charset=x',
];
const FIELDS = ['name', 'replay', 'speed', 'origin', 'day', 'finishedAt', 'type', 'to', 'id', 'hidden', 'constructor'];
const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'OPTIONS'];

interface Sent {
  method: string;
  path: string;
  headers: Record<string, string>;
  body: string;
}

function garbled(random: Random, text: string): string {
  const at = between(random, 0, text.length);
  const piece = between(random, 0, 1) ? pick(random, ODD_TEXT) : String.fromCharCode(between(random, 32, 126));
  return text.slice(0, at) + piece + text.slice(at + pick(random, [0, 1, 1, 5, text.length]));
}

function mutated(random: Random, sent: Sent): Sent {
  const kind = between(random, 0, 9);
  if (kind === 0) return { ...sent, method: pick(random, METHODS) };
  if (kind === 1)
    return { ...sent, headers: { ...sent.headers, [pick(random, ODD_HEADERS)]: pick(random, ODD_HEADER_VALUES) } };
  if (kind === 2 || sent.body === '') {
    return { ...sent, path: garbled(random, sent.path).replace(/[^!-~]/gu, (letter) => encodeURIComponent(letter)) };
  }
  if (kind < 7 || !sent.body.startsWith('{')) return { ...sent, body: garbled(random, sent.body) };
  const body = JSON.parse(sent.body);
  const field = pick(random, between(random, 0, 1) ? FIELDS : Object.keys(body));
  return { ...sent, body: JSON.stringify({ ...body, [field]: pick(random, ODD_VALUES) }) };
}

/** The posts repeat a stored run, name nobody or go to the class, so even one that stays valid must change nothing in the open room. */
function originals({ secret }: Server, id: string, classPath: string): Sent[] {
  const headers = { 'content-type': 'application/json' };
  const asHost = { ...headers, authorization: `Bearer ${secret}` };
  const get = (path: string, sentHeaders = {}): Sent => ({ method: 'GET', path, headers: sentHeaders, body: '' });
  const post = (path: string, body: object, sentHeaders: Sent['headers'] = headers): Sent => ({
    method: 'POST',
    path,
    headers: sentHeaders,
    body: JSON.stringify(body),
  });
  const inClass = `${classPath}api`;
  const asMaya = { ...headers, [KEY_HEADER]: keyFor(0) };
  const set = { id: 'c'.repeat(16), title: 'Sums', questions: [{ question: '1 + 1', right: ['2'], wrong: ['3'] }] };
  const puzzle = { key: 'p', game: 'corner-puzzle', version: 1, seed: 1, score: 3, finishedAt: 1, speed: 100 };
  const upload = (path: string, type: string, body: string): Sent => ({
    ...post(path, {}, { ...asHost, 'content-type': type }),
    body,
  });
  return [
    post(`${inClass}/host/list`, { names: ['Ada King', 'Leo'] }, asHost),
    post(`${inClass}/host/code`, { name: 'Maya' }, asHost),
    post(`${inClass}/members/ask`, { key: keyFor(2), name: 'Maya' }),
    post(`${inClass}/members/leave`, { key: keyFor(2) }),
    post(`${inClass}/host`, { type: 'let-in', ids: [1] }, asHost),
    post(
      `${inClass}/progress`,
      { runs: [{ ...puzzle, origin: 'fresh' }], choices: { hat: { value: 1, at: 1 } } },
      asMaya,
    ),
    get(`${inClass}/progress/replays?keys=p,q`, asMaya),
    post(`${inClass}/host/sets`, set, asHost),
    post(`${inClass}/host/sets/delete`, { id: set.id }, asHost),
    upload(`${inClass}/host/sets/read?as=text`, 'application/octet-stream', 'Question,Answer,Wrong\n"1 + 1",2,3\n'),
    post(`${inClass}/host/practice`, { id: 'fractions', on: true }, asHost),
    post(`${inClass}/held/gold-hunt-quiz`, { isDaily: false, set: 'fractions' }, asMaya),
    post(
      `${inClass}/host/match`,
      { type: 'new', mode: 'gold-hunt-quiz', set: 'fractions', length: 5, format: 'alone' },
      asHost,
    ),
    get(`${inClass}/host/results.csv?set=fractions&match=1`, asHost),
    post(`${inClass}/host/class`, { type: 'new-season', season: 2 }, asHost),
    get(`${inClass}/season?season=1`, asMaya),
    upload(
      'api/host/restore?rooms=open',
      'multipart/form-data; boundary=b',
      '--b\r\ncontent-disposition: form-data; name="file"; filename="a/scores.txt"\r\n\r\nAda,5\n\r\n--b--\r\n',
    ),
    post('api/host/kept', { type: 'put-back', at: 1 }, asHost),
    ...range(6).map(() => post('api/runs', { ...played(0).submission, speed: 100, origin: 'fresh', finishedAt: 1 })),
    post('api/host', { type: 'rename-player', name: 'Nobody', to: 'Somebody' }, asHost),
    post('api/host', { type: 'hide-run', id: 'abc', hidden: true }, asHost),
    post('api/scores', { name: 'Nobody' }),
    get('api/boards/gold-hunt?name=P0&period=all'),
    get('api/boards/whac-a-mole?name=P0&period=daily&day=2026-01-31'),
    get(`api/runs/${id}?name=P0`),
    get('api/host?search=P0', asHost),
    post('api/host/match', { type: 'start', match: 1 }, asHost),
    get(`${inClass}/boards/gold-hunt?season=1`),
    post(`${inClass}/members`, { key: keyFor(1), name: 'Sim', avatar: 1 }),
    post(
      `${inClass}/held/gold-hunt/moves`,
      { id: 'none', from: 0, action: 1 },
      { ...headers, [KEY_HEADER]: keyFor(1) },
    ),
    get('assets/main.js'),
  ];
}

function statusOf({ url }: Server, agent: Agent, { method, path, headers, body }: Sent): Promise<number> {
  const options = { host: '127.0.0.1', port: new URL(url).port, path: `/${path}`, method, agent, timeout: 20_000 };
  return new Promise((resolve, reject) => {
    const sending = request({ ...options, headers: { ...headers, 'content-length': Buffer.byteLength(body) } });
    sending.on('response', (response) => response.resume().on('end', () => resolve(response.statusCode ?? 0)));
    sending.on('timeout', () => sending.destroy(new Error(`No answer to ${method} ${path}`)));
    sending.on('error', reject).end(body);
  });
}

export function mutations(command: string, count: number): Promise<string> {
  // As if from behind a proxy, each from an address of its own, or the rate limits would turn most away unread.
  return inTempFolder((data) =>
    withServer([...serveArgs(command, data), '--public-url', 'http://127.0.0.1/'], async (server) => {
      const classPath = (await openClass(server))(server).url.slice(server.url.length);
      const valid = originals(server, JSON.parse((await send(server, played(0))).text).id, classPath);
      const before = [await csvOf(server), linesIn(data)];
      const random = createRandom(1);
      const agent = new Agent({ keepAlive: true });
      const statuses: Record<number, number> = {};
      for (const index of range(count)) {
        const sent = mutated(random, pick(random, valid));
        const headers = { ...sent.headers, 'x-forwarded-for': `127.1.${(index >> 8) % 256}.${index % 256}` };
        const status = await statusOf(server, agent, { ...sent, headers });
        ok(status < 500 && status !== 429, `${status} for ${JSON.stringify(sent)}\n${server.output()}`);
        statuses[status] = (statuses[status] ?? 0) + 1;
      }
      agent.destroy();
      deepEqual([await csvOf(server), linesIn(data)], before);
      equal(server.output().split(server.secret).length, 2, 'The secret is in the log more than once.');
      return `${count} requests, no new row; answers by status: ${JSON.stringify(statuses)}`;
    }),
  );
}
