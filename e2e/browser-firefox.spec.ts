import { launch } from 'puppeteer-core';
import { findFirefox } from '../scripts/browsers.ts';
import { bodyOf, layOut } from '../src/games/whac-a-mole/view/layout.ts';
import { expect, test } from './support/fixtures.ts';
import { expectGolden } from './support/golden.ts';
import { goldsOf, molesOf } from './support/play.ts';
import { LATE_RIG } from './support/rig.ts';

const executablePath = findFirefox();
test.skip(!executablePath && !process.env.CI, 'Firefox is not installed.');

test('in Firefox the golden replays end the same, and each game plays to a saved score', async ({
  server,
  scoresTxt,
}) => {
  // Puppeteer's own 30 s are too few for a first start on a busy machine.
  const timeout = 120_000;
  const defaultViewport = { width: 700, height: 500 };
  const browser = await launch({ browser: 'firefox', executablePath, defaultViewport, timeout });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(timeout);
    await expectGolden(page);
    const errors = [];
    page.on('pageerror', (error) => errors.push(error));
    const text = () => page.evaluate(() => document.body.textContent);
    const shows = (wanted) => expect.poll(text, { intervals: [50] }).toContain(wanted);
    const frames = (count, hz) => page.evaluate((...args) => rig.frames(...args), count, hz);
    const artLoaded = () => expect.poll(() => page.$eval('canvas', (canvas) => canvas.ariaBusy)).toBe('false');
    async function click(selector) {
      const middle = () =>
        page.evaluate((wanted) => {
          for (const animation of document.getAnimations()) animation.cancel();
          const box = document.querySelector(wanted)?.getBoundingClientRect();
          return box && [box.x + box.width / 2, box.y + box.height / 2];
        }, selector);
      await expect.poll(middle).toBeTruthy();
      await page.mouse.click(...(await middle()));
    }
    async function open(game, seed) {
      await page.evaluate(
        (route, next) => {
          rig.seeds.push(next);
          location.hash = route;
        },
        `#/${game}`,
        seed,
      );
    }

    await page.goto(server.url);
    await page.evaluate(LATE_RIG);
    await open('gold-hunt', 3);
    await click('input');
    await page.keyboard.type('Ada\n');
    for (const [round, gold] of goldsOf(3).entries()) {
      await shows(`Round: ${round + 1}`);
      await click(`[data-cell="${gold}"]`);
      await shows('Continue');
      await page.keyboard.press('Enter');
    }
    await expect.poll(scoresTxt).toBe('Ada,5\n');

    await open('whac-a-mole', 2);
    await click('.whac-a-mole .primary');
    await artLoaded();
    const [{ hole, upAt }] = molesOf(2);
    await frames(91 + upAt + 10, 60);
    const { x, y } = bodyOf(
      layOut(await page.$eval('.field', (field) => field.getBoundingClientRect().toJSON())),
      hole,
    );
    const alpha = await page.$eval(
      'canvas',
      (canvas, ...at) => canvas.getContext('2d').getImageData(...at, 1, 1).data[3],
      x,
      y,
    );
    expect(alpha).toBe(255);
    await page.mouse.click(x, y);
    await frames(120, 10);
    await shows('Your best: 1');

    await open('assignment-catch', 2);
    await click('.assignment-catch .primary');
    await artLoaded();
    await page.keyboard.down('ArrowLeft');
    while (!(await text()).includes('You reached level')) await frames(200, 10);
    await expect
      .poll(() => page.$$eval('.scores tbody th', (names) => names.map((name) => name.textContent)))
      .toEqual(['Ada']);
    expect(errors).toEqual([]);
  } finally {
    await browser.close();
  }
});
