// Whatever is late says so, whatever fails comes in the end, and neither costs a game.

import { expect, forgiveNetworkErrors, stored, test } from './support/fixtures.ts';
import { expectAccessible } from './support/inspect.ts';
import { cut, delay } from './support/network.ts';
import { button, centreOf, finishHunt, gameOver, pressPlay, runOut, startHunt } from './support/play.ts';
import { artLoaded, countdown, frames, ticks } from './support/rig.ts';

test.use({ reducedMotion: 'reduce' });
test.afterEach(async ({ page, logged }) => {
  // It would go on trying, and failing.
  await page.close();
  forgiveNetworkErrors(logged);
});

const CODE = /\/assets\/.+\.js/;

const link = (page, name) => page.getByRole('link', { name, exact: true });
const phase = (page, name) => page.locator(`[data-phase="${name}"]`);

/** Presses Play, and lets twice a countdown's time go by. */
async function playAndWait(page) {
  await button(page, 'Play').click();
  await page.locator('.countdown').waitFor();
  await frames(page, 1);
  await ticks(page, 180);
}

/** Keeps every drawing from being ready to paint, in each page from now on, until the function that it gives is called. */
async function delayDrawings(page) {
  await page.addInitScript(() => {
    const { decode } = HTMLImageElement.prototype;
    const released = new Promise((resolve) => addEventListener('release', resolve));
    HTMLImageElement.prototype.decode = function () {
      return released.then(() => decode.call(this));
    };
  });
  return () => page.evaluate(() => dispatchEvent(new Event('release')));
}

for (const mode of ['whac-a-mole', 'mole-marathon', 'assignment-catch', 'finals-week']) {
  test(`${mode}: a drawing that is late spends no daily try, and the game starts once it is ready`, async ({
    page,
    site,
  }) => {
    const release = await delayDrawings(page);
    await page.goto(`${site}#/${mode}/daily`);
    await playAndWait(page);
    await expect(page.getByText('Loading…')).toBeVisible();
    await expect(page.locator('.countdown')).toHaveCount(0);

    await page.reload();
    await expect(page.getByText('your first try counts')).toBeVisible();
    await playAndWait(page);
    await expect(page.getByText('Loading…')).toBeVisible();
    await release();
    await artLoaded(page);
    await ticks(page, 5);
    await expect(page.locator('.countdown')).toHaveText('3');
    await expect(page.locator('.loading-note')).toHaveCount(0);
    await ticks(page, 90);
    await expect(phase(page, 'playing')).toBeVisible();
    await page.reload();
    await expect(page.getByText('you have had the try that counts')).toBeVisible();
  });
}

test('late drawings say so, in a game and in a replay, and after a long wait the game does not start by itself', async ({
  page,
  site,
}) => {
  const release = await delayDrawings(page);
  await page.goto(`${site}#/whac-a-mole`);
  await playAndWait(page);
  await expect(page.getByText('Loading…')).toBeVisible();
  await ticks(page, 600);
  await expect(phase(page, 'paused')).toBeVisible();
  await release();
  await button(page, 'Resume').click();
  await countdown(page);
  await runOut(page);

  await link(page, 'Watch').click();
  await page.reload();
  await expect(page.locator('[data-phase="watching"] .loading-note')).toHaveText('Loading…');
  await release();
  await expect(page.locator('.loading-note')).toHaveCount(0);
});

test('by ear, a game waits for its cues', async ({ page, site }) => {
  await page.goto(`${site}#/whac-a-mole/daily`);
  await artLoaded(page);
  const mend = await cut(page, CODE);
  await page.locator('.skip').press('Enter');
  await expect(page.locator('.notices')).toContainText('could not be loaded');
  await playAndWait(page);
  await expect(phase(page, 'countdown')).toBeVisible();
  mend();
  await page.reload();
  await expect(page.getByText('your first try counts')).toBeVisible();
  await expect(button(page, 'Sounds and keys')).toBeVisible();
});

test('a picture that fails is fetched again', async ({ page, site }) => {
  await page.route(/\/badge-finals-week-.+\.svg/, (route) => route.abort(), { times: 2 });
  await page.goto(site);
  await expect
    .poll(() =>
      page
        .locator('img[src*=badge-finals-week]')
        .first()
        .evaluate((image) => image.naturalWidth),
    )
    .toBeGreaterThan(0);
});

for (const [what, file] of Object.entries({
  script: /\/index-.+\.js/,
  words: /\/common\.js/,
  styles: /\/index-.+\.css/,
})) {
  test(`the page asks again for its first ${what}`, async ({ page, site }) => {
    await page.route(file, (route) => route.abort(), { times: 2 });
    await page.goto(site);
    await expect(page.locator('.lobby')).toHaveCSS('font-family', /Fredoka/);
  });
}

test('a screen whose styles failed has them at the next try', async ({ page, site }) => {
  await page.goto(site);
  await expect(page.locator('.lobby')).toBeVisible();
  const mend = await cut(page, /\/album-.+\.css/);
  await link(page, 'Stickers').click();
  await expect(page.getByRole('dialog')).toContainText('could not be loaded');
  mend();
  await button(page, 'Try again').click();
  await page.getByRole('heading', { name: 'Stickers' }).waitFor();
  await expect
    .poll(() => page.locator('[rel=stylesheet][href*=album-]').evaluate((sheet) => sheet.sheet?.cssRules.length))
    .toBeGreaterThan(0);
});

test('a late page says so and has a way out, and one that failed opens at the next try', async ({ page, site }) => {
  await page.goto(site);
  await expect(page.locator('.lobby')).toBeVisible();
  const release = await delay(page, CODE);
  for (const address of ['whac-a-mole/ghost', 'stickers', 'gold-hunt']) {
    await page.goto(`${site}#/${address}`);
    await expect(page.getByRole('status')).toHaveText('Loading…');
    if (address === 'stickers') await expectAccessible(page, 'loading');
    await link(page, 'Back to the lobby').click();
    await expect(page.locator('.lobby')).toBeVisible();
  }
  release();

  const mend = await cut(page, CODE);
  await page.goto(`${site}#/finals-week`);
  await expect(page.getByRole('dialog')).toContainText('could not be loaded');
  mend();
  await button(page, 'Try again').click();
  await expect(button(page, 'Play')).toBeVisible();
});

test('with the site down, Try again keeps the page, and where a failed module stays failed it reloads', async ({
  page,
  site,
}) => {
  await page.goto(site);
  await expect(page.locator('.lobby')).toBeVisible();
  await page.evaluate('window.isSamePage = true');
  await cut(page, CODE);
  const mendSite = await cut(page, site);
  await button(page, 'Settings').click();
  const asked = page.waitForEvent('requestfailed', (request) => request.method() === 'HEAD');
  await button(page, 'Try again').click();
  await asked;
  await expect(page.getByRole('alert')).toContainText('could not be loaded');
  expect(await page.evaluate('window.isSamePage')).toBe(true);
  mendSite();
  await Promise.all([page.waitForEvent('load'), button(page, 'Try again').click()]);
});

test('no game starts under a late panel, and a panel that was closed does not come later', async ({ page, site }) => {
  await page.goto(`${site}#/whac-a-mole`);
  await artLoaded(page);
  const release = await delay(page, CODE);
  const { x, y } = await centreOf(button(page, 'Play'));
  await button(page, 'Top scores').click();
  await page.mouse.click(x, y);
  await expect(page.getByRole('dialog', { name: 'Loading…' })).toBeVisible();
  await expect(phase(page, 'ready')).toBeVisible();
  await page.keyboard.press('Escape');
  await pressPlay(page);
  release();
  await runOut(page);
  await expect(page.locator('.goal')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(1);
});

test('no game starts under a Share panel that waits for the server', async ({ page, server }) => {
  await page.goto(`${server.url}#/whac-a-mole`);
  await pressPlay(page);
  await runOut(page);
  const release = await delay(page, '**/api/room');
  await Promise.all([page.waitForRequest('**/api/room'), button(page, 'Challenge a friend').click()]);
  await page.keyboard.press('Escape');
  await button(page, 'Play again').click();
  await countdown(page);
  release();
  await runOut(page);
  await expect(gameOver(page).locator('.goal')).toBeVisible();
  await expect(page.getByRole('dialog')).toHaveCount(1);
});

test('a language that is late says so, and does not reload the page once its panel is closed', async ({
  page,
  site,
}) => {
  await page.goto(site);
  await button(page, 'Language').click();
  const release = await delay(page, '**/de/common.js');
  await button(page, 'Deutsch').click();
  await expect(page.getByText('Loading…')).toBeVisible();
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await Promise.all([page.waitForEvent('requestfinished'), release()]);
  await page.getByRole('link', { name: 'Stickers' }).click();
  await page.getByRole('heading', { name: 'Stickers' }).waitFor();
  expect(await page.evaluate(() => localStorage['study-break/1/language'])).toBeUndefined();
});

test("the coach's hints, review and chart all come once it can be fetched", async ({ page, context, site }) => {
  const WORKER = /\/worker-/;
  await page.goto(`${site}#/gold-hunt`);
  let mend = await cut(context, WORKER);
  await page.getByLabel('PLAYER NAME').fill('Ada');
  await button(page, 'Practice with hints').click();
  await expect(page.locator('.notices')).toHaveText('The coach could not be reached.');
  mend();
  await expect(page.locator('.window-note')).toContainText('Try row');
  await expect(page.locator('.notices')).toBeEmpty();

  await startHunt(page, 3);
  await finishHunt(page, 3);
  await expect.poll(() => stored(page, 'runs')).toHaveLength(1);
  await link(page, 'Review').click();
  await page.getByRole('slider').waitFor();
  mend = await cut(context, WORKER);
  await page.reload();
  await button(page, 'Try again').waitFor();
  mend();
  await button(page, 'Try again').click();
  await expect(page.getByRole('slider')).toBeVisible();

  mend = await cut(context, WORKER);
  await page.goto(`${site}?afresh#/progress`);
  await expect(page.locator('.chart .loading')).toHaveText('Loading…');
  mend();
  await expect(page.getByRole('img', { name: 'Clicks lost to choices' })).toBeVisible();
});
