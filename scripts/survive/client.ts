import { deepEqual, equal } from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { whacAMole } from '../../src/games/whac-a-mole/rules/rules.ts';
import { DEVICE_HEADER } from '../../src/protocol/constants.ts';
import { type CallArgument, fetchRoute } from '../../src/protocol/fetch-route.ts';
import type { Submission } from '../../src/protocol/messages.ts';
import type { Answer as AnswerOf, RouteName } from '../../src/protocol/routes.ts';
import { huntReplay, idleReplay } from '../../src/server/testing/sample-runs.ts';
import type { Server } from './command.ts';

const PATIENCE_MILLISECONDS = 20_000;

export interface Answer {
  /** 0 when there was none. */
  status: number;
  text: string;
}

type Host = Pick<Server, 'url' | 'secret'>;

export interface Played {
  submission: Submission;
  /** Its line in scores.txt, if it gets one. */
  line?: string;
}

export async function ask({ url }: Server, device: string, path: string, body?: object): Promise<Answer> {
  try {
    const response = await fetch(url + path, {
      method: body ? 'POST' : 'GET',
      headers: { 'content-type': 'application/json', [DEVICE_HEADER]: device },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(PATIENCE_MILLISECONDS),
    });
    return { status: response.status, text: await response.text() };
  } catch {
    return { status: 0, text: '' };
  }
}

export const send = (server: Server, { submission }: Played): Promise<Answer> =>
  ask(server, submission.name, 'api/runs', submission);

export const isReceipt = ({ status }: Answer): boolean => status === 200 || status === 201;

/** Each has a name of its own, so that it can be counted. Three in four are Gold Hunt. */
export function played(seed: number): Played {
  const name = `P${seed}`;
  const clicks = 5 + (seed % 40);
  if (seed % 4 === 3) return { submission: { name, replay: idleReplay(whacAMole, seed) } };
  return { submission: { name, replay: huntReplay(seed, clicks) }, line: `${name},${clicks}` };
}

/** Fails if the file is half-written. */
export function linesIn(data: string): string[] {
  const path = join(data, 'scores.txt');
  const lines = (existsSync(path) ? readFileSync(path, 'utf8') : '').split('\n');
  equal(lines.pop(), '', 'scores.txt ends in the middle of a line');
  deepEqual(
    lines.filter((line) => !/^P\d+,\d+$/.test(line)),
    [],
    'scores.txt has broken lines',
  );
  return lines;
}

export const csvOf = async (server: Server): Promise<string> =>
  (await requestAsHost(server, 'GET /api/host/runs.csv')).text();

/** The database and scores.txt hold these runs once each, and nothing else. */
export async function expectExactly(server: Server, data: string, runs: readonly Played[]): Promise<void> {
  const stored = [...(await csvOf(server)).matchAll(/"(.*)",.*,fresh,/g)].map(([, name]) => name);
  deepEqual(stored.sort(), runs.map(({ submission }) => submission.name).sort());
  deepEqual(linesIn(data).sort(), runs.flatMap(({ line }) => line ?? []).sort());
}

/** A simulated device's key. */
export const keyFor = (number: number): string => number.toString(16).padStart(32, '0');

/** `url` is the room's. Throws unless the answer is a success. */
export async function requestAsHost<Name extends RouteName>(
  { url, secret }: Host,
  name: Name,
  ...[call]: CallArgument<Name>
): Promise<Response> {
  const signed = { ...call, headers: { ...call?.headers, authorization: `Bearer ${secret}` } };
  const response = await fetchRoute(url, name, ...([signed] as CallArgument<Name>));
  if (!response.ok) throw new Error(`${response.status}: ${await response.text()}`);
  return response;
}

export const askAsHost = async <Name extends RouteName>(
  host: Host,
  name: Name,
  ...call: CallArgument<Name>
): Promise<AnswerOf<Name>> => (await requestAsHost(host, name, ...call)).json();

/** Gives a new class's address and host key. A simulated pupil has joined it from each of the numbered `devices`. */
export async function makeClass(host: Host, name: string, devices: readonly number[] = []): Promise<Host> {
  const { code, hostKey } = await askAsHost(host, 'POST /api/host/classes', { body: { name } });
  const room = { url: `${host.url}c/${code}/`, secret: hostKey };
  for (const [avatar, device] of devices.entries())
    await askAsHost(room, 'POST /api/members', { body: { key: keyFor(device), name: `Sim ${avatar + 20}`, avatar } });
  return room;
}

export const backupOf = async (host: Host): Promise<Blob> => (await requestAsHost(host, 'GET /api/host/backup')).blob();

export function restore(host: Host, zip: Blob): Promise<unknown> {
  const body = new FormData();
  body.append('file', zip, 'backup.zip');
  return askAsHost(host, 'POST /api/host/restore', { body, query: { confirm: 'yes' } });
}
