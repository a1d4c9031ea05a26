// A class comes back: on other devices, at another address, and by the host's leave alone.

import { range } from '../src/core/numbers.ts';
import { encodeReplay } from '../src/core/replay.ts';
import { replayOf } from '../src/core/run.ts';
import { simulate } from '../src/core/simulation.ts';
import { simulatedPlayer } from '../src/games/server.ts';
import { whacAMole } from '../src/games/whac-a-mole/rules/rules.ts';
import { KEY_HEADER } from '../src/protocol/constants.ts';
import { joinAs, lastHeard, newClass, openTab, pressFor, test } from './support/classroom.ts';
import { expect, stored } from './support/fixtures.ts';
import { expectAccessible } from './support/inspect.ts';
import { button } from './support/play.ts';

const requests = (host) => host.getByRole('region', { name: 'Coming back' });
const tagOf = (page) => page.locator('.device-tag').innerText();
const keyOf = (number) => String(number).padStart(32, 'a');
const isIn = (page, name) => expect(page.locator('.who')).toHaveText(name);

async function classWith(classroom, names) {
  const server = await classroom.start();
  const host = await classroom.device();
  await host.goto(server.hostLink);
  const link = await newClass(host, '7B');
  for (const [number, name] of names.entries())
    await host.request.post(`${link}api/members`, {
      data: { key: keyOf(number), name, avatar: number * 77 },
    });
  return { host, link };
}

async function thatsMe(classroom, link, name) {
  const page = await classroom.device();
  await page.goto(link);
  await joinAs(page, name);
  await expect(page.getByRole('alert')).toContainText('is taken');
  await button(page, "That's me").dblclick();
  await tagOf(page);
  return page;
}

// It runs alone, since thirty browsers would starve any test beside it.
test('a class of 30 comes back at a new address by one press, each with what they had earned', {
  tag: '@alone',
}, async ({ classroom }) => {
  test.slow();
  const names = range(30).map((number) => `Pupil ${number + 20}`);
  const { host, link } = await classWith(classroom, names);
  const earned = [];
  for (const number of range(30)) {
    const post = async (path, data) =>
      (await host.request.post(`${link}api/${path}`, { data, headers: { [KEY_HEADER]: keyOf(number) } })).json();
    const replay = encodeReplay(replayOf(simulate(whacAMole, number, simulatedPlayer(whacAMole.id, 'regular'))));
    const { score } = await post('runs', { name: '', replay });
    const isSharp = number % 2 === 0;
    const puzzle = {
      key: 'puzzle',
      game: 'corner-puzzle',
      version: 1,
      seed: 1,
      score: isSharp ? 0 : 9,
      origin: 'practice',
    };
    const hunt = {
      key: 'hunt',
      game: 'gold-hunt',
      version: 1,
      seed: 1,
      score: 60,
      origin: 'fresh',
      stickers: isSharp ? ['quick-find'] : [],
    };
    await post('progress', { runs: [puzzle, hunt].map((run) => ({ ...run, finishedAt: 1e12, speed: 100 })) });
    earned.push({ score, isSharp });
  }
  const hostPath = host.url().slice(host.url().indexOf('c/'));
  await host.goto('about:blank');
  await classroom.stop();
  const { url } = await classroom.start('--port', '0');
  const newLink = url + link.slice(link.indexOf('c/'));
  expect(newLink).not.toBe(link);

  await host.goto(url + hostPath);
  await expect(requests(host)).toContainText(`last played at`);
  const pupils = [];
  for (const name of names) pupils.push(await thatsMe(classroom, newLink, name));
  await expect(requests(host).getByRole('listitem')).toHaveCount(30);
  await button(host, 'Let them in').click();
  // Thirty browsers open the lobby at once, on one machine.
  for (const [number, page] of pupils.entries())
    await expect(page.locator('.who')).toHaveText(names[number], { timeout: 120_000 });
  await expect(host.getByText('last played at')).toBeHidden();

  for (const [number, page] of pupils.entries()) {
    const { score, isSharp } = earned[number];
    await expect(page.getByRole('link', { name: /^Whac-A-Mole/ })).toContainText(`Best: ${score} points`);
    expect(await stored(page, 'players')).toMatchObject([{ avatar: number * 77 }]);
    await page.goto(`${newLink}#/corner-the-gold`);
    await expect(page.getByRole('link', { name: isSharp ? 'Puzzle 1, 3 stars' : 'Puzzle 1, 1 star' })).toBeVisible();
    await page.goto(`${newLink}#/stickers`);
    await expect(page.locator('.slots .earned h3').first()).toBeVisible();
    await expect(page.locator('.slots .earned h3', { hasText: 'Rocket start' })).toHaveCount(Number(isSharp));
    await page.close();
  }
});

test('two devices that want one name are told apart by their tags, through a reload and a restart', async ({
  classroom,
}) => {
  const { host, link } = await classWith(classroom, ['Maya', 'Leo']);
  const [maya, joker, leo] = [
    await thatsMe(classroom, link, 'maya'),
    await thatsMe(classroom, link, 'Maya'),
    await thatsMe(classroom, link, 'Leo'),
  ];
  const tag = await tagOf(maya);
  await expectAccessible(maya, 'waiting for the host');
  await classroom.stop();
  await classroom.start();
  await maya.goto(`${link}#/whac-a-mole`);
  await maya.reload();
  expect(await tagOf(maya)).toBe(tag);

  await expect(requests(host).getByText('Two devices want this name')).toHaveCount(2);
  await expectAccessible(host, 'requests');
  await button(host, 'Let them in').click();
  await isIn(leo, 'Leo');
  expect(await tagOf(maya)).toBe(tag);
  await button(requests(host).getByRole('listitem').filter({ hasText: tag }), 'Let in').click();
  await expect(button(maya, 'Play')).toBeVisible();
  await expect(joker.getByRole('alert')).toContainText('You were not let in');
});

test('one who asks during a match lands in it, and a player who is here is left for the host', async ({
  classroom,
}) => {
  const { host, link } = await classWith(classroom, ['Maya']);
  const leo = await classroom.device();
  await leo.goto(link);
  await joinAs(leo, 'Leo');
  await isIn(leo, 'Leo');
  await button(host, 'New match').click();
  await leo.goto(`${link}#/match`);
  await expect.poll(() => lastHeard(leo, 'match')?.own?.name).toBe('Leo');
  await button(host, 'Start').click();
  await expect.poll(() => lastHeard(leo, 'dealt')).toBeDefined();

  const maya = await thatsMe(classroom, link, 'Maya');
  const joker = await thatsMe(classroom, link, 'Leo');
  await expect(requests(host)).toContainText('Already here on another device');
  await button(host, 'Let them in').click();
  await expect.poll(() => lastHeard(maya, 'dealt')?.game.id).toBe(lastHeard(leo, 'dealt').game.id);
  await button(joker, 'That is not me').click();
  await expect(requests(host).getByRole('listitem')).toHaveCount(0);
  expect(lastHeard(leo, 'refused')).toBeUndefined();
});

test('in a roll call a face is enough, whatever one device floods the host with', async ({ classroom }) => {
  const names = ['Maya', 'Leo', 'Omar', 'Zoë'];
  const { host, link } = await classWith(classroom, names);
  const page = await classroom.device();
  await page.goto(link);
  await page.getByLabel('Player name', { exact: true }).waitFor();
  expect(await page.content()).not.toContain('Omar');
  await button(host, 'Roll call').click();
  await button(page, 'Omar').click();
  await tagOf(page);
  for (let number = 0; number < 41; number++) {
    const data = { key: String(number).padStart(32, 'f'), name: names[number % 4] };
    await host.request.post(`${link}api/members/ask`, { data, headers: { 'x-study-break-client': 'flood' } });
  }
  await expect(requests(host).getByRole('listitem')).toHaveText([/Omar/, /Maya/]);
  await button(host, 'Turn away: Maya').click();
  await button(host, 'Let them in').click();
  await isIn(page, 'Omar');
});

test('the host signs out one device of two, and a pupil leaves the other', async ({ classroom }) => {
  const { host, link } = await classWith(classroom, []);
  const first = await classroom.device({ userAgent: 'Mozilla/5.0 (iPad; CPU OS 17_0 like Mac OS X)' });
  await first.goto(link);
  await joinAs(first, 'Maya');
  await isIn(first, 'Maya');
  const second = await thatsMe(classroom, link, 'Maya');
  await button(host, 'Let in').click();
  await isIn(second, 'Maya');

  await host.reload();
  await openTab(host, 'players');
  await pressFor(host.getByRole('region', { name: 'Players' }));
  await button(host.getByRole('dialog').getByRole('listitem').filter({ hasText: 'iPad' }), 'Sign out').click();
  await expect(first.getByText('no longer signed in')).toBeVisible();
  await expect(first.getByLabel('Player name', { exact: true })).toBeVisible();

  await second.goto(`${link}#/turns`);
  await second.getByLabel('Player 2').fill('Kenny');
  await button(second, 'Start').click();
  await second.locator('.toolbar a').click();
  await second.locator('.who').click();
  await button(second, 'Sign out Maya').click();
  // Read as the name box appears, which is when a pupil shuts the lid.
  await second.evaluate(() => {
    new MutationObserver(() => {
      if (document.querySelector('input[type=text]'))
        document.body.dataset.kept ??= JSON.stringify([localStorage, sessionStorage]);
    }).observe(document.body, { childList: true, subtree: true });
  });
  await button(second, 'Sign out').click();
  await expect(second.getByLabel('Player name', { exact: true })).toBeVisible();
  expect(await second.locator('body').getAttribute('data-kept')).not.toMatch(/Maya|Kenny/);
  await expect(host.getByRole('dialog').getByRole('listitem')).toHaveCount(0);
  await joinAs(second, 'Leo');
  await isIn(second, 'Leo');
  await second.goto(`${link}#/turns`);
  await expect(second.getByLabel('Player 2')).toHaveValue('');
  await expect(second.getByText('Kenny')).toHaveCount(0);
});

test('a real name that the filter refuses asks the host', async ({ classroom }) => {
  const { host, link } = await classWith(classroom, []);
  const page = await classroom.device();
  await page.goto(link);
  await joinAs(page, 'Dick');
  await button(page, 'It really is my name').click();
  await expect(requests(host)).toContainText('A new name that the filter refused');
  await button(host, 'Let in').click();
  await isIn(page, 'Dick');
});

test('a listed pupil who types their whole name is offered the listed one', async ({ classroom }) => {
  const { host, link } = await classWith(classroom, []);
  const headers = { authorization: `Bearer ${host.url().split('/').at(-1)}` };
  await host.request.post(`${link}api/host/list`, { data: { names: ['Maya Ch.', 'Maya Co.'] }, headers });
  const page = await classroom.device();
  await page.goto(link);
  await joinAs(page, 'Maya Cohen');
  await page.getByRole('button', { name: /^Be .?Maya Co/ }).click();
  await isIn(page, 'Maya Co.');
});

test('a roll call with long names fits every size', async ({ classroom }) => {
  const names = ['Alexandra K.', 'Alexandra R.', 'Anne-Marie', 'Ben', 'Christopher', 'Dev', 'Ella', 'W'.repeat(24)];
  const { host, link } = await classWith(classroom, names);
  await button(host, 'Roll call').click();
  const page = await classroom.device();
  await page.goto(link);
  await button(page, 'Ben').waitFor();
  await expectAccessible(page, 'roll call');
});
