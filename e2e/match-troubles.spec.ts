// What the screens of a match do when things go wrong. The match's own answers are tested in src/server/match.

import {
  COUNTDOWN,
  findGolds,
  inWaitingRoom,
  joinAs,
  newClass,
  openTab,
  playMoles,
  startProxy,
  test,
  untilShown,
} from './support/classroom.ts';
import { expect } from './support/fixtures.ts';
import { expectAccessible } from './support/inspect.ts';
import { button } from './support/play.ts';

const PROJECTOR = { viewport: { width: 1280, height: 720 } };

/** Headless browsers grant no wake lock, so this one counts those that are held. */
const WAKE_LOCKS = `window.locks = [];
  navigator.wakeLock.request = async () => {
    const lock = { released: false, release: async () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  }`;
const locksOn = (page) => page.evaluate('locks.filter((lock) => !lock.released).length');

const answer = (host, name) => host.getByRole('dialog').getByRole('button', { name, exact: true }).click();

test("Gold Hunt waits through Back and Forward, the host's buttons stay put, and one taken out plays the next", async ({
  classroom,
}) => {
  const { url, hostLink } = await classroom.start();
  const host = await classroom.device();
  const maya = await classroom.device();
  const leo = await classroom.device();
  await host.goto(hostLink);
  await button(host, 'New match').click();
  await host.getByRole('radio', { name: 'Gold Hunt' }).check();
  await leo.addInitScript(WAKE_LOCKS);
  for (const [name, page] of Object.entries({ Maya: maya, Leo: leo })) {
    await page.goto(url);
    await page.getByRole('link', { name: 'Join match' }).click();
    await joinAs(page, name);
    await inWaitingRoom(page);
  }
  await expect.poll(() => locksOn(leo)).toBe(1);
  await leo.evaluate("locks[0].release(); document.dispatchEvent(new Event('visibilitychange'))");
  await expect.poll(() => locksOn(leo)).toBe(1);

  const panel = host.getByRole('region', { name: 'Who is here' });
  const layout = () =>
    host
      .locator('.remote-buttons button, .faces button')
      .evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect()).map((box) => [box.x, box.y, box.width].map(Math.round)),
      );
  await button(host, 'Start').click();
  await expect(maya.locator('.countdown')).toBeVisible();
  await expect(button(host, 'Start')).toBeDisabled();
  await host.mouse.move(0, 0);
  const atStart = await layout();
  await button(host, 'Eyes up').click();
  await expect(button(host, 'Go on')).toBeEnabled();
  await host.mouse.move(0, 0);
  await expect.poll(layout).toEqual(atStart);
  await button(host, 'Go on').click();
  await expect(button(host, 'Go on')).toBeHidden();
  await expect(maya.locator('.countdown')).toBeVisible();
  await classroom.pass(COUNTDOWN);

  await findGolds(leo, 1);
  await leo.goBack();
  await expect(panel.getByText(/^Away/)).toBeVisible();
  expect(await locksOn(leo)).toBe(0);
  await findGolds(maya, 5);
  await classroom.pass(30_000);
  await leo.goForward();
  await expect(leo.getByText('Round: 2')).toBeVisible();

  await button(host, 'End match').click();
  await answer(host, 'Keep it');
  await findGolds(leo, 1);
  await button(host, 'End match').click();
  await answer(host, 'End it');
  await untilShown(classroom, () => button(host, 'Play again').isVisible());
  await expect(panel.getByRole('listitem').filter({ hasText: 'Leo' })).toHaveText(/^2Leo.*2 found$/);
  await host.mouse.move(0, 0);
  await expect.poll(layout).toEqual(atStart);

  // Back closes a review, and so does the next countdown, below. Neither leaves the match.
  await untilShown(classroom, () => button(maya, 'Review').isVisible());
  await button(leo, 'Review').click();
  await expect(leo.getByRole('term')).toHaveText(['Clicks', 'Useful clicks', 'Gold found']);
  await leo.goBack();
  await expect(button(leo, 'Review')).toBeVisible();
  await button(maya, 'Review').click();
  await expect(maya.getByRole('term')).toHaveText(['Clicks', 'Coach', 'Extra', /luck/]);

  await button(host, 'Take Leo out').click();
  await answer(host, 'Take out');
  await expect(leo.getByRole('alert')).toHaveText('The host has taken you out of this match.');
  await button(host, 'Play again').click();
  await expect(leo.locator('.countdown')).toHaveText('3');
  await expect(maya.locator('.countdown')).toBeVisible();

  await expect(button(host, 'Start')).toBeDisabled();

  // Going home says that they are leaving, so the round waits for neither.
  for (const page of [maya, leo]) await page.getByRole('link', { name: 'Back to the lobby' }).click();
  await untilShown(classroom, () => button(host, 'Play again').isVisible());
});

test('a podium has all who tie and the figures that decided it, and tells of a late score', async ({ classroom }) => {
  const { url } = await classroom.start();
  const projector = await classroom.device(PROJECTOR);
  const own = await classroom.device();
  const names = ['Ada', 'Bo', 'Cy', 'Di', 'Eve', 'Fay', 'Gus'];
  const entrants = names.map((name, id) => ({ id, name, avatar: 977 * id, isHere: true }));
  const stopped = (id, place) => ({ id, place, score: 31, progress: 3, points: 100, isByProgress: true });
  const sockets = [];
  function show(top, more = {}) {
    const match = {
      id: 1,
      settings: { mode: 'gold-hunt', format: 'alone' },
      modes: ['gold-hunt'],
      sets: [null],
      entrants,
    };
    const over = { ...match, phase: 'over', round: 1, overAt: 0, standings: { top }, ...more };
    const standing = { ...top.find(({ id }) => id === 0), of: 7 };
    for (const socket of sockets)
      socket.send(
        JSON.stringify({
          type: 'match',
          match: over,
          own: { id: 0, name: 'Ada', speed: 100, standing, rounds: [standing] },
        }),
      );
  }
  for (const page of [projector, own]) {
    await page.routeWebSocket(/api\/live/, (socket) =>
      socket.onMessage((text) => String(text).includes('hello') && sockets.push(socket)),
    );
  }
  await projector.addInitScript(WAKE_LOCKS);
  await projector.goto(`${url}#/projector`);
  await expect.poll(() => locksOn(projector)).toBe(1);
  await own.goto(`${url}#/match`);
  await joinAs(own, 'Ada');
  await expect.poll(() => sockets.length).toBe(2);

  show([0, 1, 2, 3, 4, 5].map((id) => stopped(id, 1)));
  const podium = projector.getByRole('region', { name: 'Podium' });
  await expect(podium).toContainText('1stAda Bo Cy Di Eve Fay 3 found');
  await expect(own.getByRole('log')).toContainText('1st: Fay, 3 found.');

  const winner = { id: 6, place: 1, score: 50, progress: 5, points: 100, isDone: true };
  const split = [20, 31].map((value, id) => ({ ...stopped(id, id + 2), tieBreak: { by: 'score', value } }));
  show([winner, ...split], { late: [6] });
  await expect(podium.getByRole('listitem')).toHaveText([
    /Gus50 clicks/,
    /Ada3 found 20 clicks/,
    /Bo3 found 31 clicks/,
  ]);
  await expect(projector.getByRole('status').filter({ hasText: 'a late score from Gus' })).toBeVisible();
  await expect(own.getByRole('log')).toContainText(/a late score from Gus\. 2nd of 7\..* 1st: Gus, 50 clicks\./);
  await expectAccessible(own, 'a late score');
});

test('the host is told of no winner in a match where nobody scored', async ({ classroom }) => {
  const { url, hostLink } = await classroom.start();
  const host = await classroom.device();
  const maya = await classroom.device();
  await host.goto(hostLink);
  await button(host, 'New match').click();
  await host.getByRole('radio', { name: 'Whac-A-Mole', exact: true }).check();
  await maya.goto(`${url}#/match`);
  await joinAs(maya, 'Maya');
  await inWaitingRoom(maya);
  await button(host, 'Start').click();
  await playMoles(classroom, [[maya, 0]], () => maya.keyboard.press('q'));
  await openTab(host, 'results');
  const past = host.getByRole('region', { name: 'Past matches' }).getByRole('listitem');
  await untilShown(classroom, () => past.isVisible());
  await expect(past).not.toContainText('Won by');
});

test('behind a proxy that strips Upgrade, every screen says so', async ({ classroom }) => {
  const proxy = await startProxy('/', true);
  const link = `http://127.0.0.1:${proxy.port}/`;
  const server = await classroom.start('--public-url', link);
  proxy.target = Number(new URL(server.url).port);
  const host = await classroom.device();
  const projector = await classroom.device(PROJECTOR);
  const maya = await classroom.device();
  await host.goto(`${link}${new URL(server.hostLink).hash}`);
  await projector.goto(`${link}#/projector`);
  await maya.goto(`${link}#/match`);
  await joinAs(maya, 'Maya');
  for (const page of [maya, projector]) await expect(page.getByText('This network blocks the live')).toBeVisible();
  await expect(host.getByText('pass the Upgrade and Connection headers')).toBeVisible();
  proxy.stop();
});

test("a projector whose class's code was changed takes the new one", async ({ classroom }) => {
  const { hostLink } = await classroom.start();
  const host = await classroom.device();
  const projector = await classroom.device(PROJECTOR);
  await host.goto(hostLink);
  const link = await newClass(host, '7B');
  await projector.goto(`${link}#/projector`);
  const changed = await host.request.post(`${link}api/host/class`, {
    headers: { authorization: `Bearer ${host.url().split('/').at(-1)}` },
    data: { type: 'new-code', code: link.split('/').at(-2) },
  });
  const { code } = await changed.json();
  await projector.getByLabel('Class code').fill(code.toLowerCase());
  await button(projector, 'Go').click();
  await expect(projector).toHaveURL(new RegExp(`/c/${code}/#/projector$`));
  await expect(projector.locator('.class-code')).toContainText(code);
});
