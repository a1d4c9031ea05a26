// A class of release 2.0 with a match open, left as it is through the upgrade.

import type { Page } from '@playwright/test';
import { button, cell } from '../../e2e/support/play.ts';
import type { MatchCommand } from '../../src/protocol/match.ts';
import { askAsHost, makeClass } from '../survive/client.ts';
import { expect, type Site, tabAt, untilCached } from './site.ts';

const OUTDATED = 'Study Break has been updated. Reload this page.';

async function joinAs(page: Page, name: string): Promise<void> {
  await page.getByLabel('Player name', { exact: true }).fill(name);
  await button(page, 'Join').click();
}

async function clickBoard(page: Page, index: number, clicks: number): Promise<void> {
  await cell(page, index).click();
  await expect(page.getByText(`Clicks: ${clicks}`)).toBeVisible();
}

/** Does what the message says. */
async function update(site: Site, tabs: Page[], hasWorker: boolean): Promise<void> {
  for (const tab of tabs) {
    await expect(tab.getByText(OUTDATED)).toBeVisible();
    await tab.reload();
  }
  if (hasWorker) await reopen(tabs);
  for (const tab of tabs) await expect.poll(() => site.isUpdated(tab)).toBe(true);
}

/** A service worker gives way to the next once no tab shows its pages. */
async function reopen(tabs: Page[]): Promise<void> {
  const addresses = tabs.map((tab) => tab.url());
  const isWaiting = async (): Promise<boolean> => !!(await navigator.serviceWorker.ready).waiting;
  for (const tab of tabs) {
    await expect(tab.getByText(OUTDATED)).toBeVisible();
    await expect.poll(() => tab.evaluate(isWaiting)).toBe(true);
  }
  for (const tab of tabs) await tab.goto('about:blank');
  // Outside the class's address, so that asking does not keep the old one in use.
  const [outside, room] = [tabs[0] as Page, addresses[0]];
  await outside.goto(new URL('/api/health', room).href);
  const hasGivenWay = async (url?: string): Promise<boolean> =>
    !(await navigator.serviceWorker.getRegistration(url))?.waiting;
  await expect.poll(() => outside.evaluate(hasGivenWay, room)).toBe(true);
  for (const [at, tab] of tabs.entries()) await tab.goto(addresses[at] ?? '');
}

export async function inClass(site: Site, { hasWorker = false, isStarted = false }): Promise<void> {
  const room = await makeClass(site, '7B');
  const order = (body: MatchCommand): Promise<unknown> => askAsHost(room, 'POST /api/host/match', { body });

  const leo = await tabAt(await site.device(false), `${room.url}#/gold-hunt`);
  await joinAs(leo, 'Leo');
  await button(leo, 'NEW GAME').click();
  await clickBoard(leo, 0, 1);

  await order({ type: 'new', mode: 'gold-hunt', format: 'alone' });
  const maya = await tabAt(await site.device(false), `${room.url}#/match`);
  await joinAs(maya, 'Maya');
  await expect(maya.getByText('You are in!').last()).toBeVisible();
  const laptop = await site.device(hasWorker);
  const host = await tabAt(laptop, `${room.url}#/host/${room.secret}`);
  if (hasWorker) await untilCached(host);
  const projector = await tabAt(laptop, `${room.url}#/projector`);
  await expect(projector.getByText('Maya').first()).toBeVisible();
  await expect(button(host, 'Start')).toBeEnabled();
  if (isStarted) {
    await button(host, 'Start').click();
    await maya.locator('.board').waitFor();
  }

  await site.upgrade();
  await update(site, [maya], false);
  await update(site, [host, projector], hasWorker);
  await expect(projector.getByText('Maya').first()).toBeVisible();
  await host.getByRole('button', { name: /^Start/ }).click();
  await maya.locator('.board').waitFor();

  // One circle in 225 is the gold, and then the board takes no second click.
  if (await leo.locator('.board.hunting').isVisible()) await clickBoard(leo, 1, 2);
  const clicks = await leo.getByText(/^Clicks: \d/).innerText();
  // Or the new page might join it before its own game had loaded.
  await order({ type: 'end', match: 1 });
  await expect.poll(async () => (await askAsHost(room, 'GET /api/changes')).match).toBeUndefined();
  await leo.reload();
  await expect(leo.getByText(clicks)).toBeVisible();
  expect(await site.isUpdated(leo)).toBe(true);
}
