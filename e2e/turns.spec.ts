import { expect, stored, test } from './support/fixtures.ts';
import { boxOf, button, cell, findFiveGolds, goldsOf, hitMoles, pressPlay } from './support/play.ts';
import { countdown, queueSeeds, setHidden, ticks } from './support/rig.ts';

test('two take turns with no server, through a reload and a second tab, to the podium', async ({
  page,
  context,
  site,
}) => {
  const turnOf = (name, tab = page) =>
    expect(tab.getByRole('dialog', { name: new RegExp(`Your turn, .?${name}`) })).toBeVisible();
  async function skip(tab = page) {
    await button(tab, 'Skip turn').click();
    await tab.locator('.danger').click();
  }
  await page.goto(site);
  await page.getByRole('link', { name: 'Take turns', exact: true }).click();
  await page.getByLabel('Player 1').fill('Maya');
  await page.getByLabel('Player 2').fill('MAYA');
  await expect(page.getByRole('alert')).toHaveText('Everyone needs a different name.');
  await page.getByLabel('Player 2').fill('Leo');
  await button(page, 'Start').click();

  await turnOf('Maya');
  await queueSeeds(page, 4);
  await pressPlay(page);
  await hitMoles(page, 4, 3);
  await page.reload();
  await button(page, 'Resume').click();
  await countdown(page);
  await ticks(page, 800);
  await turnOf('Leo');
  await skip();

  await expect(page.getByRole('listitem').first()).toHaveText(/Maya3 points\+100100/);
  await queueSeeds(page, 3);
  await button(page, 'Play').click();
  await cell(page, goldsOf(3)[0] + 1).click();
  // As a browser hides the tab that is left. One that can be seen saves its time each second.
  await setHidden(page, true);
  const other = await context.newPage();
  await other.goto(page.url());
  await button(other, 'Resume').click();
  await turnOf('Leo');
  await findFiveGolds(other, 3);
  await turnOf('Maya', other);
  await other.close();
  await setHidden(page, false);
  await expect(page.getByRole('listitem').first()).toHaveText('Leo6 clicks0');
  await skip();

  await expect(page.getByText('Round 3 of 3')).toBeVisible();
  await queueSeeds(page, 8);
  await pressPlay(page);
  await page.keyboard.down('ArrowLeft');
  await ticks(page, 45 * 60);
  await page.keyboard.up('ArrowLeft');
  await expect(page.locator('.turn-over')).toHaveText('Time!');
  await turnOf('Leo');
  await skip();
  await page.getByRole('region', { name: 'Podium' }).waitFor({ state: 'attached' });
  await context.clock.setFixedTime(Date.now() + 20_000);
  await expect(page.getByRole('heading', { name: /Maya.? wins!/ })).toBeVisible();
  const runs = (await stored(page, 'runs')).toSorted((a, b) => a.score - b.score);
  expect(runs).toMatchObject([
    { game: 'whac-a-mole', score: 3, origin: 'fresh' },
    { game: 'gold-hunt', score: 6, origin: 'fresh' },
  ]);
  expect(runs[0].player).not.toBe(runs[1].player);
  await button(page, 'Play again').click();
  await turnOf('Leo');
});

test("a Gold Hunt turn's clock leaves the focus where the player has put it", async ({ page, site }) => {
  await page.goto(`${site}#/turns`);
  await button(page, 'Start').click();
  for (const _ of [1, 2]) {
    await button(page, 'Skip turn').click();
    await page.locator('.danger').click();
  }
  await button(page, 'Play').click();
  await expect(page.locator('.board [data-cell]:focus')).toBeVisible();
  await button(page, 'Settings').focus();
  const clock = page.locator('.shaft-note');
  await expect(clock).not.toHaveText(await clock.innerText());
  await expect(button(page, 'Settings')).toBeFocused();
});

test('the pause card skips a turn as far as it has got, and ends the match on a podium whose crown shows', async ({
  page,
  site,
}) => {
  async function fromPause(name) {
    await page.keyboard.press('Escape');
    await page.getByRole('dialog', { name: 'Paused' }).getByRole('button', { name }).click();
    await page.locator('.danger').click();
  }
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${site}#/turns`);
  await page.getByLabel('Player 1').fill('Wolfgang Maximilian Jr');
  await page.getByLabel('Player 2').fill('Leo');
  await button(page, 'Start').click();
  await button(page, 'Play').waitFor();
  await queueSeeds(page, 4);
  await pressPlay(page);
  await hitMoles(page, 4, 2);
  await fromPause('Skip turn');
  await expect(page.getByRole('listitem').first()).toHaveText(/Wolfgang.*2 points/);
  for (const turn of [/Leo.*Round 1/, /Leo.*Round 2/, /Wolfgang.*Round 2/]) {
    await expect(page.locator('.card')).toHaveText(turn);
    await button(page, 'Skip turn').click();
    await page.locator('.danger').click();
  }
  await pressPlay(page);
  await fromPause('End match');

  await page.getByRole('region', { name: 'Podium' }).waitFor({ state: 'attached' });
  await page.clock.setFixedTime(Date.now() + 20_000);
  const banner = page.getByRole('heading', { name: /Wolfgang.* wins!/ });
  await expect(banner).toBeVisible();
  for (const [width, height] of [
    [1280, 720],
    [1024, 768],
    [568, 320],
    [320, 568],
  ]) {
    await page.setViewportSize({ width, height });
    expect.soft((await boxOf(page.locator('.crowned'))).top).toBeGreaterThan((await boxOf(banner)).bottom);
  }
});

test('a Cup in which nobody scores has no winner', async ({ page, site }) => {
  await page.goto(`${site}#/turns`);
  await page.getByLabel('Player 1').fill('Maya');
  await page.getByLabel('Player 2').fill('Leo');
  await button(page, 'Start').click();
  await button(page, 'Play').waitFor();
  await queueSeeds(page, 4);
  for (const name of ['Maya', 'Leo']) {
    await expect(page.locator('.card')).toContainText(name);
    await pressPlay(page);
    await page.keyboard.press('q');
    await ticks(page, 800);
  }
  await button(page, 'End match').click();
  await page.locator('.danger').click();
  await expect(page.getByRole('heading', { name: 'No winner this time' })).toBeVisible();
  await expect(page.locator('.crowned')).toHaveCount(0);
});
