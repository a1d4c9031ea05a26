import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { version } from '../../package.json';
import { huntReplay } from '../server/sample-runs.ts';
import { tempFolder, writeSite } from '../server/testing.ts';

// Inside the project, so that the bundle finds its dependencies.
mkdirSync('out', { recursive: true });
const dist = mkdtempSync(resolve('out', 'cli-'));
beforeAll(async () => {
  writeSite(join(dist, 'web'));
  await build({ configFile: 'vite.node.config.ts', logLevel: 'silent', build: { outDir: join(dist, 'node') } });
}, 60_000);
afterAll(() => rmSync(dist, { recursive: true }));

function command(args, cwd = tempFolder()) {
  const child = spawn(process.execPath, [join(dist, 'node', 'cli.js'), ...args], { cwd });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'])
    child[name].setEncoding('utf8').on('data', (text) => {
      output[name] += text;
    });
  const ended = once(child, 'close').then(([status]) => ({ status, ...output }));
  onTestFinished(() => child.kill('SIGKILL') && ended);
  return { child, output, ended };
}

async function serve(args, cwd) {
  const { child, output, ended } = command(['--no-open', ...args], cwd);
  await new Promise((ready, fail) => {
    child.stdout.on('data', () => output.stdout.includes('Ctrl-C') && ready());
    ended.then(({ stderr }) => fail(new Error(stderr)));
  });
  return { child, output, ended, url: new URL(/http:\S+/.exec(output.stdout)[0]) };
}

const post = (url, seed) =>
  fetch(new URL('api/runs', url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ name: `P${seed}`, replay: huntReplay(seed, 9) }),
  });
const linesIn = (folder) => readFileSync(join(folder, 'scores.txt'), 'utf8').trimEnd().split('\n').sort();
const seeds = Array.from({ length: 60 }, (_, seed) => seed);
const everyLine = seeds.map((seed) => `P${seed},9`).sort();

describe('serving', () => {
  test('says where things are, and makes only its lock until there is a score', async () => {
    const folder = realpathSync(tempFolder());
    const { url, output } = await serve(['--port', '0', '--data', 'my data'], folder);
    expect(output.stdout).toContain(join(folder, 'my data', 'scores.txt'));
    expect(await (await fetch(url)).text()).toContain('study-break-server');
    expect([url.hostname, readdirSync(join(folder, 'my data'))]).toEqual(['127.0.0.1', ['study-break.db-lock']]);
  });

  test.skipIf(process.platform === 'win32')('Ctrl-C ends it cleanly, with a connection open', async () => {
    const { url, child, ended } = await serve(['--port', '0']);
    await post(url, 1);
    await once(
      connect(Number(url.port), url.hostname).on('error', () => undefined),
      'connect',
    );
    child.kill('SIGINT');
    expect(await ended).toMatchObject({ status: 0, stderr: '' });
  });

  test('a taken default port moves on, and a taken explicit one is a one-line error', async () => {
    const [first, second] = [await serve([]), await serve([])];
    for (const { url } of [first, second]) expect(url.port).toMatch(/^29[1-9]\d$/);
    expect(second.url.port).not.toBe(first.url.port);
    const stderr = expect.stringMatching(`^error: Port ${first.url.port} is already in use.*\n$`);
    expect(await command(['--no-open', '--port', first.url.port]).ended).toEqual({ status: 1, stdout: '', stderr });
  });

  test('killed among submissions, it has each run exactly once after the retries', async () => {
    const folder = tempFolder();
    for (const batch of [seeds.slice(0, 20), seeds.slice(0, 40), seeds]) {
      const { url, child, ended } = await serve(['--port', '0'], folder);
      const sent = batch.toReversed().map((seed) => post(url, seed).then(({ ok }) => (ok ? `P${seed},9` : '')));
      await Promise.any(sent);
      child.kill('SIGKILL');
      await ended;
      const acknowledged = (await Promise.allSettled(sent)).flatMap(({ value }) => value || []);
      expect(linesIn(folder)).toEqual(expect.arrayContaining(acknowledged));
    }
    const { url } = await serve(['--port', '0'], folder);
    await Promise.all(seeds.map((seed) => post(url, seed)));
    expect(linesIn(folder)).toEqual(everyLine);
  });

  test('a second server on one folder is refused', async () => {
    const folder = tempFolder();
    const { url } = await serve(['--port', '0'], folder);
    const stderr = expect.stringMatching(/^error: Another Study Break server.*\n$/);
    expect(await command(['--no-open', '--port', '0'], folder).ended).toEqual({ status: 1, stdout: '', stderr });
    expect((await post(url, 0)).status).toBe(201);
  });
});

describe('scores', () => {
  test('prints the sorted table of scores.txt', async () => {
    const folder = tempFolder();
    expect(await command(['scores'], folder).ended).toEqual({ status: 0, stdout: 'No scores yet.\n', stderr: '' });
    writeFileSync(join(folder, 'scores.txt'), 'Bo Li 52\nInes 7\n');
    const stdout = 'Rank  Clicks  Name\n   1       7  Ines\n   2      52  Bo Li\n';
    expect(await command(['scores'], folder).ended).toEqual({ status: 0, stdout, stderr: '' });
  });

  test('reports an unread line, and still prints the rest', async () => {
    const folder = tempFolder();
    writeFileSync(join(folder, 'old.txt'), 'Ines,7\nKim\n');
    expect(await command(['scores', 'old.txt', '--json'], folder).ended).toEqual({
      status: 1,
      stdout: '[{"name":"Ines","score":7}]\n',
      stderr: 'old.txt:2: There is no score after the name.\n',
    });
  });
});

test.each([
  [['--version'], 0, version],
  [['--help'], 0, '--no-open'],
  [['--port', '70000'], 1, 'from 0 to 65535'],
  [['scores', 'absent.txt'], 1, 'absent.txt: There is no such file.'],
  [['scoers'], 1, 'error:'],
])('%j exits with %i', async (args, expected, text) => {
  const { status, stdout, stderr } = await command(args).ended;
  expect([status, expected === 0 ? stdout : stderr]).toEqual([expected, expect.stringContaining(text)]);
});
