// What a release wrote must open in every later one. The samples were made by those releases, and never change.

import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { dailySeed } from '../src/core/calendar.ts';
import { encodeReplay } from '../src/core/replay.ts';
import { openTab } from './support/classroom.ts';
import { expect, stored, test } from './support/fixtures.ts';
import { button, cell, gameOver, hitMoles, pressPlay, runOut } from './support/play.ts';
import { putInBrowser } from './support/released.ts';
import { startCommand } from './support/servers.ts';

test.use({ reducedMotion: 'reduce' });

const sample = (name, release = '1.0') => join('fixtures', release, name);

async function expectEverythingKept(page, site) {
  await page.goto(`${site}#/`);
  await expect(button(page, 'Ada')).toBeVisible();
  await expect(button(page, 'Unmute')).toBeVisible();
  await expect(page.locator('.best')).toHaveText(['Best: 5 clicks', 'Best: 2 points', /Best: [\d,]+ points/]);
  await expect(
    page.getByRole('link', { name: 'Boiler Gold Hunt' }).getByRole('img', { name: 'Gold medal' }),
  ).toBeVisible();
  await page.getByRole('link', { name: 'Stickers' }).click();
  // This one is found by playing an old replay back.
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Rocket start' }).getByRole('img', { name: 'Earned' }),
  ).toBeVisible();
  await page.goBack();
  await button(page, 'Top scores').click();
  await expect(page.getByRole('rowheader')).toHaveText(['Ada', 'Bo', 'Lee, Sam']);
  await page.getByRole('link', { name: 'Watch Bo' }).click();
  await expect(page.getByText('Bo: 6 clicks')).toBeVisible();
  await page.goto(`${site}#/progress`);
  await page.getByRole('radio', { name: 'Zoë' }).check();
  await expect(page.getByText(/^8 clicks .*daily game/)).toBeVisible();
}

test('the browser store', async ({ page, site }) => {
  await putInBrowser(page, site, '1.0');
  await expectEverythingKept(page, site);
  await page.goto(`${site}#/gold-hunt`);
  await expect(page.getByText('Clicks: 1')).toBeVisible();
});

const DAY = '2026-03-01';

/** A daily game one click in, as both releases saved it. */
function dailyBegun(game, owner) {
  const seed = dailySeed(game, DAY);
  const replay = encodeReplay({ game, version: 1, seed, moves: [{ tick: 0, action: 0 }] });
  return JSON.stringify([{ ...owner, seed, origin: 'daily', day: DAY, replay }]);
}

const attemptsAt = (games, owner) => JSON.stringify(games.map((game) => ({ ...owner, seed: dailySeed(game, DAY) })));

for (const [release, place, key, owner] of [
  ['1.0', 'sessionStorage', 'gold-hunt', { name: 'Ada' }],
  ['2.0', 'localStorage', 'gold-hunt-daily', { player: '16xwacb', players: ['16xwacb'] }],
])
  test(`a daily Gold Hunt begun in ${release} still counts, and an attempt is still spent`, async ({ page, site }) => {
    await page.clock.setFixedTime(`${DAY}T12:00`);
    await putInBrowser(page, site, release, (store) => {
      store[place][`study-break/1/${key}`] = dailyBegun('gold-hunt', owner);
      store.localStorage['study-break/1/daily-attempts'] = attemptsAt(['gold-hunt', 'whac-a-mole'], owner);
    });
    await page.goto(`${site}#/gold-hunt/daily`);
    await cell(page, 1).click();
    await page.reload();
    await expect(page.getByText('Clicks: 2')).toBeVisible();
    await expect(page.locator('.window-note')).toHaveText('Daily game');
    await page.goto(`${site}#/whac-a-mole/daily`);
    await expect(page.getByText('you have had the try that counts')).toBeVisible();
  });

test('an export', async ({ page, site }) => {
  await page.goto(site);
  await button(page, 'Players').click();
  await page.getByLabel('Import an export').setInputFiles(sample('export.json'));
  await expect(page.getByRole('status')).toHaveText('Added 6 scores.');
  await button(page, 'Close').click();
  await expectEverythingKept(page, site);
});

for (const host of ['static host', 'server']) {
  test(`its mole scores have a table of their own, on a ${host}`, async ({ page, site, server }) => {
    const url = host === 'server' ? server.url : site;
    await page.goto(url);
    await button(page, 'Players').click();
    await page.getByLabel('Import an export').setInputFiles(sample('export.json'));
    await expect(page.getByRole('status')).toContainText('Added');
    await button(page, 'Close').click();
    await expect(page.getByRole('link', { name: 'Whac-A-Mole' })).toContainText(/2 points.*Ada, by the earlier rules/);

    await page.goto(`${url}?seeds=[4]#/whac-a-mole`);
    await pressPlay(page);
    await hitMoles(page, 4, 1);
    await runOut(page);
    await expect(gameOver(page)).toContainText(/New best!.*Your best: 1/);
    await page.reload();
    await button(page, 'Top scores').click();
    await expect(page.locator('.tally dd')).toHaveText(['1', '1', '1']);
    await page.getByRole('radio', { name: 'Earlier rules' }).check();
    await expect(page.locator('.tally dd')).toHaveText(['1', '2', '2']);
    await expect(page.locator('.caveat')).toContainText('earlier rules');
  });
}

test('a replay file and a challenge link', async ({ page, site }) => {
  await page.goto(`${site}#/progress`);
  await page.getByLabel('Open a replay').setInputFiles(sample('replay.json'));
  await expect(page.getByText('Ada: 2 points')).toBeVisible();
  await page.goto(site + readFileSync(sample('challenge-link.txt'), 'utf8').trim());
  await pressPlay(page);
  await runOut(page);
  await expect(page.getByRole('dialog')).toContainText('You did not beat Ada (2)');
});

test('the database and scores.txt', async ({ data, scoresTxt }) => {
  for (const name of ['study-break.db', 'scores.txt']) cpSync(sample(name), join(data, name));
  const server = await startCommand(data);
  const get = async (path) => (await fetch(`${server.url}api/${path}`)).json();
  try {
    expect((await get('boards/gold-hunt')).top).toMatchObject([
      { name: 'Ada', score: 5 },
      { name: 'Lee, Sam', score: 40 },
    ]);
    expect((await get('boards/gold-hunt?period=daily&day=2026-12-25')).top).toMatchObject([{ name: 'Zoë', score: 8 }]);
    const [{ run }] = (await get('boards/whac-a-mole')).top;
    expect((await get(`runs/${run}`)).replay).toBe(JSON.parse(readFileSync(sample('replay.json'), 'utf8')).replay);

    const headers = {
      authorization: `Bearer ${/#\/host\/(\S+)/.exec(server.output())[1]}`,
      'content-type': 'application/json',
    };
    await fetch(`${server.url}api/host`, { method: 'POST', headers, body: '{"type":"undo"}' });
    expect(scoresTxt()).toBe('Ada,5\nBo,6\n"Lee, Sam",40\n');
  } finally {
    await server.stop();
  }
});

test.describe('release 2.0', () => {
  async function expectPuzzlesKept(page, site) {
    await page.goto(`${site}#/corner-the-gold`);
    await expect(page.getByRole('link', { name: 'Puzzle 1, 3 stars' })).toBeVisible();
    await page.goto(`${site}#/`);
    await expect(page.getByRole('link', { name: 'Corner the Gold Silver medal' })).toBeVisible();
    await expect(page.locator('.best').first()).toHaveText('Best: 7 clicks');
  }

  test('the browser store, with a hat and a game in progress', async ({ page, site }) => {
    await putInBrowser(page, site, '2.0');
    await expectPuzzlesKept(page, site);
    await page.goto(`${site}#/stickers`);
    await expect(page.getByRole('radio', { name: 'Party hat' })).toBeChecked();
    await page.goto(`${site}#/corner-the-gold/ranked`);
    await expect(page.getByText('Clicks: 1')).toBeVisible();
  });

  test('a daily set begun before any name was given', async ({ page, site }) => {
    await page.clock.setFixedTime(`${DAY}T12:00`);
    await putInBrowser(page, site, '2.0', (store) => {
      store.sessionStorage = {};
      store.localStorage = {
        'study-break/1/corner-the-gold': dailyBegun('corner-the-gold'),
        'study-break/1/daily-attempts': attemptsAt(['corner-the-gold']),
      };
    });
    await page.goto(`${site}#/corner-the-gold/daily`);
    await expect(page.getByText('Clicks: 1')).toBeVisible();
    await expect(page.locator('header mark')).toHaveText('Daily game');
  });

  test('a name typed on a first result just before the update', async ({ page, site }) => {
    await putInBrowser(page, site, '2.0', ({ localStorage, sessionStorage, indexedDB: { stores } }) => {
      for (const [, guest] of stores.players.entries) guest.isSuggested = true;
      for (const [, run] of stores.runs.entries) run.unnamed = true;
      localStorage['study-break/1/name-left-behind'] = '{"guest":"16xwacb","name":"Ann"}';
      for (const place of [localStorage, sessionStorage]) place['study-break/1/player'] = '{"id":"ann","name":"Ann"}';
    });
    await expectPuzzlesKept(page, site);
    await expect(page.locator('.who')).toHaveText('Ann');
  });

  test('an export, and a challenge link with a track', async ({ page, site }) => {
    await page.goto(site);
    await button(page, 'Players').click();
    await page.getByLabel('Import an export').setInputFiles(sample('export.json', '2.0'));
    await expect(page.getByRole('status')).toHaveText('Added 3 scores.');
    await expectPuzzlesKept(page, site);
    await page.goto(site + readFileSync(sample('challenge-link.txt', '2.0'), 'utf8').trim());
    await expect(page.getByText('Beat Ada: 67,600 points')).toBeVisible();
  });

  test('a data folder with a class and its match', async ({ data }) => {
    cpSync(sample('room', '2.0'), data, { recursive: true });
    const { hostKey, code } = JSON.parse(readFileSync(join(data, 'classes', '7b-58c5fb6ade58', 'class.json'), 'utf8'));
    const server = await startCommand(data);
    const get = async (path) =>
      (await fetch(server.url + path, { headers: { authorization: `Bearer ${hostKey}` } })).json();
    try {
      expect((await get('api/boards/corner-the-gold')).top).toMatchObject([{ name: 'Ada', score: 1 }]);
      expect((await get(`c/${code}/api/boards/whac-a-mole`)).top).toMatchObject([{ name: 'Maya', score: 9 }]);
      expect(await get(`c/${code}/api/host/matches`)).toMatchObject([
        { players: [{ name: 'Maya', games: [{ score: 9 }] }] },
      ]);
    } finally {
      await server.stop();
    }
  });
});

test.describe('release 3.0', () => {
  const read = (name) => readFileSync(sample(name, '3.0'), 'utf8');

  async function onItsServer(data, work) {
    cpSync(sample('room', '3.0'), data, { recursive: true });
    const server = await startCommand(data);
    await work(server.url).finally(server.stop);
  }

  test("the browser store, with a Cup, a quiz, a host's link and a set that is not saved", ({ page, data }) =>
    onItsServer(data, async (url) => {
      await putInBrowser(page, url, '3.0');
      await page.goto(`${url}#/gold-hunt-quiz/times-tables`);
      await expect(page.locator('.quiz-counters b')).toHaveText(['100', '1/10', '1']);
      await page.goto(`${url}#/turns`);
      await expect(page.getByRole('listitem').first()).toHaveText(/Ada3 points/);
      await button(page, 'Resume').click();
      await expect(page.getByText('Clicks: 1')).toBeVisible();
      await page.goto('about:blank');
      await page.goto(`${url}#/host`);
      await openTab(page, 'questions');
      await page.locator('.set-draft').getByRole('button').first().click();
      await expect(page.getByLabel('Title')).toHaveValue('Capitals');
      expect((await stored(page, 'runs')).map(({ score }) => score).sort()).toEqual([3, 7]);
      await expect(page.getByText(/damaged|could not be read/)).toHaveCount(0);
      await page.goto('about:blank');
    }));

  test("a pupil's browser is still theirs, and their export opens at home", ({ page, data, site }) =>
    onItsServer(data, async (url) => {
      const [{ code }] = JSON.parse(read('answers.json')).answers['/api/host'].classes;
      await putInBrowser(page, url, '3.0/in-class');
      await page.goto(`${url}c/${code}/`);
      await expect(page.locator('.who')).toHaveText('Noor');
      await expect(page.getByRole('link', { name: 'Rivers' })).toBeVisible();

      await page.goto(site);
      await button(page, 'Players').click();
      for (const [file, told] of [
        ['in-class/export.json', 'Added 1 score.'],
        ['export.json', 'Added 2 scores.'],
      ]) {
        await page.getByLabel('Import an export').setInputFiles(sample(file, '3.0'));
        await expect(page.getByRole('status')).toHaveText(told);
      }
    }));

  test('a tournament gives the same marks for the same seed', ({ data }) => {
    const csv = join(data, 'marks.csv');
    const flags = ['--seed', '9', '--games', '2', '--json', '--csv', csv];
    const args = ['dist/node/cli.js', 'tournament', 'whac-a-mole', sample('tournament/hand-ins', '3.0'), ...flags];
    const printed = execFileSync(process.execPath, args, { encoding: 'utf8', stdio: ['ignore', 'pipe', 'ignore'] });
    expect(JSON.parse(printed)).toMatchObject(JSON.parse(read('tournament/marks.json')));
    expect(readFileSync(csv, 'utf8')).toBe(read('tournament/marks.csv'));
  });
});
