// What a teacher does with a package that has started.

import { deepEqual, equal, match, ok } from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { range } from '../../src/core/numbers.ts';
import { fetchRoute } from '../../src/protocol/fetch-route.ts';
import { INSTRUCTORS_PAGE, SOLUTIONS } from '../lesson/pages.ts';
import { askAsHost, keyFor, makeClass, played, requestAsHost } from '../survive/client.ts';
import { deviceAt, until } from '../survive/matches.ts';
import type { Host, Unpacked } from './unpacked.ts';

const CLASS = '7b é';
const PUPILS = 3;
type Room = Pick<Host, 'url' | 'secret'>;

/** Runs a command to its end, and returns what it printed. */
export async function run(unpacked: Unpacked, ...args: string[]): Promise<string> {
  const { ended, output } = unpacked.open(...args);
  equal(await ended, 0, output());
  return output();
}

export async function loadPage({ url }: Host): Promise<void> {
  const script = /assets\/[\w-]+\.js/.exec(await (await fetch(url)).text())?.[0];
  ok(script, 'The page names no script.');
  const response = await fetch(url + script, { headers: { 'accept-encoding': 'br, gzip' } });
  deepEqual([response.status, response.headers.get('content-encoding')], [200, 'gzip']);
  ok(await response.text());
}

export async function saveScore({ url }: Host): Promise<void> {
  equal((await fetchRoute(url, 'POST /api/runs', { body: played(0).submission })).status, 201);
}

export async function expectScore(unpacked: Unpacked): Promise<void> {
  match(await run(unpacked, 'scores'), /1 +5 +P0/);
}

export async function useCommands(unpacked: Unpacked): Promise<void> {
  await expectScore(unpacked);
  await run(unpacked, 'backup', 'copy.db');
  ok(['copy.db', 'copy.db.scores.txt'].every((name) => existsSync(join(unpacked.folder, name))));
  await run(unpacked, 'bot', 'gold-hunt', '--starter', 'javascript', '--save', 'mine.js');
  match(await run(unpacked, 'bot', 'gold-hunt', '--json', '--', 'node', 'mine.js'), /"total":25425/);
  mkdirSync(join(unpacked.folder, 'class'));
  await run(unpacked, 'bot', 'corner-the-gold', '--starter', 'javascript', '--save', join('class', 'ada.js'));
  const marks = await run(unpacked, 'tournament', 'corner-the-gold', 'class', '--games', '1', '--seed', '1', '--json');
  match(marks, /"name":"ada","total":9/);
}

/** Students get the download too. */
export function expectHandoutAlone({ folder }: Unpacked): void {
  match(readFileSync(join(folder, 'Bot lesson.txt'), 'utf8'), /^# Teach a program to play/);
  const telltales = [...SOLUTIONS, INSTRUCTORS_PAGE].map((path) => readFileSync(path, 'utf8').split(/\r?\n/)[0] ?? '');
  const spoilers = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => {
    const bytes = statSync(join(folder, path)).isFile() && readFileSync(join(folder, path));
    return bytes && telltales.some((line) => bytes.includes(line));
  });
  deepEqual(spoilers, []);
}

export const fillClass = (host: Host): Promise<Room> => makeClass(host, CLASS, range(PUPILS));

export async function playMatch(room: Room): Promise<void> {
  const pupils = range(PUPILS).map((number) =>
    deviceAt(room.url, { type: 'hello', as: 'player', key: keyFor(number), name: '', avatar: 0 }, number),
  );
  const screen = deviceAt(room.url, { type: 'hello', as: 'host', secret: room.secret }, 0);
  try {
    await askAsHost(room, 'POST /api/host/match', { body: { type: 'new', mode: 'whac-a-mole', format: 'alone' } });
    await until('filled the match', () => screen.match?.entrants.length === PUPILS);
    await askAsHost(room, 'POST /api/host/match', { body: { type: 'start', match: screen.match?.id ?? 0 } });
    await until('finished the match', () => screen.match?.phase === 'over');
    const [past] = await askAsHost(room, 'GET /api/host/matches');
    equal(past?.players.filter(({ games }) => games[0]?.score).length, PUPILS);
  } finally {
    for (const device of [...pupils, screen]) device.close();
  }
}

export async function downloadBackup(host: Host): Promise<Uint8Array<ArrayBuffer>> {
  const zip = new Uint8Array(await (await requestAsHost(host, 'GET /api/host/backup')).arrayBuffer());
  const names = Object.keys(unzipSync(zip)).map((name) => name.replace(/^classes\/[^/]+/, 'class'));
  const files = ['class/class.json', 'class/scores.txt', 'class/study-break.db', 'scores.txt', 'study-break.db'];
  deepEqual(names.sort(), files);
  return zip;
}

export async function restoreBackup(host: Host, zip: Uint8Array<ArrayBuffer>): Promise<void> {
  const body = new FormData();
  body.append('file', new Blob([zip]), 'backup.zip');
  await askAsHost(host, 'POST /api/host/restore', { query: { confirm: 'yes' }, body });
  const { runs, classes = [] } = await askAsHost(host, 'GET /api/host');
  deepEqual([runs.map(({ name }) => name), classes.map(({ name }) => name)], [['P0'], [CLASS]]);
}

export async function deleteClass({ data }: Unpacked, room: Room): Promise<void> {
  await askAsHost(room, 'POST /api/host/class', { body: { type: 'delete' } });
  deepEqual(readdirSync(join(data, 'classes')), []);
}
