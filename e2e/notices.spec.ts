import { joinAs, newClass, openTab, pressFor, test } from './support/classroom.ts';
import { expect } from './support/fixtures.ts';
import { button } from './support/play.ts';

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
