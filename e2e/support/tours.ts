import type { Page } from '@playwright/test';
import { WEEK_TICKS } from '../../src/games/assignment-catch/rules/timetable.ts';
import { catchPlayers } from '../../src/games/assignment-catch/simulated/players.ts';
import { cellAt, columnOf, rowOf } from '../../src/games/gold-hunt/rules/grid.ts';
import {
  button,
  cell,
  cornerLike,
  cramLike,
  finishHunt,
  goldsOf,
  hitMoles,
  pressPlay,
  runOut,
  spot,
  startHunt,
  steerLike,
  swingLike,
} from './play.ts';
import { artLoaded, countdown, frames, queueSeeds, ticks } from './rig.ts';
import { turns } from './turns-tour.ts';

/** Walks through screens of the product, stopping at each to let `look` photograph or inspect it. */
export type Tour = (page: Page, url: string, look: (screen: string) => Promise<void>) => Promise<void>;

const unguarded = (page: Page, name = 'Play again'): Promise<void> => button(page, name).click({ trial: true });

const hunt: Tour = async (page, url, look) => {
  await page.goto(`${url}#/gold-hunt`);
  await button(page, 'NEW GAME').waitFor();
  await look('hunt-start');
  await page.getByLabel('PLAYER NAME').fill('a'.repeat(30));
  await button(page, 'NEW GAME').click();
  await look('hunt-refusal');
  await startHunt(page, 11, 'Mary Jo');
  await finishHunt(page, 11, 6);
  await unguarded(page);
  await look('hunt-over');

  const [gold = 0] = goldsOf(3);
  const near = (down: number, across: number): number =>
    cellAt((rowOf(gold) + down + 15) % 15, (columnOf(gold) + across + 15) % 15);
  await startHunt(page, 3, 'Ada');
  for (const index of [near(5, 5), near(-4, 6), near(6, -3), near(2, 1), near(-1, 2), near(1, -1), near(0, 1)])
    await cell(page, index).click();
  await look('hunt-play');
  await cell(page, gold).click();
  await button(page, 'Continue').waitFor();
  await look('hunt-found');
  await queueSeeds(page, 33);
  await page.goto(`${url}#/gold-hunt-quiz/times-tables`);
  const [a = 0, b = 0] = (await page.locator('.question-card').innerText()).match(/\d+/g)?.map(Number) ?? [];
  await look('hunt-quiz');
  await page.locator('.quiz-choice', { hasText: new RegExp(` ${a * b}$`) }).click();
  await page.locator('.claim .hunting').waitFor();
  await look('hunt-digging');
};

const moles: Tour = async (page, url, look) => {
  await page.goto(`${url}?seeds=[4]#/whac-a-mole`);
  await artLoaded(page);
  await look('moles-start');
  await button(page, 'Play').click();
  await look('moles-countdown');
  await countdown(page);
  const reached = await hitMoles(page, 4, 21);
  await ticks(page, 10);
  await look('moles-play');
  await ticks(page, 620 - reached - 10);
  await look('moles-announcement');
  await ticks(page, 130);
  await look('moles-bonus');
  await page.keyboard.press('Escape');
  await look('moles-paused');
  await button(page, 'Resume').click();
  await runOut(page);
  await unguarded(page);
  await look('moles-over');
  await page.goto(`${url}#/whac-a-mole-quiz/binary-and-hex`);
  await page.locator('.quiz-choice[aria-disabled="false"]').first().waitFor();
  await look('moles-quiz');
};

const match: Tour = async (page, url, look) => {
  await page.goto(`${url}?seeds=[1]#/whac-a-mole`);
  await button(page, 'Two players').click();
  await page.getByRole('textbox', { name: 'Player 2' }).fill('さくら');
  await look('match-names');
  await pressPlay(page);
  await runOut(page);
  await unguarded(page, 'Play');
  await look('match-hand-over');
  await pressPlay(page);
  await runOut(page);
  await unguarded(page);
  await look('match-over');
};

const assignments: Tour = async (page, url, look) => {
  await page.goto(`${url}?seeds=[8]#/assignment-catch`);
  await artLoaded(page);
  await look('catch-start');
  await pressPlay(page);
  const state = await steerLike(
    page,
    8,
    catchPlayers.expert,
    ({ now, falling }) => now < 600 || falling.filter(({ from }) => now - from > 20).length < 4,
  );
  await frames(page, 1);
  await look('catch-play');
  await ticks(page, state.barEndsAt - state.now + state.pace.barTicks * (state.strength - 1) + 60);
  await look('catch-later');
  await runOut(page);
  await unguarded(page);
  await look('catch-over');
  await page.goto(`${url}#/assignment-catch-quiz/binary-and-hex`);
  await page.locator('.quiz-choice[aria-disabled="false"]').first().waitFor();
  await look('catch-quiz');
};

const finals: Tour = async (page, url, look) => {
  await page.goto(`${url}?seeds=[8]#/finals-week`);
  await page.getByRole('radio').nth(3).check();
  await artLoaded(page);
  await look('finals-start');
  await pressPlay(page);
  const { now } = await cramLike(page, 8, (week) => week.now < 800);
  await look('finals-play');
  await ticks(page, WEEK_TICKS - now - 420);
  await look('finals-friday');
  await ticks(page, 480);
  await look('finals-report');
  await runOut(page);
  await unguarded(page);
  await look('finals-over');
};

const lobby: Tour = async (page, url, look) => {
  await page.goto(url);
  await page.getByRole('link', { name: 'Whac-A-Mole' }).waitFor();
  await look('lobby');
  for (const [screen, opener] of Object.entries({
    scores: button(page, 'Top scores'),
    players: page.locator('.who'),
    settings: button(page, 'Settings'),
    dailies: page.locator('.today'),
  })) {
    await opener.click();
    await page.locator('.arrived > dialog, .dailies').waitFor();
    if (screen === 'settings') await page.getByText('Keys', { exact: true }).click();
    await look(screen);
    await button(page, 'Close').click();
  }
  await page.goto(`${url}#/nowhere`);
  await page.getByRole('dialog').waitFor();
  await look('trouble');
};

const marathon: Tour = async (page, url, look) => {
  await page.goto(`${url}?seeds=[3]#/mole-marathon`);
  await artLoaded(page);
  await look('marathon-start');
  await pressPlay(page);
  await swingLike(
    page,
    3,
    ({ now, moles }) =>
      now < 1900 ||
      new Set(
        moles
          .filter(({ upAt, downAt, hitAt }) => hitAt === null && now >= upAt + 8 && now < downAt)
          .map(({ kind }) => kind),
      ).size < 3,
  );
  await look('marathon-play');
  await runOut(page);
  await button(page, 'Challenge a friend').click();
  const link = await page.getByRole('textbox', { name: 'Challenge a friend' }).inputValue();
  await look('share');
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'Watch' }).click();
  await page.getByRole('slider').fill('100');
  await ticks(page, 30);
  await look('watch');
  await page.goto(link);
  await artLoaded(page);
  await look('challenge');
};

const coach: Tour = async (page, url, look) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`${url}#/gold-hunt`);
  await page.getByLabel('PLAYER NAME').fill('Ada');
  await queueSeeds(page, 3);
  await button(page, 'Practice with hints').click();
  await cell(page, (goldsOf(3)[0] ?? 0) + 2).click();
  await page.getByText('Try row').first().waitFor();
  await look('practice');
  for (const [seed, misses] of [
    [21, 9],
    [22, 4],
  ] as const) {
    await startHunt(page, seed);
    await finishHunt(page, seed, misses);
  }
  await page.getByRole('link', { name: 'Review' }).click();
  await page.getByRole('slider').fill('2');
  await look('review');
  await page.goto(`${url}#/progress`);
  await page.getByText('Clicks lost to choices').waitFor();
  await look('progress');
  await page.goto(`${url}#/stickers`);
  await page.getByRole('radio', { name: 'Party hat' }).check();
  await page.locator('.earned', { hasText: 'Just hatched' }).waitFor();
  await look('album');
  await page.goto(url);
  await page.getByText('on this device').first().waitFor();
  await look('lobby-played');
};

const corner: Tour = async (page, url, look) => {
  await page.goto(`${url}#/corner-the-gold`);
  await button(page, 'Play').click();
  await spot(page, 10).waitFor();
  await look('corner-first');
  for (const index of [10, 13]) await spot(page, index).click();
  await button(page, 'Next puzzle').waitFor();
  await look('corner-solved');
  await page.goto(`${url}#/corner-the-gold/49`);
  await spot(page, 48).click();
  await button(page, 'Hint').click();
  await spot(page, 23).hover();
  await look('corner-split');
  await button(page, 'More help').click();
  await look('corner-lost');
  await page.getByRole('link', { name: 'All puzzles' }).click();
  await page.getByRole('link', { name: 'Ranked game' }).waitFor();
  await look('corner-book');
  await page.getByRole('link', { name: 'Ranked game' }).click();
  await page.getByRole('dialog').waitFor();
  await look('corner-start');
  await queueSeeds(page, 5);
  await button(page, 'Play').click();
  await cornerLike(page, 5, 'expert', 0, -2);
  await look('corner-set');
  await cornerLike(page, 5, 'expert', -2);
  await button(page, 'Finish').click();
  await unguarded(page);
  await look('corner-over');
  await page.getByRole('link', { name: 'Watch' }).click();
  await button(page, 'Pause').click();
  await page.getByRole('slider').fill('9');
  await look('corner-replay');
};

const ear: Tour = async (page, url, look) => {
  await page.goto(`${url}#/mole-marathon`);
  await artLoaded(page);
  await page.locator('.skip').press('Enter');
  await button(page, 'Sounds and keys').waitFor();
  await look('ear-card');
  await button(page, 'Sounds and keys').click();
  await page.keyboard.press('e');
  await look('ear-drill');
  await page.goto(`${url}#/corner-the-gold/49`);
  await spot(page, 48).click();
  await button(page, 'Row').press('Enter');
  await look('ear-board');
};

export const TOURS = { ear, corner, moles, match, turns, marathon, hunt, coach, assignments, finals, lobby };
