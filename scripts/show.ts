// Has 30 simulated players play a match, and photographs the projector all through it, into out/show/.
// Arguments: a mode or `cup`, a format, and a size such as 1920x1080.

import { setTimeout } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import * as v from 'valibot';
import { MatchSettings } from '../src/protocol/match.ts';
import { chromiumOptions } from './browsers.ts';
import { withRehearsal } from './rehearsal.ts';

const EVERY_MS = 3000;
const AFTER_PODIUM = 8;
const [mode = 'cup', format = 'alone', size = '1280x720'] = process.argv.slice(2);
const [width = 0, height = 0] = size.split('x').map(Number);

const browser = await chromium.launch(chromiumOptions());
try {
  const page = await browser.newPage({ viewport: { width, height } });
  page.on('pageerror', (error) => console.error(error));
  await withRehearsal(page, 30, async ({ open, press }) => {
    await open(v.parse(MatchSettings, { mode, format, teams: 3 }));
    for (let shot = 0, left = AFTER_PODIUM; left > 0; shot++) {
      await setTimeout(EVERY_MS);
      await page.screenshot({ path: `out/show/${mode}-${size}-${String(shot).padStart(3, '0')}.png` });
      if (shot === 0) await press('start');
      if (await page.getByRole('region', { name: 'Podium' }).isVisible()) left--;
    }
  });
} finally {
  await browser.close();
}
