// One address and one data folder, served first by a release and then by this version.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, type BrowserContext, expect as hasty, type Page } from '@playwright/test';
import { RIG } from '../../e2e/support/rig.ts';
import { type Running, startProgram } from '../../e2e/support/servers.ts';
import { inTempFolder, serveArgs } from '../survive/command.ts';

const PATIENCE_MS = 60_000;

export const expect = hasty.configure({ timeout: PATIENCE_MS });

export interface Site {
  url: string;
  /** The release's. */
  secret: string;
  /** A browser of its own. Only localhost and HTTPS give one a service worker. */
  device(hasWorker: boolean): Promise<BrowserContext>;
  stop(): Promise<void>;
  /** Stops the release if it still runs, and starts this version. */
  upgrade(): Promise<void>;
  scores(): string;
  isUpdated(page: Page): Promise<boolean>;
}

/** Each has a hash of its code in its name. */
const scriptsIn = (root: string): string[] =>
  readFileSync(join(root, 'dist/web/index.html'), 'utf8').match(/[\w-]+\.js\b/g) ?? [];

export const untilCached = (page: Page): Promise<void> =>
  expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');

export async function tabAt(device: BrowserContext, url: string): Promise<Page> {
  const page = await device.newPage();
  await page.goto(url);
  return page;
}

/** Fails if any page throws. */
export function onSite(browser: Browser, release: string, trial: (site: Site) => Promise<void>): Promise<void> {
  return inTempFolder(async (data) => {
    const start = (root: string, port: string): Promise<Running> =>
      startProgram(serveArgs(join(root, 'dist/node/cli.js'), data, port));
    const newScripts = scriptsIn('.').filter((script) => !scriptsIn(release).includes(script));
    const file = join(data, 'scores.txt');
    const devices: BrowserContext[] = [];
    const thrown: string[] = [];
    let server = await start(release, '0');
    try {
      await trial({
        url: server.url,
        secret: /#\/host\/(\S+)/.exec(server.output())?.[1] ?? '',
        stop: () => server.stop(),
        scores: () => (existsSync(file) ? readFileSync(file, 'utf8') : ''),
        async device(hasWorker) {
          const device = await browser.newContext({ reducedMotion: 'reduce' });
          device.setDefaultTimeout(PATIENCE_MS);
          device.on('weberror', (error) => thrown.push(String(error.error().stack)));
          await device.addInitScript(hasWorker ? RIG : `${RIG}; delete Navigator.prototype.serviceWorker;`);
          devices.push(device);
          return device;
        },
        async upgrade() {
          await server.stop();
          server = await start('.', new URL(server.url).port);
        },
        async isUpdated(page) {
          const html = await page.content().catch(() => '');
          return newScripts.some((script) => html.includes(script));
        },
      });
      expect(thrown).toEqual([]);
    } finally {
      await Promise.all(devices.map((device) => device.close()));
      await server.stop();
    }
  });
}
