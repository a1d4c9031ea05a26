import { dailySeed } from '../src/core/calendar.ts';
import { writeReplayFile } from '../src/core/files.ts';
import { act, replayOf, startRun } from '../src/core/run.ts';
import { goldHunt, NEXT_ROUND } from '../src/games/gold-hunt/rules/rules.ts';
import { downloaded, expect, stored, test, textFile } from './support/fixtures.ts';
import {
  button,
  cell,
  finishHunt,
  gameOver,
  goldsOf,
  hitMoles,
  pressPlay,
  runOut,
  startHunt,
  swingLike,
} from './support/play.ts';
import { countdown, frames, queueSeeds, ticks } from './support/rig.ts';

test.use({ reducedMotion: 'reduce', viewport: { width: 800, height: 600 } });

const link = (page, name) => page.getByRole('link', { name, exact: true });
const points = (page) => page.getByText(/^Points:/);

async function playMoles(page, url, hits) {
  await page.goto(`${url}?seeds=[2]#/whac-a-mole`);
  await pressPlay(page);
  await hitMoles(page, 2, hits);
  await runOut(page);
  await page.getByRole('textbox').fill('Ada');
  await button(page, 'Save').click();
}

async function challengeFrom(page) {
  await button(page, 'Challenge a friend').click();
  return page.getByRole('textbox', { name: 'Challenge a friend' }).inputValue();
}

test('a run can be watched, paused, sought and sped up, and saved to a file that opens again', async ({
  page,
  site,
}) => {
  await playMoles(page, site, 5);
  await link(page, 'Watch').click();
  await page.getByRole('slider').fill('40');
  await expect(points(page)).toHaveText('Points: 5');
  await page.getByRole('slider').fill('0');
  await expect(points(page)).toHaveText('Points: 0');
  for (const rate of [1, 2]) await button(page, `Speed: ${rate}×`).click();
  await frames(page, 61);
  await expect(page.getByText('Time: 6')).toBeVisible();
  await button(page, 'Pause').click();
  await ticks(page, 100);
  await expect(page.getByText('Time: 6')).toBeVisible();
  await button(page, 'Play').click();
  await ticks(page, 200);
  await expect(page.getByText('0:10 / 0:10')).toBeVisible();
  await expect(points(page)).toHaveText('Points: 5');

  const file = await downloaded(page, () => button(page, 'Save the replay').click());
  expect(file.length).toBeLessThan(200);
  await page.goto(`${site}#/progress`);
  await page.getByLabel('Open a replay').setInputFiles(textFile('r.json', file));
  await expect(page.getByText('Ada: 5 points')).toBeVisible();

  await page.goto(`${site}#/progress`);
  const future = writeReplayFile({ name: 'Bo', replay: { game: 'whac-a-mole', version: 9, seed: 1, moves: [] } });
  await page.getByLabel('Open a replay').setInputFiles(textFile('r.json', future));
  await expect(page.getByRole('dialog')).toContainText('does not know version 9 of the "whac-a-mole" rules');
});

test("a friend races the ghost in a challenge, off the boards; a cut-off link says so; one's own best can be raced", async ({
  page,
  context,
  site,
  server,
}) => {
  await playMoles(page, site, 3);
  const challenge = (await challengeFrom(page)).replace(site, server.url);
  await context.grantPermissions(['clipboard-write']);
  await button(page, 'Copy link').click();
  await expect(page.getByRole('status')).toHaveText('Copied.');
  await page.goto(`${site}#/whac-a-mole/ghost`);
  await expect(page.getByText('Beat your best on this device: 3 points')).toBeVisible();

  await page.goto(challenge.slice(0, -5));
  await expect(page.getByRole('dialog')).toContainText('The challenge link is cut off.');
  await page.goto(challenge);
  await expect(page.getByText('Beat Ada: 3 points')).toBeVisible();
  await pressPlay(page);
  await hitMoles(page, 2, 4);
  await expect(page.getByText('Ghost: 3')).toBeVisible();
  await runOut(page);
  await expect(gameOver(page)).toContainText('You beat Ada (3). Not ranked.');
  await expect(gameOver(page)).toContainText('No scores yet');
});

test('Gold Hunt on a challenge or the daily board stays out of scores.txt; the first daily try counts, and a streak grows', async ({
  page,
  site,
  server,
  scoresTxt,
}) => {
  await page.goto(`${site}#/gold-hunt`);
  await startHunt(page, 3);
  await finishHunt(page, 3, 2);
  await page.goto((await challengeFrom(page)).replace(site, server.url));
  await page.getByLabel('PLAYER NAME').fill('Bo');
  await button(page, 'NEW GAME').click();
  await finishHunt(page, 3);
  await expect(gameOver(page)).toContainText('You beat Ada (7)');

  for (const [day, misses, note] of [
    ['2026-03-01', 3, 'streak: 1 day.'],
    ['2026-03-02', 2, 'streak: 2 days.'],
    ['2026-03-02', 0, 'Only the first try'],
  ]) {
    await page.clock.setFixedTime(`${day}T12:00`);
    await page.goto(`${server.url}#/gold-hunt`);
    await page.reload();
    await link(page, 'Daily game').click();
    await expect(page.getByText(/^Daily game: /)).toBeVisible();
    await button(page, 'NEW GAME').click();
    await finishHunt(page, dailySeed('gold-hunt', day), misses);
    await expect(gameOver(page)).toContainText(note);
  }
  await expect(page.getByRole('region', { name: 'Top scores' }).getByRole('row').last()).toHaveText('1Bo7');
  await button(page, 'Share').click();
  await expect(page.getByRole('textbox', { name: 'Daily result' })).toHaveValue(
    `Boiler Gold Hunt daily, 2026-03-02\n5 clicks (not a first try), streak: 2 days\n${server.url}#/gold-hunt/daily`,
  );
  await button(page, 'Close').click();
  await button(page, 'Top scores').click();
  await page.getByRole('radio', { name: 'Daily game' }).check();
  await expect(page.getByRole('dialog', { name: 'Top scores' }).getByRole('row').last()).toHaveText('1Bo7');
  expect(scoresTxt()).toBe('');
});

test('giving up a daily game spends the try that counts', async ({ page, site }) => {
  await page.goto(`${site}#/whac-a-mole`);
  await link(page, 'Daily game').click();
  await expect(page.getByText('your first try counts')).toBeVisible();
  await pressPlay(page);
  await page.keyboard.press('Escape');
  await expect(button(page, "Give up today's game")).toBeVisible();
  await page.reload();
  await expect(page.getByText('you have had the try that counts')).toBeVisible();
  await pressPlay(page);
  await runOut(page);
  await expect.poll(() => stored(page, 'runs')).toMatchObject([{ origin: 'seen' }]);
  await button(page, 'Play again').click();
  await countdown(page);
  await expect(page).toHaveURL(/#\/whac-a-mole$/);
  await page.evaluate(() => history.back());
  await button(page, 'Leave').click();
  await expect(link(page, 'Daily game')).toBeVisible();
});

test('the coach reviews a game click by click, the three figures add up, and progress charts the loss', async ({
  page,
  site,
}) => {
  const [gold] = goldsOf(3);
  await page.goto(`${site}#/gold-hunt`);
  await startHunt(page, 3);
  for (const index of [gold + 1, 224]) await cell(page, index).click();
  await finishHunt(page, 3);
  await link(page, 'Review').click();
  await button(page, 'Next click').click();
  await button(page, 'Next click').click();
  await button(page, 'Click 2 of 7').click();
  expect(page.workers()).toHaveLength(1);
  await expect(page.getByRole('region', { name: 'The coach' })).toContainText('could not be here');
  await expect(page.getByRole('gridcell', { name: /could be gold/ })).toHaveCount(8);
  await expect(page.getByRole('gridcell', { name: /coach's choice/ })).toHaveCount(1);
  const [score, par, lost, luck] = (await page.locator('.split dd').allTextContents()).map((text) =>
    Math.round(10 * Number(text.replace('−', '-').replace(/[=+ ]/g, ''))),
  );
  expect([score, par, par + lost + luck]).toEqual([70, 386, 70]);

  await page.goto(`${site}#/progress`);
  await expect(page.getByRole('img', { name: /^Score, lower is better: 7 / })).toBeVisible();
  await expect(page.getByRole('img', { name: /^Clicks lost to choices/ })).toHaveAccessibleName(
    new RegExp(`: ${lost / 10} on`),
  );
});

test('a game of over a thousand clicks shows progress and gets its review', async ({ page, site }) => {
  const run = startRun(goldHunt, 1);
  for (const gold of goldsOf(1))
    for (const action of [...[...Array(225).keys()].filter((index) => index !== gold), gold, NEXT_ROUND])
      act(run, action);
  await page.goto(`${site}#/progress`);
  await page.evaluate(() => {
    window.shown = new Set();
    new MutationObserver(() => shown.add(document.querySelector('progress')?.value)).observe(document.body, {
      subtree: true,
      attributes: true,
    });
  });
  await page
    .getByLabel('Open a replay')
    .setInputFiles(textFile('r.json', writeReplayFile({ name: 'Bo', replay: replayOf(run) })));
  await expect(page.getByText('Click 1 of 1,125')).toBeVisible({ timeout: 60_000 });
  expect(await page.evaluate(() => [...shown].filter((share) => share > 0 && share < 1).length)).toBeGreaterThan(2);
});

test('practice shows the possible places and a hint that finds the gold, and is not ranked', async ({ page, site }) => {
  await page.goto(`${site}#/gold-hunt`);
  await page.getByLabel('PLAYER NAME').fill('Ada');
  await queueSeeds(page, 3);
  await button(page, 'Practice with hints').click();
  await expect(page.getByRole('gridcell', { name: /could be gold/ })).toHaveCount(225);
  await expect(page.locator('.ground.dark')).toHaveCSS('opacity', '1');
  const [gold] = goldsOf(3);
  for (let click = 0; click < 15 && !/, gold/.test(await cell(page, gold).getAttribute('aria-label')); click++) {
    await page.getByRole('gridcell', { name: /hidden.*coach's choice/ }).click();
  }
  await expect(cell(page, gold)).toHaveAccessibleName(/, gold/);
  await button(page, 'Continue').click();
  await finishHunt(page, 3, 0, 1);
  await expect(gameOver(page)).toContainText('Practice: kept, but not ranked.');
  await button(page, 'Play again').click();
  await expect(page.getByRole('gridcell', { name: /could be gold/ })).toHaveCount(225);
  await expect(page.getByText('No scores yet')).toBeVisible();
});

test('a marathon is played to its end and goes on a table of its own', async ({ page, server }) => {
  await page.goto(`${server.url}#/whac-a-mole`);
  await link(page, 'Marathon').waitFor();
  await queueSeeds(page, 3);
  await link(page, 'Marathon').click();
  await expect(page.getByText('Time: 60')).toBeVisible();
  await pressPlay(page);
  const state = await swingLike(page, 3, () => true);
  await runOut(page);
  await page.getByRole('textbox').fill('Ada');
  await button(page, 'Save').click();
  await expect(gameOver(page).getByRole('row').last()).toHaveText(`1Ada${state.points}`);
  expect((await (await fetch(`${server.url}api/boards/whac-a-mole`)).json()).top).toEqual([]);
});
