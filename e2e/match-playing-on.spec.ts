import { askAsHost, makeClass } from '../scripts/survive/client.ts';
import { COUNTDOWN, findGolds, inWaitingRoom, joinAs, lastHeard, test, untilShown } from './support/classroom.ts';
import { expect } from './support/fixtures.ts';
import { expectAccessible } from './support/inspect.ts';
import { boxOf, button } from './support/play.ts';

test('a class is brought into a match but not out of a game, a finisher plays on, and nobody reads that they are last', async ({
  classroom,
}) => {
  const { url, hostLink } = await classroom.start();
  const room = await makeClass({ url, secret: hostLink.split('/').at(-1) }, '7B');
  const order = (body) => askAsHost(room, 'POST /api/host/match', { body });
  const maya = await classroom.device();
  const leo = await classroom.device();
  for (const [name, page] of Object.entries({ Maya: maya, Leo: leo })) {
    await page.goto(room.url);
    await joinAs(page, name);
    await page.locator('.lobby').waitFor();
  }
  await leo.goto(`${room.url}#/corner-the-gold/60`);
  await leo.locator('[data-cell="0"]').click();
  await expect(leo.getByText('Clicks: 1')).toBeVisible();

  await order({ type: 'new', mode: 'gold-hunt', format: 'alone', isShort: true });
  const { match } = await askAsHost(room, 'GET /api/changes');
  await inWaitingRoom(maya);
  await leo.getByRole('link', { name: 'Join match' }).click();
  await inWaitingRoom(leo);

  await order({ type: 'start', match });
  await expect(maya.locator('.countdown')).toBeVisible();
  await classroom.pass(COUNTDOWN);
  await expect(maya.getByText('1:30 left')).toBeVisible();
  await findGolds(leo, 1);
  await expect(maya.locator('.rival.ahead')).toContainText('Leo+1');
  await findGolds(maya, 2);
  await expect(maya.locator('.rival.behind')).toContainText('Leo−1');
  await expect.poll(() => lastHeard(maya, 'place').passes).toBe(1);
  await findGolds(maya, 3);
  await expect(button(maya, 'Play on for everyone')).toBeFocused();
  await maya.keyboard.press('Enter');
  await expect(maya.getByText('Round: 1')).toBeVisible();
  await findGolds(maya, 1);
  await maya.reload();
  await expect(maya.getByText('1 extra together')).toBeVisible();

  await order({ type: 'end', match });
  await untilShown(classroom, () => leo.getByText('And the winner is…').first().isVisible());
  await classroom.pass(7000);
  await expect(maya.locator('.own-result')).toContainText('1st of 2');
  await expect(leo.locator('.own-result')).toHaveText(/^1 found\s*One to beat next time\.$/);
  await expect(leo.locator('.deed')).toContainText('Well done: ');
  await expectAccessible(leo, 'a result in the lower half');
});

test.describe('in mid-round on a phone', () => {
  for (const mode of ['gold-hunt', 'assignment-catch']) {
    test(`${mode} shows a rival's whole name, and its clock while the line is down`, async ({ classroom }) => {
      const { url, hostLink } = await classroom.start();
      const room = { url, secret: hostLink.split('/').at(-1) };
      const order = (body) => askAsHost(room, 'POST /api/host/match', { body });
      await order({ type: 'new', mode, format: 'alone' });
      // At this width an action game's counters stand at the very top, as Gold Hunt's clock always does.
      const maya = await classroom.device(mode === 'gold-hunt' ? {} : { viewport: { width: 720, height: 900 } });
      for (const [name, page] of Object.entries({ Maya: maya, Christopher: await classroom.device() })) {
        await page.goto(`${url}#/match`);
        await joinAs(page, name);
        await inWaitingRoom(page);
      }
      await order({ type: 'start', match: (await askAsHost(room, 'GET /api/changes')).match });
      await expect(maya.locator('.countdown')).toBeVisible();
      await classroom.pass(COUNTDOWN);
      const rival = maya.locator('.rivals').getByText('Christopher');
      await untilShown(classroom, () => rival.isVisible());
      expect(await rival.evaluate((name) => name.scrollWidth - name.clientWidth)).toBe(0);

      await classroom.stop();
      const news = maya.locator('.line-down');
      await expect(news).not.toBeEmpty();
      const { y, height } = await boxOf(maya.locator('.shaft-note, .hud'));
      expect((await boxOf(news)).y).toBeGreaterThan(y + height);
    });
  }
});

test('a page that is reloading as a match opens is brought in, and one that walks out is left alone', async ({
  classroom,
}) => {
  const { url, hostLink } = await classroom.start();
  const room = await makeClass({ url, secret: hostLink.split('/').at(-1) }, '7B');
  const maya = await classroom.device();
  await maya.goto(room.url);
  await joinAs(maya, 'Maya');
  await maya.locator('.lobby').waitFor();
  const held = [];
  await maya.route(room.url, (route) => held.push(route), { times: 1 });
  await maya.evaluate(() => {
    addEventListener('hashchange', () => console.info('brought in'));
    setTimeout(() => location.reload());
  });
  await expect.poll(() => held.length).toBe(1);
  const brought = maya.waitForEvent('console', (message) => message.text() === 'brought in');
  await askAsHost(room, 'POST /api/host/match', { body: { type: 'new', mode: 'gold-hunt', format: 'alone' } });
  await brought;
  const loaded = maya.waitForEvent('load');
  await held[0].continue();
  await loaded;
  await expect(maya.getByRole('heading', { name: 'You are in!', level: 2 })).toBeVisible();

  await maya.locator('a[href="#/"]').first().click();
  await maya.locator('.lobby').waitFor();
  await maya.reload();
  await expect(maya.getByRole('link', { name: 'Join match' })).toBeVisible();
  await maya.waitForTimeout(1500);
  await expect(maya.locator('.lobby')).toBeVisible();
});
