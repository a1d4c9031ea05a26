import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { startArcade, tempFolder, writeSite } from '../testing/arcade.ts';
import { huntReplay } from '../testing/sample-runs.ts';

const run = { name: 'Ines', replay: huntReplay(1) };

test.each([
  [{ origin: 'https://elsewhere.example' }, 403],
  [{ origin: 'http://localhost:81' }, 403],
  [{ origin: 'null' }, 403],
  [{ 'sec-fetch-site': 'same-site' }, 403],
  [{ host: 'elsewhere.example', origin: 'http://elsewhere.example' }, 403],
  [{ 'content-type': 'text/plain' }, 415],
  [{ 'content-type': 'application/x-www-form-urlencoded' }, 415],
  [{ host: '127.0.0.1:2910', origin: 'http://127.0.0.1:2910', 'sec-fetch-site': 'same-origin' }, 201],
])('a post with %j gets %i', async (headers, status) => {
  const { post, store } = startArcade();
  expect((await post(run, headers)).statusCode).toBe(status);
  expect(existsSync(store.scoresPath)).toBe(status === 201);
});

test('a foreign host name cannot read either', async () => {
  const response = await startArcade().app.inject({ url: '/api/scores', headers: { host: 'localhost.example' } });
  expect(response.statusCode).toBe(403);
});

test('the page is marked as served by us, and only hashed files are cached for good', async () => {
  const { app } = startArcade();
  const caching = async (url) => (await app.inject(url)).headers['cache-control'];
  for (const url of ['/', '/index.html?v=1']) {
    expect((await app.inject(url)).body).toContain('<meta name="study-break-server" content="1">');
  }
  expect([await caching('/'), await caching('/sw.js')]).toEqual(['no-cache', 'no-cache']);
  expect(await caching('/assets/main-1a2b3c.js')).toMatch(/immutable/);
});

test('no data is served as a file, even from the folder of the site', async () => {
  const site = writeSite(tempFolder());
  const { app, post } = startArcade(site, { site });
  await post(run);
  for (const url of ['/scores.txt', '/%73cores.txt', '/scores%2Etxt', '/study-break.db', '/study-break.db-wal']) {
    expect((await app.inject(url)).statusCode, url).toBe(404);
  }
});

test('whoever runs the server is warned of a failure, but not of a request that a stop overtakes', async () => {
  const warnings = [];
  const { post, store } = startArcade(undefined, { warn: (message) => warnings.push(message) });
  mkdirSync(store.scoresPath);
  expect((await post(run)).statusCode).toBe(503);
  expect(warnings.splice(0).join()).toContain('a folder where the file should be');
  await store.close();
  expect((await post(run)).json().error).toContain('The server is stopping.');
  expect(warnings).toEqual([]);
});

test('a client that offers HTTP/2, as Java and curl do, is answered in HTTP/1.1', async () => {
  const { app } = startArcade();
  const origin = await app.listen({ host: '127.0.0.1', port: 0 });
  const headers = { connection: 'Upgrade, HTTP2-Settings', upgrade: 'h2c', 'content-type': 'application/json' };
  async function statusOf(path, body?) {
    const [answer] = await once(
      request(origin + path, { method: body ? 'POST' : 'GET', headers }).end(body),
      'response',
    );
    return answer.resume().statusCode;
  }
  const run = JSON.stringify({ name: 'Al', replay: huntReplay(1) });
  expect([await statusOf('/'), await statusOf('/api/runs', run), await statusOf('/api/health')]).toEqual([
    200, 201, 200,
  ]);
});
