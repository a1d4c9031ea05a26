// A page opened as a pupil's phone opens it, and timed until it shows something with all its art.

import type { Page } from '@playwright/test';
import { CUP } from '../../../src/protocol/constants.ts';
import { askAsHost, makeClass } from '../../survive/client.ts';
import { inTempFolder, type Server, serveArgs, withServer } from '../../survive/command.ts';
import type { Result } from '../result.ts';
import { type Phone, SLOW_CPU, SLOW_NETWORK } from './setting.ts';

/** Browsers count loopback as secure. By this name, as on a classroom's network, there is no brotli or service worker. */
export const LAPTOP = 'laptop.test';
export const onLaptop = (url: string): string => url.replace('127.0.0.1', LAPTOP);

/** A server of its own, which is still on loopback, and answers to that name too. */
export const withLaptop = <Value>(work: (server: Server) => Promise<Value>): Promise<Value> =>
  inTempFolder((data) =>
    withServer([...serveArgs('dist/node/cli.js', data), '--public-url', `http://${LAPTOP}`], work),
  );

/** Gives the address of a new class, which has the usual Cup open. */
export async function openCup(server: Server): Promise<string> {
  const room = await makeClass(server, 'Bench');
  await askAsHost(room, 'POST /api/host/match', { body: { type: 'new', mode: CUP, format: 'alone' } });
  return room.url;
}

/** Each time is that of the end of a frame, from the start of navigation. */
const WATCH = `
  const afterFrame = (then) => requestAnimationFrame(() => setTimeout(() => then(performance.now())));
  window.shown = (selector) => new Promise((resolve) => {
    (function look() {
      if (document.querySelector(selector)) setTimeout(() => resolve(performance.now()));
      else requestAnimationFrame(look);
    })();
  });
  window.artShown = 0;
  new PerformanceObserver((list) => {
    if (list.getEntries().some(({ name }) => /\\.(svg|woff2)$/.test(name) && !name.includes('/icon-')))
      afterFrame((time) => { artShown = time; });
  }).observe({ type: 'resource' });`;

/** The page's `awaited` will give the time of the first frame that has such an element. */
export async function slowDown({ page, session }: Phone, selector: string, network = SLOW_NETWORK): Promise<void> {
  await page.addInitScript(`${WATCH}; window.awaited = shown(${JSON.stringify(selector)})`);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', network);
  await session.send('Emulation.setCPUThrottlingRate', SLOW_CPU);
}

export async function timeVisit(phone: Phone, url: string, selector: string): Promise<number> {
  await slowDown(phone, selector);
  await phone.page.goto(url, { waitUntil: 'commit' });
  return phone.page.evaluate<number>('awaited');
}

/** Of the frame after the last picture or font came. */
export async function artShown(page: Page): Promise<number> {
  await page.waitForLoadState('networkidle');
  return page.evaluate<number>('artShown');
}

export const timeRow = (what: string, time: number, baseline: number, goal: number): Result => ({
  what,
  measured: `${time.toFixed(0)} ms (${(time / baseline).toFixed(2)}×)`,
  baseline: `${baseline.toFixed(0)} ms`,
  goal: `${goal}×`,
  met: time <= goal * baseline,
});
