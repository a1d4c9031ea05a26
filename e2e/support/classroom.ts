// A server and several devices that share one clock, which moves only when a test moves it.

import { once } from 'node:events';
import { renameSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { type AddressInfo, connect } from 'node:net';
import { join } from 'node:path';
import type { BrowserContextOptions, Locator, Page } from '@playwright/test';
import { followCoach } from '../../src/games/gold-hunt/testing/strategies.ts';
import { whacAMole } from '../../src/games/whac-a-mole/rules/rules.ts';
import { test as base, expect } from './fixtures.ts';
import { button } from './play.ts';
import { artLoaded, RIG } from './rig.ts';
import { type Running, startProgram } from './servers.ts';

export const PHONE = { width: 360, height: 640 };
export const COUNTDOWN = 3500;

/** With no time passing, a round trip takes none. How a page learns the time is tested below the browser. */
const STOPPED_CLOCK = `if (location.href !== 'about:blank') {
  window.time = Number(sessionStorage.time ?? START);
  performance.now = () => time - SKEW;
  const data = Object.getOwnPropertyDescriptor(MessageEvent.prototype, 'data').get;
  Object.defineProperty(MessageEvent.prototype, 'data', { get() {
    const text = data.call(this);
    return text?.startsWith?.('{"type":"pong"') ? JSON.stringify({ type: 'pong', sent: time - SKEW, now: time }) : text;
  } });
}`;

export type Device = Page & { heard: string[] };

export interface Classroom {
  /** Starts the server, or starts it again after `stop`. Gives the link to the host's page. */
  start(...flags: string[]): Promise<{ url: string; hostLink: string; output(): string }>;
  stop(): Promise<void>;
  /** A browser of its own, with its own storage and a clock that is set wrong. */
  device(options?: BrowserContextOptions): Promise<Device>;
  pass(milliseconds: number): Promise<void>;
}

export const test = base.extend<{ classroom: Classroom }>({
  async classroom({ browser, data, logged }, use) {
    const file = join(data, 'time');
    const devices: Device[] = [];
    let time = Date.now();
    let server = undefined as Running | undefined;
    const write = (): void => {
      writeFileSync(`${file}.next`, String(time));
      renameSync(`${file}.next`, file);
    };
    write();
    await use({
      async start(...flags) {
        const clock = new URL(`./stopped-clock.js?${new URLSearchParams({ file })}`, import.meta.url).href;
        const port = server ? new URL(server.url).port : '0';
        server = await startProgram([
          '--import',
          clock,
          'dist/node/cli.js',
          '--no-open',
          '--data',
          data,
          '--port',
          port,
          ...flags,
        ]);
        return { ...server, hostLink: /\S+#\/host\/\S+/.exec(server.output())?.[0] ?? '' };
      },
      stop: async () => server?.stop(),
      async device(options) {
        const context = await browser.newContext({
          viewport: PHONE,
          serviceWorkers: 'block',
          reducedMotion: 'reduce',
          ...options,
        });
        const clock = STOPPED_CLOCK.replace('START', String(time)).replaceAll('SKEW', String(devices.length * 7e7));
        await context.addInitScript(`${RIG};${clock}`);
        context.on('weberror', (error) => logged.push(`${error.error().stack}`));
        context.on('console', (message) => {
          // A refusal and a dropped line are logged by the browser itself, and so is a screen that waits behind Join.
          const isOurs = !/^(Failed to load resource|WebSocket connection)|blocked by Playwright|was preloaded/.test(
            message.text(),
          );
          if (isOurs && ['error', 'warning'].includes(message.type())) logged.push(message.text());
        });
        const page = Object.assign(await context.newPage(), { heard: [] as string[] });
        page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => page.heard.push(String(payload))));
        devices.push(page);
        return page;
      },
      async pass(milliseconds) {
        time += milliseconds;
        write();
        const open = devices.filter((page) => !page.isClosed() && page.url() !== 'about:blank');
        await Promise.all(open.map((page) => page.evaluate(`sessionStorage.time = time = ${time}; rig.frames(1, 60)`)));
      },
    });
    await Promise.all(devices.map((page) => page.context().close()));
    await server?.stop();
  },
});

/** A reverse proxy that takes its sub-path off, and passes sockets on unless it `stripsUpgrade`. */
export async function startProxy(path: string, stripsUpgrade = false) {
  const proxy = { target: 0, port: 0, stop: () => server.close().closeAllConnections() };
  const inner = (url = '') => url.slice(path.length - 1);
  const server = createServer((outer, answer) => {
    const options = {
      host: '127.0.0.1',
      port: proxy.target,
      path: inner(outer.url),
      method: outer.method,
      headers: Object.fromEntries(Object.entries(outer.headers).filter(([name]) => name !== 'upgrade')),
    };
    if (!outer.url?.startsWith(path)) return void answer.writeHead(404).end();
    const passed = request(options, (reply) => reply.pipe(answer.writeHead(reply.statusCode ?? 502, reply.headers)));
    outer.pipe(passed.on('error', () => answer.destroy()));
  });
  // With no listener for that, Node takes a socket for an ordinary request.
  if (!stripsUpgrade)
    server.on('upgrade', ({ url, headers }, socket) => {
      const passed = connect(proxy.target, '127.0.0.1');
      const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
      passed.write(`GET ${inner(url)} HTTP/1.1\r\n${lines.join('')}\r\n`);
      socket
        .on('error', () => passed.destroy())
        .pipe(passed.on('error', () => socket.destroy()))
        .pipe(socket);
    });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return Object.assign(proxy, { port: (server.address() as AddressInfo).port });
}

/** Of the host's page, in any language. */
export const openTab = (host: Page, tab: 'now' | 'players' | 'questions' | 'results' | 'settings'): Promise<void> =>
  host.locator(`#tab-${tab}`).click();

/** Opens what the host can do with a player or a run, and presses the button of that name. */
export async function pressFor(row: Locator, name?: string): Promise<void> {
  await row.getByRole('button').first().click();
  if (name) await row.getByRole('dialog').getByRole('button', { name, exact: true }).click();
}

/** Gives the class's join link. */
export async function newClass(host: Page, name: string): Promise<string> {
  await button(host, 'New class').click();
  await host.getByLabel('Class name').fill(name);
  await button(host, 'Create').click();
  await host.getByRole('heading', { name, level: 1 }).waitFor();
  return (await host.getByRole('link', { name: 'Join link' }).getAttribute('href')) ?? '';
}

export async function joinAs(page: Page, name: string): Promise<void> {
  await page.getByLabel('Player name', { exact: true }).fill(name);
  await button(page, 'Join').click();
}

export const inWaitingRoom = (page: Page): Promise<void> =>
  page.getByRole('heading', { name: 'You are in!', level: 2 }).waitFor();

export const lastHeard = (page: Device, type: string) =>
  page.heard.map((text) => JSON.parse(text)).findLast((message) => message.type === type);

/** From the start of a round of Whac-A-Mole to its end. Each player hits that many moles, by key. */
export async function playMoles(
  classroom: Classroom,
  hits: [Device, number][],
  midway = async () => {},
): Promise<void> {
  for (const [page] of hits) await artLoaded(page);
  const { seed } = lastHeard(hits[0][0], 'dealt').game;
  await classroom.pass(COUNTDOWN);
  let now = 0;
  for (const [at, { upAt, hole }] of whacAMole
    .start(seed)
    .moles.slice(0, Math.max(...hits.map(([, count]) => count)))
    .entries()) {
    // Less than a second at a time, or the page would take itself for hidden, and draw the game afresh.
    for (; now < upAt + 8; now += Math.min(50, upAt + 8 - now))
      await classroom.pass((Math.min(50, upAt + 8 - now) * 1000) / 60 + 0.01);
    for (const [page, count] of hits) if (at < count) await page.keyboard.press('qweasdzxc'.charAt(hole));
  }
  await midway();
  await classroom.pass(10_100 - (now * 1000) / 60);
}

/** Finds that many golds from the colours on the board alone, as the coach would. */
export async function findGolds(page: Page, count: number): Promise<void> {
  const cluesOn = (): Promise<[number, 'gold'][]> =>
    page.$$eval('.board [data-cell]:not(.hidden)', (cells) =>
      cells.map((cell) => [Number(cell.dataset.cell), cell.classList[1]]),
    );
  const press = (selector: string): Promise<void> =>
    page
      .evaluate(async (wanted) => {
        const changed = () =>
          new Promise((resolve) =>
            new MutationObserver(resolve).observe(document, { subtree: true, childList: true, attributes: true }),
          );
        while (!document.querySelector(wanted)) await changed();
        document.querySelector(wanted).focus();
      }, selector)
      .then(() => page.keyboard.press('Enter'));
  await page.locator('.board:not(.idle)').waitFor();
  for (let found = 0; found < count; found++) {
    for (let clues = await cluesOn(); !clues.some(([, clue]) => clue === 'gold'); clues = await cluesOn()) {
      const cell = `.board [data-cell="${followCoach(clues)}"]`;
      await press(cell);
      await page.locator(`${cell}:not(.hidden)`).waitFor({ state: 'attached' });
    }
    if (await page.getByText('Round: 5').isVisible()) return;
    await press('.board.found .message button');
    await page.locator('.board.hunting').waitFor();
  }
}

/** A round's results are shown a moment after they are stored, by the room's clock. */
export async function untilShown(classroom: Classroom, shown: () => Promise<boolean>): Promise<void> {
  await expect
    .poll(async () => (await shown()) || classroom.pass(400).then(() => false), { intervals: [150] })
    .toBe(true);
}
