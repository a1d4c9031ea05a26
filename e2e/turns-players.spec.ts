import { joinAs, newClass, openTab, pressFor, test } from './support/classroom.ts';
import { expect, stored } from './support/fixtures.ts';
import { button, hitMoles, pressPlay, runOut } from './support/play.ts';
import { queueSeeds, ticks } from './support/rig.ts';

const turnOf = (page, name) =>
  expect(page.getByRole('dialog', { name: new RegExp(`Your turn, .?${name}`) })).toBeVisible();

async function skip(page) {
  await button(page, 'Skip turn').click();
  await page.locator('.danger').click();
}

async function playMoles(page, seed, hits) {
  await queueSeeds(page, seed);
  await pressPlay(page);
  await hitMoles(page, seed, hits);
}

async function inClassAsMaya(classroom, route) {
  const server = await classroom.start();
  const host = await classroom.device();
  const page = await classroom.device();
  await host.goto(server.hostLink);
  const link = await newClass(host, '7B');
  await page.goto(`${link}#/${route}`);
  await joinAs(page, 'Maya');
  return { host, page, link };
}

async function joinAsLeo(page, link) {
  await page.goto(`${link}#/join`);
  await button(page, 'New player').click();
  await joinAs(page, 'Leo');
}

const topOf = async (link) => (await (await fetch(`${link}api/boards/whac-a-mole`)).json()).top;

for (const [way, route, start] of [
  ['Take turns', 'turns', 'Start'],
  ['Two players', 'whac-a-mole', 'Play'],
]) {
  test(`in ${way}, the first seat does not get the scores of a guest, who may be in another`, async ({
    page,
    site,
  }) => {
    await page.goto(`${site}?seeds=[2]#/whac-a-mole`);
    await pressPlay(page);
    await hitMoles(page, 2, 2);
    await runOut(page);
    const guest = await page.getByRole('textbox').getAttribute('placeholder');
    await page.getByRole('link', { name: 'Lobby', exact: true }).click();
    await page.locator(`a[href="#/${route}"]`).click();
    if (way === 'Two players') await button(page, way).click();
    await page.getByRole('textbox', { name: 'Player 1' }).fill('Tom');
    await page.getByRole('textbox', { name: 'Player 2' }).fill('Una');
    await button(page, start).click();
    await page.goto('about:blank');
    await page.goto(site);
    await button(page, 'Tom').waitFor();
    expect(await stored(page, 'runs')).toMatchObject([{ name: guest, score: 2 }]);
  });
}

test("a newcomer's turn has the pointing hand, though the tab's player needs none", async ({ page, site }) => {
  await page.goto(`${site}#/turns`);
  await page.getByLabel('Player 1').fill('Maya');
  await page.getByLabel('Player 2').fill('Leo');
  await button(page, 'Start').click();
  await playMoles(page, 4, 1);
  await ticks(page, 800);
  await turnOf(page, 'Leo');
  await pressPlay(page);
  await expect.poll(() => ticks(page, 10).then(() => page.locator('.hand').count())).toBe(1);
});

test("a class's Cup follows a guest who joins, and the host's renaming", async ({ classroom }) => {
  const { host, page, link } = await inClassAsMaya(classroom, 'turns');
  await page.getByLabel('Player 2').fill('leo');
  await button(page, 'Start').click();
  await turnOf(page, 'Maya');

  await openTab(host, 'players');
  const row = host.getByRole('region', { name: 'Players' }).getByRole('listitem').filter({ hasText: 'Maya' });
  await pressFor(row, 'Rename');
  await host.getByRole('dialog').getByRole('textbox').fill('May');
  await host.keyboard.press('Enter');
  await turnOf(page, 'May(?!a)');
  // The next turn's seed must give the same pattern as this one.
  await queueSeeds(page, 10);
  await skip(page);
  await turnOf(page, 'leo');

  await joinAsLeo(page, link);
  await page.getByRole('link', { name: 'Take turns' }).click();
  await turnOf(page, 'Leo');
  await playMoles(page, 13, 3);
  await ticks(page, 800);
  await expect.poll(() => topOf(link)).toMatchObject([{ name: 'Leo', score: 3 }]);
});

test("in a class, the score of Two players' guest reaches the board once they join", async ({ classroom }) => {
  const { page, link } = await inClassAsMaya(classroom, 'whac-a-mole');
  await button(page, 'Two players').click();
  await page.getByRole('textbox', { name: 'Player 2' }).fill('leo');
  await queueSeeds(page, 10);
  await pressPlay(page);
  await runOut(page);
  await playMoles(page, 13, 3);
  await runOut(page);
  await joinAsLeo(page, link);
  await expect.poll(() => topOf(link)).toContainEqual(expect.objectContaining({ name: 'Leo', score: 3 }));
});

test("signing out keeps a guest's game for them, and leaves nothing of the pupil in another tab", async ({
  classroom,
}) => {
  const { page, link } = await inClassAsMaya(classroom, 'turns');
  await page.getByLabel('Player 2').fill('Leo');
  await button(page, 'Start').click();
  await queueSeeds(page, 10);
  await skip(page);
  await turnOf(page, 'Leo');
  await playMoles(page, 13, 3);
  await ticks(page, 800);
  await expect.poll(() => stored(page, 'runs')).toMatchObject([{ name: 'Leo', score: 3 }]);
  const other = await page.context().newPage();
  await other.goto(`${link}#/turns`);
  await turnOf(other, 'Leo');

  await page.goto(`${link}#/join`);
  await button(page, 'Sign out Maya').click();
  await button(page, 'Sign out').click();
  await joinAs(other, 'Ben');
  await expect(other.getByLabel('Player 1')).toHaveValue('Ben');
  await expect(other.getByLabel('Player 2')).toHaveValue('');
  expect(await other.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toContain('Maya');
  expect((await stored(other, 'players')).map(({ name }) => name).sort()).toEqual(['Ben', 'Leo']);
  expect(await stored(other, 'runs')).toMatchObject([{ name: 'Leo', score: 3 }]);
});

test("Take turns' players outlast a change of language, but not leaving", async ({ page, site }) => {
  await page.goto(`${site}#/turns`);
  await page.getByLabel('Player 1').fill('Sam');
  await button(page, '+ New player').click();
  await page.getByLabel('Player 3').fill('Ali');
  await button(page, 'Language').click();
  await button(page, 'Français').click();
  await expect(page.getByLabel('Joueur 1')).toHaveValue('Sam');
  await expect(page.getByLabel('Joueur 3')).toHaveValue('Ali');
  await page.goto(`${site}#/`);
  await page.locator('a[href="#/turns"]').click();
  await expect(page.getByLabel('Joueur 1')).toHaveValue('');
});

test("on a phone on its side, a class's set-up has all of Start in view, in French too", async ({ classroom }) => {
  const { page } = await inClassAsMaya(classroom, 'turns');
  await button(page, 'Start').waitFor();
  await page.evaluate(() => localStorage.setItem('study-break/1/language', '"fr"'));
  await page.reload();
  for (const seats of [2, 3, 4]) {
    await expect(page.locator('.seating li')).toHaveCount(seats);
    for (const [width, height] of [
      [844, 390],
      [568, 320],
    ]) {
      await page.setViewportSize({ width, height });
      await page.locator('.scrolls').evaluate((scroller) => scroller.scrollTo(0, 0));
      await expect(button(page, 'Lancer')).toBeInViewport({ ratio: 1 });
    }
    if (seats < 4) await page.locator('.seating .minor .button').last().click();
  }
});
