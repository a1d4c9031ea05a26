import { serverLinkText } from '../src/text/en.ts';
import { COUNTDOWN, inWaitingRoom, joinAs, newClass, openTab, pressFor, test } from './support/classroom.ts';
import { expect } from './support/fixtures.ts';
import { button, startHunt } from './support/play.ts';

const refuseToSave = (page) =>
  page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('full');
    };
  });

test('a notice that only informs goes once it has been in view for a while, and one about saving stays', async ({
  page,
  site,
}) => {
  const notices = page.locator('.notice');
  await page.addInitScript(() => localStorage.setItem('study-break/1/speed', '{'));
  await page.clock.install();
  await page.goto(`${site}#/gold-hunt`);
  await page.locator('.new-game').waitFor();
  await refuseToSave(page);
  await page.getByRole('button', { name: /sound|mute/i }).click();
  await expect(notices).toHaveText([/damaged/, /not saving/]);

  await page.locator('main').evaluate((main) => main.setAttribute('data-phase', 'playing'));
  await page.clock.runFor(60_000);
  await page.locator('main').evaluate((main) => main.removeAttribute('data-phase'));
  await page.clock.runFor(5000);
  await expect(notices).toHaveCount(2);
  await page.clock.runFor(60_000);
  await expect(notices).toHaveText([/not saving/]);
  await page.goto(`${site}#/turns`);
  await button(page, 'Start').waitFor();
  await expect(notices).toHaveText([/not saving/]);
});

test('the news of a new name does not follow a pupil to the next screen', async ({ classroom }) => {
  const { hostLink } = await classroom.start();
  const [host, zoe] = [await classroom.device(), await classroom.device()];
  await host.goto(hostLink);
  const link = await newClass(host, '7B');
  await zoe.goto(link);
  await joinAs(zoe, 'Zoe');
  await openTab(host, 'players');
  await pressFor(host.getByRole('listitem').filter({ hasText: 'Zoe' }), 'Rename');
  await host.getByRole('dialog').getByRole('textbox').fill('Zoey K');
  await host.keyboard.press('Enter');
  await expect(zoe.locator('.notice')).toContainText('you are Zoey K');
  await zoe.waitForTimeout(1500);
  await zoe.goto(`${link}#/turns`);
  await expect(zoe.locator('.notice')).toHaveCount(0, { timeout: 5000 });
});

const SIZES = [
  [844, 390],
  [667, 375],
  [568, 320],
  [1024, 768],
  [1280, 720],
  [768, 1024],
  [390, 844],
  [390, 664],
  [375, 550],
  [360, 640],
  [320, 568],
];

const coveredCircles = (page) =>
  page.evaluate(() => {
    const boxes = (selector) => [...document.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
    const notices = boxes('.notice');
    return boxes('[data-cell]').filter((a) =>
      notices.some((b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom),
    ).length;
  });

async function expectCirclesFree(page, name) {
  await page.locator('[data-cell]').first().waitFor();
  await refuseToSave(page);
  await page.getByRole('button', { name: /sound|mute/i }).click();
  // The longest that a player is likely to meet.
  const longest = serverLinkText.waiting(1, serverLinkText.unreachable);
  await page.locator('.notice p').evaluate((words, text) => words.replaceChildren(text), longest);
  for (const dir of ['ltr', 'rtl']) {
    await page.evaluate((wanted) => document.documentElement.setAttribute('dir', wanted), dir);
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      expect.soft(await coveredCircles(page), `${name}, ${width} × ${height}, ${dir}`).toBe(0);
    }
  }
}

test.describe('a notice covers no circle', () => {
  test.use({ reducedMotion: 'reduce' });

  test('of Gold Hunt', async ({ page, site }) => {
    await page.goto(`${site}#/gold-hunt`);
    await startHunt(page, 3);
    await expectCirclesFree(page, 'alone');
  });

  for (const route of ['corner-the-gold/49', 'gold-hunt-quiz/times-tables']) {
    test(`at #/${route}`, async ({ page, site }) => {
      await page.goto(`${site}#/${route}`);
      await expectCirclesFree(page, route.slice(0, 6));
    });
  }

  for (const game of ['Gold Hunt', 'Corner the Gold']) {
    test(`of ${game} in a match`, async ({ classroom }) => {
      const { url, hostLink } = await classroom.start();
      const [host, maya, leo] = [await classroom.device(), await classroom.device(), await classroom.device()];
      await host.goto(hostLink);
      await button(host, 'New match').click();
      await host.getByRole('radio', { name: game }).check();
      for (const [page, name] of [
        [maya, 'Maya'],
        [leo, 'Leo'],
      ] as const) {
        await page.goto(`${url}#/match`);
        await joinAs(page, name);
        await inWaitingRoom(page);
      }
      await button(host, 'Start').click();
      await leo.locator('.countdown').waitFor();
      await classroom.pass(COUNTDOWN);
      await expect(leo.locator('.countdown')).toHaveCount(0);
      await expect(leo.locator('.rivals')).toContainText('Your shadow');
      await expectCirclesFree(leo, game);
    });
  }
});
