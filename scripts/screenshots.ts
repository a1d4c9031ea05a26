// Plays the built arcade and photographs each screen into out/screens/. Arguments: sizes such as 1440x900@2, and tour names.
// With `webkit` among them, it is WebKit that plays.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { RIG, settle } from '../e2e/support/rig.ts';
import { startCommand, startStaticHost } from '../e2e/support/servers.ts';
import { TOURS } from '../e2e/support/tours.ts';
import { launchWebKit } from '../e2e/support/webkit.ts';
import { tourWebKit } from '../e2e/support/webkit-tour.ts';
import { chromiumOptions } from './browsers.ts';
import { inTempFolder } from './survive/command.ts';

const OUT = join('out', 'screens');
const args = process.argv.slice(2);
const given = args.filter((arg) => /^\d+x\d+/.test(arg));
const tours = Object.entries(TOURS).filter(([name]) => args.includes(name) || args.length === given.length);
const sizes = (given.length > 0 ? given : ['1440x900', '390x844@2']).map((size) => size.split(/[x@]/).map(Number));

async function inChromium(): Promise<void> {
  const [host, browser] = await Promise.all([startStaticHost(), chromium.launch(chromiumOptions())]);
  try {
    for (const [width = 0, height = 0, deviceScaleFactor = 1] of sizes) {
      const context = await browser.newContext({
        viewport: { width, height },
        deviceScaleFactor,
        hasTouch: Math.min(width, height) < 500,
      });
      await context.addInitScript(RIG);
      for (const [, tour] of tours) {
        const page = await context.newPage();
        page.on('pageerror', (error) => console.error(error));
        await tour(page, host.url, async (name) => {
          const path = join(OUT, `${name}-${width}x${height}.png`);
          await page.screenshot({ path, animations: name.endsWith('moving') ? 'allow' : 'disabled' });
          console.log(path);
        });
        await page.close();
      }
      await context.close();
    }
  } finally {
    await Promise.all([browser.close(), host.stop()]);
  }
}

async function inWebKit([width = 0, height = 0]: number[], data: string): Promise<void> {
  const [server, page] = await Promise.all([startCommand(data), launchWebKit()]);
  try {
    await page.resize(width, height);
    await tourWebKit(page, server, async (name) => {
      const path = join(OUT, `webkit-${name}-${width}x${height}.png`);
      await settle(page);
      writeFileSync(path, await page.screenshot(), 'base64');
      console.log(path);
    });
  } finally {
    await page.close();
    await server.stop();
  }
}

mkdirSync(OUT, { recursive: true });
if (args.includes('webkit')) for (const size of sizes) await inTempFolder((data) => inWebKit(size, data));
else await inChromium();
