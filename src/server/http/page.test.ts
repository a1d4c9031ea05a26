import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { CLASS_META } from '../../protocol/constants.ts';
import { SECRET, startArcade, tempFolder, writeSite } from '../testing/arcade.ts';

function startWithShells() {
  const site = writeSite(tempFolder());
  for (const id of ['en', 'de', 'zh']) writeFileSync(join(site, `shell-${id}-1a2b.js`), `say("${id} $& $'")`);
  const { app } = startArcade(tempFolder(), { site });
  return { app, get: (url, headers = {}) => app.inject({ url, headers }) };
}

test.each([
  ['de-AT,de;q=0.9,en;q=0.8', 'de'],
  ['pt-BR, zh-TW;q=0.9, de;q=0.8', 'zh'],
  ['pt', 'en'],
  ['*', 'en'],
  ['../sw', 'en'],
  ['', 'en'],
])('a browser that asks for "%s" gets the %s shell inside the page, which the policy allows', async (asked, id) => {
  const { body, headers } = await startWithShells().get('/', { 'accept-language': asked });
  const script = /<script type="module">(.*?)<\/script>/s.exec(body)[1];
  expect(script).toContain(`say("${id} $& $'")`);
  expect(body).toContain(`<meta name="study-break-shell" content="${id}">`);
  expect(headers['content-security-policy']).toContain(
    `script-src 'self' 'sha256-${createHash('sha256').update(script).digest('base64')}';`,
  );
});

test('the page that is kept for offline play has no shell inside', async () => {
  expect((await startWithShells().get('/index.html')).body).not.toMatch(/say\(|study-break-shell/);
});

test('a page is sent again only if it differs, and compressed only if that is taken', async () => {
  const { get } = startWithShells();
  const { body, headers } = await get('/');
  const again = (language) => get('/', { 'if-none-match': headers.etag, 'accept-language': language });
  expect([(await again('en')).statusCode, (await again('de')).statusCode]).toEqual([304, 200]);
  expect(gunzipSync((await get('/', { 'accept-encoding': 'br, gzip' })).rawPayload).toString()).toBe(body);
  expect((await get('/', { 'accept-encoding': 'gzip;q=0' })).body).toBe(body);
});

test("a class's page tells its name as text, and its offline copy does not", async () => {
  const { app, get } = startWithShells();
  const name = '"><b>7B & $&';
  const headers = { authorization: `Bearer ${SECRET}` };
  const { code } = (await app.inject({ method: 'POST', url: '/api/host/classes', payload: { name }, headers })).json();
  const told = new RegExp(`<meta name="${CLASS_META}" content="([^"<>&]*)">`).exec((await get(`/c/${code}/`)).body)[1];
  expect(JSON.parse(decodeURIComponent(told))).toEqual({ name, code, isClosed: false });
  expect((await get(`/c/${code}/index.html`)).body).not.toContain(CLASS_META);
});
