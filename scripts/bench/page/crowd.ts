// A class of cold devices joins a Cup at once, over one link. Thirty pages on one machine would measure its CPU, so
// there is one real page, and simulated devices that repeat what it asked for when it had the link to itself.

import { once, setMaxListeners } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { finished } from 'node:stream/promises';
import { setTimeout } from 'node:timers/promises';
import type { CDPSession } from '@playwright/test';
import { WebSocket } from 'ws';
import { connect } from '../../../src/client/client.ts';
import { range } from '../../../src/core/numbers.ts';
import { DEVICE_HEADER, KEY_HEADER } from '../../../src/protocol/constants.ts';
import { median } from '../../statistics.ts';
import { keyFor } from '../../survive/client.ts';
import type { Result } from '../result.ts';
import { BYTES_A_MS, type Link, startLink } from './link.ts';
import { openPhone, type Setting } from './setting.ts';
import { onLaptop, openCup, slowDown, timeRow, withLaptop } from './visit.ts';

const DEVICES = 30;
const TURNS = 3;
const CONNECTIONS = 6;
/** Time for a page with the link to itself to fetch every round. */
const ALONE_MS = 4000;
const UNLIMITED = { offline: false, latency: 0, downloadThroughput: -1, uploadThroughput: -1 };

/** Warm up is offered once the first round's code and art have come. */
const CAN_PLAY = '.join-page:has(.waver) .primary:enabled';
/** With no time for typing. */
const JOIN_AT_ONCE = `shown('.name-box input').then(() => {
  const box = Object.assign(document.querySelector('.name-box input'), { value: 'Real page' });
  box.dispatchEvent(new Event('input', { bubbles: true }));
  setTimeout(() => box.form.requestSubmit());
})`;

/** A request, or with no `method` the socket until it has told of the match. Times are in milliseconds. */
interface Step {
  start: number;
  end: number;
  /** From the class's address. */
  path?: string;
  method?: string;
  headers?: Record<string, string>;
  body?: string;
}

function record(session: CDPSession, room: string): Map<string, Step> {
  const steps = new Map<string, Step>();
  const note = (id: string, facts: Partial<Step>): void =>
    void steps.set(id, { start: Infinity, end: Infinity, ...steps.get(id), ...facts });
  session.on('Network.requestWillBeSent', ({ requestId, timestamp, request: { url, method, postData } }) => {
    if (url.startsWith(room))
      note(requestId, { start: timestamp * 1000, path: url.slice(room.length), method, body: postData });
  });
  // Only what goes over the network has these.
  session.on('Network.requestWillBeSentExtraInfo', ({ requestId, headers }) => note(requestId, { headers }));
  session.on('Network.loadingFinished', ({ requestId, timestamp }) => note(requestId, { end: timestamp * 1000 }));
  session.on('Network.webSocketWillSendHandshakeRequest', ({ timestamp }) =>
    note('socket', { start: timestamp * 1000, headers: {} }),
  );
  session.on('Network.webSocketFrameReceived', ({ timestamp, response }) => {
    if (response.payloadData.includes('"own":') && steps.get('socket')?.end === Infinity)
      note('socket', { end: timestamp * 1000 });
  });
  return steps;
}

interface Waterfall {
  steps: Step[];
  /** When the page could play, on the steps' clock. */
  readyAt: number;
}

interface Visit extends Waterfall {
  time: number;
  bytes: number;
}

/** `meanwhile` starts with it, and the page stays until that is done. */
async function joinReally(setting: Setting, link: Link, room: string, meanwhile: () => Promise<void>): Promise<Visit> {
  const phone = await openPhone(setting);
  const { page, session } = phone;
  try {
    await slowDown(phone, CAN_PLAY, UNLIMITED);
    await page.addInitScript(`setTimeout(() => ${JOIN_AT_ONCE})`);
    const steps = record(session, onLaptop(room));
    const carriedBefore = link.carried();
    const joining = async (): Promise<[number, number]> => {
      await page.goto(onLaptop(room), { waitUntil: 'commit' });
      return [await page.evaluate<number>('awaited'), link.carried() - carriedBefore];
    };
    const [[time, bytes]] = await Promise.all([joining(), meanwhile()]);
    const { NavigationStart = 0 } = await phone.metrics();
    const sent = [...steps.values()].filter(({ start, headers }) => headers && start < Infinity);
    return { time, bytes, steps: sent.sort((a, b) => a.start - b.start), readyAt: NavigationStart * 1000 + time };
  } finally {
    await phone.close();
  }
}

/** Each step waits for all that had ended before it began, and then for as long as the real page took to think. */
async function joinSimulated(room: string, number: number, waterfall: Waterfall, until: AbortSignal): Promise<void> {
  const player = { key: keyFor(number + 1), name: `Sim ${number + 1}`, avatar: number };
  const agent = new Agent({ keepAlive: true, maxSockets: CONNECTIONS });
  until.addEventListener('abort', () => agent.destroy());

  async function fetchStep({ path, method, headers, body }: Step): Promise<void> {
    const own = body && JSON.stringify({ ...JSON.parse(body), ...player });
    const asking = request(room + path, { agent, method, headers });
    asking.removeHeader('content-length');
    for (const name of [KEY_HEADER, DEVICE_HEADER]) if (asking.getHeader(name)) asking.setHeader(name, player.key);
    const [response] = (await once(asking.end(own), 'response')) as [IncomingMessage];
    if ((response.statusCode ?? 0) >= 400) throw new Error(`${path} got ${response.statusCode}.`);
    await finished(response.resume());
  }

  const enter = (): Promise<void> =>
    new Promise((resolve, reject) => {
      const client = connect({
        room,
        WebSocket,
        device: player.key,
        hello: () => ({ type: 'hello', as: 'player', ...player }),
        onMessage(message) {
          if (message.type === 'match' && message.own) resolve();
          else if (message.type === 'refused') reject(new Error(message.text));
        },
      });
      until.addEventListener('abort', client.close);
    });

  const running = new Map<Step, Promise<void>>();
  async function waitForTurn(start: number): Promise<void> {
    const earlier = [...running.keys()].filter(({ end }) => end <= start);
    await Promise.all(earlier.map((step) => running.get(step)));
    await setTimeout(Math.min(...earlier.map(({ end }) => start - end), start - (waterfall.steps[0]?.start ?? 0)), 0, {
      signal: until,
    });
  }
  for (const step of waterfall.steps) {
    const done = waitForTurn(step.start).then(() => (step.method ? fetchStep(step) : enter()));
    // Those for later rounds only take up the link, and are cut off in the end.
    done.catch(() => {});
    running.set(step, done);
  }
  await waitForTurn(waterfall.readyAt);
}

export const benchCrowd = (setting: Setting): Promise<Result[]> =>
  withLaptop(async (server) => {
    const { port } = new URL(server.url);
    const link = await startLink(Number(port));
    const newRoom = async (): Promise<string> => (await openCup(server)).replace(`:${port}/`, `:${link.port}/`);
    const times = { needed: [] as number[], real: [] as number[], last: [] as number[] };
    try {
      for (let turn = 0; turn < TURNS; turn++) {
        const alone = await joinReally(setting, link, await newRoom(), () => setTimeout(ALONE_MS));
        const room = await newRoom();
        const lifetime = new AbortController();
        setMaxListeners(0, lifetime.signal);
        let last = 0;
        const { time } = await joinReally(setting, link, room, async () => {
          const start = performance.now();
          await Promise.all(range(DEVICES - 1).map((number) => joinSimulated(room, number, alone, lifetime.signal)));
          last = performance.now() - start;
        }).finally(() => lifetime.abort());
        times.needed.push((DEVICES * alone.bytes) / BYTES_A_MS);
        times.real.push(time);
        times.last.push(Math.max(time, last));
      }
    } finally {
      link.stop();
    }
    const needed = median(times.needed);
    return [
      timeRow(`${DEVICES} devices on one link, until the last can play`, median(times.last), needed, 1.3),
      timeRow('The one real page among them', median(times.real), needed, 1.3),
    ];
  });
