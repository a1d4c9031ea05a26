// Nothing moves or appears under a pointer, and a result is whole on a short screen.

import { expect, forgiveNetworkErrors, test } from './support/fixtures.ts';
import { expectToFit } from './support/inspect.ts';
import { cut, delay } from './support/network.ts';
import { boxOf, button, cell, gameOver, hitMoles, pressPlay, runOut, spot, startHunt } from './support/play.ts';

test.use({ reducedMotion: 'reduce' });

const SIZES = [
  [320, 568],
  [568, 320],
  [390, 844],
  [844, 390],
  [1024, 600],
  [1366, 768],
];

/** How far down each of these is, at each size of screen. */
async function topsOf(page, controls) {
  const tops = {};
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    tops[`${width} × ${height}`] = await controls.evaluateAll((all) =>
      all.map((each) => Math.round(each.getBoundingClientRect().top)),
    );
  }
  return tops;
}

async function playMoles(page, url, name, hits) {
  await page.goto(`${url}?seeds=[${hits}]#/whac-a-mole`);
  await page.evaluate((chosen) => sessionStorage.setItem('study-break/1/player', JSON.stringify(chosen)), name);
  await page.reload();
  await pressPlay(page);
  await hitMoles(page, hits, hits);
  await runOut(page);
}

test("a result's buttons, Top scores' and the lobby's stay put when the server answers late", async ({
  page,
  server,
}) => {
  for (const [hits, name] of ['Bo', 'Cy', 'Di', 'Ed'].entries()) {
    await playMoles(page, server.url, name, hits + 2);
    await expect(gameOver(page).getByRole('rowheader', { name })).toBeVisible();
  }
  async function expectSteady(where, open, controls, arrived) {
    const release = await delay(page, /\/api\/(boards|room)/);
    await open();
    await controls.first().waitFor();
    const before = await topsOf(page, controls);
    release();
    await arrived.waitFor();
    expect.soft(await topsOf(page, controls), where).toEqual(before);
  }
  await expectSteady(
    'result',
    () => playMoles(page, server.url, 'Ann', 1),
    page.locator('.next .button'),
    page.getByText('New best!'),
  );
  await expectSteady(
    'lobby',
    () => page.goto(server.url),
    page.locator('.other-mode, .daily'),
    page.getByText('Best: 1 point'),
  );
  await expectSteady(
    'Top scores',
    () => button(page, 'Top scores').click(),
    page.locator('.arrived .actions > :is(a, button)'),
    page.getByText('Import scores.txt'),
  );
  await expectSteady(
    'Progress',
    () => page.goto(`${server.url}#/progress`),
    page.locator('.entries a'),
    page.locator('.tally dd', { hasText: '1' }).first(),
  );
});

test("Corner the Gold's board and tools stay put through hints and clicks", async ({ page, site }) => {
  await page.goto(`${site}#/corner-the-gold/49`);
  const controls = page.locator('.den [data-cell="0"], .chase-tools .button');
  await controls.first().waitFor();
  const before = await topsOf(page, controls);
  for (const control of [spot(page, 48), button(page, 'Hint'), button(page, 'More help')]) {
    await control.click();
    expect.soft(await topsOf(page, controls)).toEqual(before);
  }
});

test('a notice takes no press until it can have been seen, hides no circle that a press then reveals, and moves no other', async ({
  page,
  site,
  logged,
}) => {
  await page.clock.install();
  await page.setViewportSize({ width: 568, height: 320 });
  await page.goto(`${site}#/gold-hunt`);
  await startHunt(page, 3);
  await page.clock.pauseAt(Date.now() + 600_000);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new Error('full');
    };
  });
  await cell(page, 0).click();
  const notice = page.locator('.notice', { hasText: 'not saving' });
  const isSolid = () =>
    notice.evaluate((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    });
  expect(await isSolid()).toBe(false);
  await page.clock.runFor(600);
  await expect.poll(isSolid).toBe(true);

  const { top } = await boxOf(notice);
  await cut(page, /\/assets\/.+\.js/);
  await page.locator('.skip').press('Enter');
  await expect(page.locator('.notice')).toHaveCount(2);
  expect(await boxOf(notice)).toMatchObject({ top });
  await page.close();
  forgiveNetworkErrors(logged);
});

test('a notice leaves the buttons of a small phone free', async ({ page, site }) => {
  await page.addInitScript(() => localStorage.setItem('study-break/1/speed', '{'));
  await page.setViewportSize({ width: 320, height: 568 });
  const screens = {
    '': '.album-link',
    'gold-hunt': '.new-game',
    'assignment-catch': '.card .button',
    'corner-the-gold/49': '.chase-tools .button',
    'gold-hunt-quiz/times-tables': '.quiz-choice',
    'whac-a-mole-quiz/times-tables': '.question-card',
  };
  for (const [route, selector] of Object.entries(screens)) {
    await page.goto(`${site}#/${route}`);
    await page.reload();
    await page.locator(selector).first().waitFor();
    const notice = await boxOf(page.locator('.notice'));
    for (const control of await page.locator(selector).all()) {
      const { top, bottom } = await boxOf(control);
      expect.soft(top >= notice.bottom || bottom <= notice.top, `${selector} at #/${route}`).toBe(true);
    }
  }
});

test('the report card has its days at every size, even with a name to give, a race to report and the room out of reach', async ({
  page,
  server,
  logged,
}) => {
  async function expectWhole() {
    await runOut(page);
    await expect(page.locator('.goal')).toBeVisible();
    for (const [width, height] of SIZES) {
      await page.setViewportSize({ width, height });
      await expect.soft(gameOver(page).locator('.report-card > span:visible')).toHaveCount(5, { timeout: 1 });
      await expectToFit(page, `${width} × ${height}`);
    }
  }
  await page.goto(`${server.url}#/finals-week`);
  await pressPlay(page);
  await expectWhole();
  await cut(page, '**/api/**');
  await page.goto(`${server.url}#/finals-week/ghost`);
  await page.getByText('Beat your best').waitFor();
  await pressPlay(page);
  await expectWhole();
  await expect(page.locator('.caveat')).toBeVisible();
  await page.close();
  forgiveNetworkErrors(logged);
});
