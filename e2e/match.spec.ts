import { quickChromiumOptions } from '../scripts/browsers.ts';
import {
  COUNTDOWN,
  findGolds,
  inWaitingRoom,
  joinAs,
  lastHeard,
  newClass,
  openTab,
  playMoles,
  startProxy,
  test,
  untilShown,
} from './support/classroom.ts';
import { downloaded, expect } from './support/fixtures.ts';
import { expectAccessible, violationsIn } from './support/inspect.ts';
import { button, columnX } from './support/play.ts';
import { artLoaded } from './support/rig.ts';

test.use({
  launchOptions: quickChromiumOptions('--host-resolver-rules=MAP *.test 127.0.0.1'),
});

const PROJECTOR = { viewport: { width: 800, height: 450 } };
const heading = (page, name) => page.getByRole('heading', { name, level: 2 });

/** From the waiting room to the podium. Maya wins, and Leo is second. */
async function playCup(classroom, host, projector, [maya, leo], betweenRounds = async () => {}) {
  const nextRound = async (round) => {
    await untilShown(classroom, () => heading(maya, `Round ${round} of 3`).isVisible());
    if (round === 1) await betweenRounds();
    await classroom.pass(14_000);
    for (const page of [maya, leo]) await expect(page.locator('.countdown')).toHaveText('3');
  };
  await button(host, 'Start').click();
  await playMoles(
    classroom,
    [
      [maya, 3],
      [leo, 1],
    ],
    async () => {
      await expect(maya.getByText('Points: 3')).toBeVisible();
      await expect
        .poll(() =>
          lastHeard(projector, 'race')
            ?.race.top.map(({ score }) => score)
            .slice(0, 2),
        )
        .toEqual([3, 1]);
    },
  );
  await nextRound(1);

  await classroom.pass(COUNTDOWN);
  await findGolds(leo, 1);
  await leo.reload();
  await expect(leo.getByText('Round: 2')).toBeVisible();
  expect(await leo.locator('body').textContent()).not.toContain('You play the next round');
  await findGolds(maya, 5);
  await expect(maya.getByText('Done! The others are finishing.', { exact: true })).toBeVisible();
  expect(leo.heard.filter((text) => text.includes('gold-hunt"') && /"(seed|replay)"/.test(text))).toEqual([]);
  await classroom.pass(180_000);
  await nextRound(2);

  await artLoaded(maya);
  await classroom.pass(COUNTDOWN);
  await maya.mouse.move(await columnX(maya, 20), 500);
  await classroom.pass(500);
  await classroom.pass(89_600);
  await untilShown(classroom, () => heading(maya, 'And the winner is…').isVisible());
  await classroom.pass(7000);
  await expect(maya.getByText(/^1st of \d$/)).toBeVisible();
  await expect(maya.locator('.deed')).toContainText('Well done: ');
  await expect(leo.getByRole('link', { name: /new stickers/ })).toBeVisible();
  await expect(projector.getByRole('region', { name: 'Podium' })).toContainText('Maya');
  const leaders = (page) => page.getByRole('list', { name: 'The first five' }).innerText();
  expect(await leaders(leo)).toBe(await leaders(maya));
}

test('a class plays a whole Cup on plain HTTP, with a second Maya, a reload and a latecomer', async ({ classroom }) => {
  const { port } = new URL((await classroom.start()).url);
  await classroom.stop();
  const lan = `http://teachers-laptop.test:${port}/`;
  const server = await classroom.start('--public-url', lan);
  const host = await classroom.device();
  const projector = await classroom.device(PROJECTOR);
  const maya = await classroom.device();
  const leo = await classroom.device();
  const late = await classroom.device();
  await host.goto(server.hostLink);
  const link = await newClass(host, '7B');
  await expect(host.getByRole('img', { name: 'QR code' })).toBeVisible();
  await projector.goto(`${link}#/projector`);
  await button(host, 'New match').click();
  await expect(host.getByRole('radio', { name: 'Cup' })).toBeChecked();

  await maya.goto(`${link}#/match`);
  expect(await maya.evaluate(() => isSecureContext)).toBe(false);
  await joinAs(maya, 'Maya');
  await inWaitingRoom(maya);
  await leo.goto(lan);
  await leo.getByLabel('Class code').fill(link.split('/').at(-2).toLowerCase());
  await button(leo, 'Go').click();
  await joinAs(leo, 'MAYA');
  await expect(leo.getByRole('alert')).toContainText('taken');
  await expect(button(leo, 'Be MAYA 2')).toBeVisible();
  await expectAccessible(leo, 'joining');
  await joinAs(leo, 'Leo');
  await inWaitingRoom(leo);
  await expect(projector.getByText('Leo')).toBeVisible();
  await expect(host.getByText('2 players are in.')).toBeVisible();
  for (const [name, page] of Object.entries({ leo, host })) await expectAccessible(page, `waiting: ${name}`);
  expect(await violationsIn(projector)).toEqual([]);

  await playCup(classroom, host, projector, [maya, leo], async () => {
    await late.goto(`${link}#/match`);
    await joinAs(late, 'Cassie');
    await expect(late.getByRole('main').getByText('You play the next round.')).toBeVisible();
    await openTab(host, 'results');
    await host.getByRole('heading', { name: 'Season' }).waitFor();
    await expect(host.getByRole('region', { name: 'Past matches' })).toContainText('None so far.');
  });
  await expect(host.getByText('Won by Maya')).toBeVisible();
  await expect(late.getByRole('main').getByText('You made no move')).toBeVisible();
  await expect(maya.locator('.own-rounds')).not.toContainText('One to beat');

  await expectAccessible(maya, 'own result');
  expect(await violationsIn(projector)).toEqual([]);

  await openTab(host, 'results');
  const csv = await downloaded(host, () => button(host, 'Download matches').click());
  expect(csv.trim().split('\r\n')).toHaveLength(1 + 3 + 3 + 2);
  await openTab(host, 'players');
  await expect(host.getByRole('region', { name: 'Runs' }).getByRole('listitem')).toHaveCount(3);
  const secrets = [
    host.url().split('/').at(-1),
    await maya.evaluate(() => JSON.parse(Object.entries(localStorage).find(([key]) => key.includes('player@'))[1]).key),
  ];
  const seen = [csv, server.output(), await projector.content(), ...projector.heard, ...leo.heard].join();
  expect(secrets.map((secret) => [secret.length >= 32, seen.includes(secret)])).toEqual([
    [true, false],
    [true, false],
  ]);

  await openTab(host, 'now');
  await button(host, 'Play again').dblclick();
  for (const page of [maya, leo, late]) await expect(page.locator('.countdown')).toHaveText('3');
});

test("the open room plays a Cup in teams behind a proxy's sub-path, through Eyes up and a restart", async ({
  classroom,
  scoresTxt,
}) => {
  const proxy = await startProxy('/school/arcade/');
  const link = `http://school.test:${proxy.port}/school/arcade/`;
  const server = await classroom.start('--public-url', link);
  proxy.target = Number(new URL(server.url).port);
  const host = await classroom.device();
  const projector = await classroom.device(PROJECTOR);
  const maya = await classroom.device();
  const leo = await classroom.device();
  await Promise.all([
    host.goto(server.hostLink),
    projector.goto(`${link}#/projector`),
    maya.goto(link),
    leo.goto(`${link}#/match`),
  ]);
  await button(host, 'New match').click();
  await host.getByRole('radio', { name: 'In teams' }).check();
  await maya.getByRole('link', { name: 'Join match' }).waitFor();
  await maya.getByRole('link', { name: 'Join match' }).click();
  await joinAs(maya, 'Maya');
  await expect(maya.getByText('Red Rockets')).toBeVisible();
  await joinAs(leo, 'Maya');
  await expect(leo.getByRole('alert')).toContainText('taken');
  await joinAs(leo, 'Leo');
  await expect(leo.getByText('Blue Whales')).toBeVisible();
  await expect(button(leo, 'Unmute')).toBeVisible();
  await button(leo, 'Warm up').click();
  await expect(button(leo, 'Stop warming up')).toBeVisible();

  await playCup(classroom, host, projector, [maya, leo], async () => {
    await button(host, 'Eyes up').click();
    for (const page of [maya, leo, projector]) await expect(page.getByText('Eyes up', { exact: true })).toBeVisible();
    await classroom.pass(60_000);
    await classroom.stop();
    for (const page of [maya, leo, projector]) await expect(page.getByText('Reconnecting…')).toBeVisible();
    await classroom.start('--public-url', link);
    for (const page of [maya, leo, projector]) {
      await expect(page.getByText('Reconnecting…')).toBeHidden();
      await expect(page.getByText('Eyes up', { exact: true })).toBeVisible();
    }
    // The host's page has the last server's secret, which goes on working for a host who was running a match.
    await button(host, 'Eyes up').click();
    for (const page of [maya, leo]) await expect(page.getByText(/^Next game in/)).toBeVisible();
    await expect(maya.getByText('3 points', { exact: true })).toBeVisible();
  });
  await expect(maya.getByText('Red Rockets are 1st.')).toBeVisible();
  for (const page of [maya, projector])
    await expect(page.getByRole('list', { name: 'Teams' })).toContainText(/Red Rockets\d+.*Blue Whales170/);
  expect(scoresTxt()).toMatch(/^Maya,\d+\n$/);
  await button(host, 'Show the boards').click();
  await expect(projector.getByRole('region', { name: 'Season' }).getByRole('listitem')).toHaveText([/Maya/, /Leo/]);
  await expect(projector.getByRole('region', { name: 'Whac-A-Mole' }).getByRole('rowheader')).toHaveText([
    'Maya',
    'Leo',
  ]);
  await button(host, 'New match').click();
  await expect(host.getByRole('radio', { name: 'In teams' })).toBeChecked();
  proxy.stop();
});
