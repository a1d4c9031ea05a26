// A release's pages in the open room, left open through the upgrade.

import type { Page } from '@playwright/test';
import { button, finishHunt, startHunt } from '../../e2e/support/play.ts';
import { expect, type Site, tabAt, untilCached } from './site.ts';

async function play(page: Page, seed: number, misses: number): Promise<void> {
  await startHunt(page, seed);
  await finishHunt(page, seed, misses);
}

export async function cachedPage(site: Site): Promise<void> {
  const device = await site.device(true);
  const page = await tabAt(device, `${site.url}#/gold-hunt`);
  await untilCached(page);
  await play(page, 3, 0);
  await expect.poll(site.scores).toBe('Ada,5\n');

  await site.stop();
  await page.reload();
  await play(page, 4, 1);
  await site.upgrade();
  await page.reload();
  await play(page, 5, 2);
  await expect.poll(site.scores).toBe('Ada,5\nAda,6\nAda,7\n');
  expect(await site.isUpdated(page)).toBe(false);

  await page.getByRole('link', { name: 'Lobby', exact: true }).click();
  await expect.poll(() => site.isUpdated(page)).toBe(true);
  await page.getByRole('link', { name: 'Stickers' }).click();
  await expect(page.locator('.earned', { hasText: 'Rocket start' })).toBeVisible();
}

export async function twoTabs(site: Site): Promise<void> {
  const device = await site.device(false);
  const lobby = await tabAt(device, `${site.url}#/gold-hunt`);
  await play(lobby, 3, 1);
  await expect.poll(site.scores).toBe('Ada,6\n');
  await lobby.goto(`${site.url}#/`);
  const progress = button(lobby, 'Progress');
  await progress.waitFor();
  const game = await tabAt(device, `${site.url}#/gold-hunt`);
  await startHunt(game, 4);
  await game.locator('.board.hunting').waitFor();

  await site.upgrade();
  // Its code went with the release.
  await progress.click();
  await button(lobby, 'Try again').click();
  await expect.poll(() => site.isUpdated(lobby)).toBe(true);
  await lobby.goto(`${site.url}#/`);
  await expect(lobby.getByText('Best: 6 clicks')).toBeVisible();

  await finishHunt(game, 4);
  await expect.poll(site.scores).toBe('Ada,5\nAda,6\n');
  await game.goto(`${site.url}#/`);
  await game.reload();
  await expect(game.getByText('Best: 5 clicks')).toBeVisible();
  expect(await site.isUpdated(game)).toBe(true);
}
