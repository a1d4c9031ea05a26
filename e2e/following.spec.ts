// What a page shows of the room stays true, or says that it may not be.

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodeChallenge } from '../src/core/challenge.ts';
import { huntReplay } from '../src/server/testing/sample-runs.ts';
import { inWaitingRoom, joinAs, newClass, openTab, pressFor, startProxy } from './support/classroom.ts';
import { downloaded, expect, forgiveNetworkErrors, test, textFile } from './support/fixtures.ts';
import { expectAccessible } from './support/inspect.ts';
import { button, centreOf, finishHunt, gameOver, startHunt } from './support/play.ts';
import { countdown, quickly, setHidden } from './support/rig.ts';
import { startCommand } from './support/servers.ts';

test.use({ reducedMotion: 'reduce' });

const secretOf = (server) => /#\/host\/(\S+)/.exec(server.output())[1];
const rows = (page) => page.getByRole('rowheader');

async function change(server, body) {
  const headers = { authorization: `Bearer ${secretOf(server)}`, 'content-type': 'application/json' };
  expect((await fetch(`${server.url}api/host`, { method: 'POST', headers, body: JSON.stringify(body) })).ok).toBe(true);
}

async function play(page, { url }, name, seed) {
  await page.goto(`${url}#/gold-hunt`);
  await startHunt(page, seed, name);
  await finishHunt(page, seed, seed);
  await expect(rows(page).filter({ hasText: name })).toBeVisible();
}

async function postScore({ url }, name, seed) {
  const body = JSON.stringify({ name, replay: huntReplay(seed) });
  await fetch(`${url}api/runs`, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

function trafficOf(page) {
  const traffic = { asked: [], sockets: [], pongs: 0, open: () => traffic.sockets.filter((each) => !each.isClosed()) };
  page.on('request', (request) => traffic.asked.push(...(/api\/([^?]+)/.exec(request.url())?.slice(1) ?? [])));
  page.on('websocket', (socket) => {
    traffic.sockets.push(socket);
    socket.on('framereceived', ({ payload }) => payload.includes('"pong"') && traffic.pongs++);
  });
  return traffic;
}

/** Pongs come 3 seconds apart. */
async function passPongs(traffic, count) {
  const wanted = Math.max(4, traffic.pongs) + count;
  await expect.poll(() => traffic.pongs).toBeGreaterThanOrEqual(wanted);
}

test('a score on one page reaches another, which asks for that board alone, and for nothing on a timer', async ({
  page,
  context,
  server,
}) => {
  const projector = await context.newPage();
  const traffic = trafficOf(projector);
  await projector.goto(`${server.url}#/projector`);
  await passPongs(traffic, 1);
  traffic.asked.length = 0;
  await passPongs(traffic, 2);
  expect(traffic.asked).toEqual([]);

  await play(page, server, 'Ann', 1);
  await expect(rows(projector)).toHaveText(['Ann']);
  expect([new Set(traffic.asked), traffic.sockets.length]).toEqual([new Set(['boards/gold-hunt']), 1]);
});

test('the host sees where a pupil is, over one socket that a hidden tab gives up and a match borrows', async ({
  page: host,
  context,
  server,
}) => {
  const hostTraffic = trafficOf(host);
  await host.goto(`${server.url}#/host/${secretOf(server)}`);
  const link = await newClass(host, '7B');
  const maya = await context.newPage();
  const traffic = trafficOf(maya);
  await maya.goto(link);
  await joinAs(maya, 'Maya');
  await openTab(host, 'players');
  const presence = host.getByRole('region', { name: 'Players' }).locator('.presence');
  await expect(presence).toHaveText(/^Here/);
  await maya.goto(`${link}#/whac-a-mole`);
  await expect(presence).toContainText('Whac-A-Mole');
  // The server's first look at a class's scores.txt counts as a change.
  await passPongs(hostTraffic, 2);
  hostTraffic.asked.length = 0;
  await passPongs(hostTraffic, 2);
  expect(hostTraffic.asked).toEqual([]);

  await setHidden(maya, true);
  await expect(presence).toBeEmpty();
  await openTab(host, 'now');
  await button(host, 'New match').click();
  expect(traffic.open()).toHaveLength(0);
  await setHidden(maya, false);
  await inWaitingRoom(maya);
  expect([traffic.sockets.length, traffic.open().length]).toEqual([2, 1]);
  await maya.goto(`${link}#/gold-hunt`);
  await openTab(host, 'players');
  await expect(presence).toContainText('Gold Hunt');
  await expect.poll(() => traffic.open().length).toBe(1);
});

test("a change waits while a game's clock runs", async ({ page, server }) => {
  const traffic = trafficOf(page);
  await play(page, server, 'Ann', 1);
  await page.goto(`${server.url}#/whac-a-mole`);
  await page.locator('.primary').first().click();
  await countdown(page);
  await passPongs(traffic, 1);
  traffic.asked.length = 0;
  await change(server, { type: 'generated-names-only', on: true });
  await passPongs(traffic, 1);
  expect(traffic.asked).toEqual([]);
  await button(page, 'Pause').click();
  await expect.poll(() => traffic.asked).toContain('player');
});

test('behind a proxy that strips Upgrade, a score still reaches a page', async ({ page, context, data, logged }) => {
  const proxy = await startProxy('/', true);
  const link = `http://127.0.0.1:${proxy.port}/`;
  const server = await startCommand(data, '--public-url', link);
  proxy.target = Number(new URL(server.url).port);
  try {
    const traffic = trafficOf(page);
    await page.goto(`${link}#/gold-hunt`);
    await button(page, 'Top scores').click();
    await expect.poll(() => traffic.asked.filter((path) => path === 'changes').length).toBeGreaterThan(4);
    await postScore(server, 'Ann', 1);
    await expect(rows(page.getByRole('dialog'))).toHaveText(['Ann']);
    expect(traffic.sockets).toHaveLength(3);
  } finally {
    await context.close();
    proxy.stop();
    await server.stop();
  }
  forgiveNetworkErrors(logged);
});

test("an open page follows the host's rename, into its links, and agrees with itself when hidden", async ({
  page,
  server,
}) => {
  await play(page, server, 'Rude', 1);
  await change(server, { type: 'rename-player', name: 'Rude', to: 'Polite' });
  await expect(page.getByLabel('PLAYER NAME')).toHaveValue('Polite');
  await expect(page.locator('body')).not.toContainText('Rude');
  await button(page, 'Challenge a friend').click();
  const link = await page.getByRole('textbox', { name: 'Challenge a friend' }).inputValue();
  expect(decodeChallenge(link.split('/').at(-1)).name).toBe('Polite');
  await button(page, 'Close').click();

  await change(server, { type: 'hide-player', name: 'Polite', hidden: true });
  await expect(gameOver(page)).toContainText('The host has taken you off');
  await expect(gameOver(page)).toContainText('Your best: 6');
  await expect(page.locator('.tally dd')).toHaveText(['1', '6', '6']);
  await expect(rows(page)).toHaveCount(0);

  for (const _ of ['hide', 'rename']) await change(server, { type: 'undo' });
  await page.reload();
  await expect(page.getByLabel('PLAYER NAME')).toHaveValue('Rude');
});

test("the host's page follows the room, asks before joining players, undoes once, and puts lines back", async ({
  page,
  context,
  server,
  data,
  scoresTxt,
  logged,
}) => {
  const host = await context.newPage();
  await host.goto(`${server.url}#/host/${secretOf(server)}`);
  await play(page, server, 'Ann', 1);
  await play(page, server, 'Bob', 2);
  const bob = host.getByRole('region', { name: 'Players' }).getByRole('listitem').filter({ hasText: 'Bob' });
  await openTab(host, 'players');
  await pressFor(bob, 'Rename');
  await host.keyboard.type('Ann\n');
  await button(host, 'Join them').click();
  await expect.poll(scoresTxt).toBe('Ann,6\nAnn,7\n');

  await change(server, { type: 'hide-player', name: 'Ann', hidden: true });
  const { x, y } = await centreOf(button(host, 'Undo: Hide Ann'));
  await quickly(host, async () => {
    await host.mouse.click(x, y);
    await expect(button(host, 'Undo: Rename Bob to Ann')).toBeVisible();
    await host.mouse.click(x, y);
  });

  writeFileSync(join(data, 'scores.txt'), 'Old,50\n');
  await expect(host.getByRole('alert')).toContainText('2 Gold Hunt scores are in the database');
  await expectAccessible(host, 'troubles');
  await button(host, 'Put them back').click();
  await expect.poll(scoresTxt).toBe('Ann,6\nAnn,7\nOld,50\n');
  await openTab(host, 'settings');
  expect(await downloaded(host, () => button(host, 'Download a backup').click())).toMatch(/^PK.*scores\.txt/s);
  forgiveNetworkErrors(logged);
});

test("boards say when they are not the room's, and the projector notices a hang, recovers and keeps its period", async ({
  page,
  context,
  server,
  logged,
}) => {
  // The line stays open, and nothing comes down it.
  let isHung = false;
  await context.route('**/api/**', (route) => isHung || route.continue());
  await context.routeWebSocket(/api\/live/, (socket) =>
    socket.connectToServer().onMessage((message) => isHung || socket.send(message)),
  );
  // A routed socket takes a random number, which must not be the game's seed.
  await Promise.all([page.waitForEvent('websocket'), page.goto(server.url)]);
  await play(page, server, 'Ann', 1);
  const projector = await context.newPage();
  await projector.goto(`${server.url}#/projector`);
  await projector.getByRole('radio', { name: 'All time' }).check();
  await projector.reload();
  await expect(projector.getByRole('radio', { name: 'All time' })).toBeChecked();

  isHung = true;
  await expect(projector.locator('.show-boards').getByRole('status')).toHaveText('Reconnecting…', { timeout: 30_000 });
  await expect(page.locator('.top-scores')).toContainText('may be out of date');
  await button(page, 'Top scores').click();
  await expect(page.getByRole('dialog', { name: 'Top scores' })).toContainText("These are this device's scores");
  isHung = false;
  await expect(projector.locator('.show-boards').getByRole('status')).toHaveText('Live', { timeout: 30_000 });
  await expect(page.locator('.caveat')).toHaveCount(0);
  forgiveNetworkErrors(logged);
});

test('Import is offered only to those who may, and can be undone', async ({ page, context, data, scoresTxt }) => {
  const server = await startCommand(data, '--public-url', 'http://arcade.test/');
  try {
    await page.goto(server.url);
    const room = page.waitForResponse('**/api/room');
    await button(page, 'Top scores').click();
    await room;
    await expect(button(page, 'Download scores.txt')).toBeVisible();
    await expect(page.getByText('Import scores.txt')).toHaveCount(0);

    await page.goto(`${server.url}#/host/${secretOf(server)}`);
    await expect(page.getByRole('heading', { name: 'Host' })).toBeVisible();
    await openTab(page, 'results');
    await button(page, 'Top scores').click();
    await page.getByLabel('Import scores.txt').setInputFiles(textFile('scores.txt', 'Di,40\n'));
    await expect.poll(scoresTxt).toBe('Di,40\n');
    await button(page, 'Undo the import').click();
    await expect.poll(scoresTxt).toBe('');
  } finally {
    await context.close();
    await server.stop();
  }
});
