// Remakes the pictures that are kept in the repository: the README's, from real play, and the app's small icon.

import { readFileSync, writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import UPNG from 'upng-js';
import { RIG } from '../e2e/support/rig.ts';
import { startStaticHost } from '../e2e/support/servers.ts';
import { TOURS } from '../e2e/support/tours.ts';
import { chromiumOptions } from './browsers.ts';
import { withRehearsal } from './rehearsal.ts';

const SHOWN = ['lobby', 'hunt-play', 'moles-play', 'catch-play'];
/** Long enough for the field to spread out. */
const RACING_MS = 38_000;
/** A palette holds the icon's flat colours and their edges, in a fraction of the bytes. */
const ICON_COLOURS = 64;
/** For Safari, and any other browser that installs no SVG. */
const ICON_SIZE = 192;

const [host, browser] = await Promise.all([startStaticHost(), chromium.launch(chromiumOptions())]);
try {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(RIG);
  const shots = new Map<string, Buffer>();
  for (const tour of [TOURS.moles, TOURS.hunt, TOURS.assignments, TOURS.lobby]) {
    await tour(page, host.url, async (screen) => {
      if (SHOWN.includes(screen)) shots.set(screen, await page.screenshot({ animations: 'disabled' }));
    });
  }

  const easel = await browser.newPage({ viewport: { width: 1600, height: 1002 } });
  const images = SHOWN.map(
    (screen) => `<img width="796" src="data:image/png;base64,${shots.get(screen)?.toString('base64')}">`,
  );
  await easel.setContent(`<body style="margin:0;display:flex;flex-wrap:wrap;gap:7px 8px">${images.join('')}`);
  await easel.screenshot({ path: 'docs/pictures/arcade.jpg', quality: 88 });

  await page.close();
  const projector = await browser.newPage({ viewport: { width: 1600, height: 900 } });
  await withRehearsal(projector, 30, async ({ open, press }) => {
    await open({ mode: 'mole-marathon', format: 'alone' });
    await press('start');
    await setTimeout(RACING_MS);
    await projector.screenshot({ path: 'docs/pictures/match.jpg', quality: 88, animations: 'disabled' });
  });

  await easel.setViewportSize({ width: ICON_SIZE, height: ICON_SIZE });
  const icon = readFileSync('public/icon-512.svg', 'utf8').replace('<svg', '<svg style="width:100vw;height:100vh"');
  await easel.setContent(`<body style="margin:0;display:grid">${icon}`);
  const pixels = UPNG.toRGBA8(UPNG.decode(new Uint8Array(await easel.screenshot()).buffer));
  writeFileSync('public/icon-192.png', new Uint8Array(UPNG.encode(pixels, ICON_SIZE, ICON_SIZE, ICON_COLOURS)));
} finally {
  await Promise.all([browser.close(), host.stop()]);
}
