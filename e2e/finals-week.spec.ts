import { gradeOf } from '../src/games/assignment-catch/rules/grades.ts';
import { expect, test } from './support/fixtures.ts';
import { button, cramLike, gameOver, pressPlay, runOut } from './support/play.ts';
import { ticks } from './support/rig.ts';

test.use({ viewport: { width: 800, height: 500 } });

test('Finals Week remembers the kid, ends in a report card, and sends a ghost to a friend', async ({
  page,
  server,
}) => {
  await page.goto(`${server.url}#/assignment-catch`);
  await page.getByRole('link', { name: 'Finals Week' }).click();
  await page.getByRole('radio', { name: 'Kyle' }).check();
  await page.goto(`${server.url}?seeds=[8]#/finals-week`);
  await expect(page.getByRole('radio', { name: 'Kyle' })).toBeChecked();
  await pressPlay(page);
  const { score, streak } = await cramLike(page, 8, ({ multiplier }) => multiplier < 3);
  await expect(page.locator('.hud')).toContainText(`Score: ${score.toLocaleString('en-US')}`);
  await expect(page.locator('.hud')).toContainText(`×3Streak: ${streak}`);

  await runOut(page);
  const final = (await page.getByText(/^Score:/).textContent()).slice(7);
  await expect(
    gameOver(page).getByRole('img', { name: `Grade: ${gradeOf(Number(final.replace(',', '')))}.` }),
  ).toBeVisible();
  await expect(gameOver(page)).toContainText(/Longest streak: \d\d/);
  await button(page, 'Challenge a friend').click();
  await page.goto(await page.getByRole('textbox', { name: 'Challenge a friend' }).inputValue());
  await pressPlay(page);
  await ticks(page, 480);
  await expect(page.locator('.corner-note')).toContainText(/[1-9]00/);
});

test('in a first game a hand shows where to run, until the kid is there', async ({ page, site }) => {
  await page.goto(`${site}?seeds=[5]#/assignment-catch`);
  await expect(page.getByRole('img', { name: /^A kid runs/ })).toBeVisible();
  await pressPlay(page);
  await ticks(page, 55);
  const hand = page.locator('.hand.slide');
  await expect(hand).toHaveText('←');
  await page.mouse.move(await hand.evaluate(({ offsetLeft }: HTMLElement) => offsetLeft), 300);
  await ticks(page, 30);
  await expect(hand).toHaveCount(0);
});
