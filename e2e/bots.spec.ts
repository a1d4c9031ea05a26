import { execFileSync, spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { findPython } from '../scripts/browsers.ts';
import { test as base, expect, stored } from './support/fixtures.ts';

const CLI = resolve('dist/node/cli.js');
const BOT = [CLI, 'bot'];

type Opener = (...args: string[]) => Promise<Record<string, never>>;

const test = base.extend<{ open: Opener; watch: Opener }>({
  /** Runs a subcommand in `data`, opens the address that it prints, and gives its JSON. */
  async open({ page, data }, use) {
    let stop = (): unknown => undefined;
    await use(async (command = '', ...args) => {
      const child = spawn(process.execPath, [CLI, command, '--json', '--no-open', ...args], { cwd: data });
      stop = () => child.kill();
      let report = '';
      let said = '';
      child.stdout.on('data', (text) => {
        report += text;
      });
      child.stderr.on('data', (text) => {
        said += text;
      });
      await expect.poll(() => said, { timeout: 120_000, intervals: [100] }).toContain('Ctrl-C');
      await page.goto(/http:\S+/.exec(said)?.[0] ?? '');
      return JSON.parse(report);
    });
    await page.close();
    stop();
  },
  /** The same for a bot and its worst game. */
  watch: ({ open }, use) => use((...args) => open('bot', '--watch', ...args)),
});

test("the lesson's last bot gets its total, and its worst game opens with the coach", async ({ page, data, watch }) => {
  const python = findPython();
  test.skip(!python, 'There is no Python.');
  const { total, par, worst } = await watch('gold-hunt', '--', python, resolve('docs/lesson/4-split.py'));
  expect([total, par]).toEqual([1744, 1736]);
  await expect(page.getByRole('region', { name: 'The coach' })).toBeVisible();
  await expect(page.locator('.transport')).toContainText(new RegExp(`4-split.py.*${worst.score} clicks`));
  expect([await stored(page, 'runs'), readdirSync(data)]).toEqual([[], []]);
});

test("a starter's games of an action mode are saved, and the worst plays", async ({ page, data, watch }) => {
  writeFileSync(
    join(data, 'mine.js'),
    execFileSync(process.execPath, [...BOT, 'whac-a-mole', '--starter', 'javascript']),
  );
  const flags = ['--seed', '9', '--games', '2', '--save', 'games'];
  const { games, worst } = await watch('whac-a-mole', ...flags, '--', process.execPath, 'mine.js');
  expect(games).toMatchObject([{ seed: 9, simulated: { expert: expect.any(Number) } }, { seed: 10 }]);
  expect(worst).toEqual({ seed: 10, score: 5 });
  await expect(page.locator('.transport')).toContainText(/mine.*5 points/);
  const served = await page.request.get(new URL('bot.json', page.url()).href);
  expect(await served.text()).toBe(readFileSync(join(data, 'games', 'whac-a-mole-10.json'), 'utf8'));
});

test("a tournament's show has a race, a podium, and each bot's game", async ({ page, data, open }) => {
  const starter = execFileSync(process.execPath, [...BOT, 'whac-a-mole', '--starter', 'javascript']);
  writeFileSync(join(data, '=1+1 &amp;.js'), starter);
  writeFileSync(join(data, 'Broken.js'), 'null.x');
  await page.clock.install();
  const { entries } = await open('tournament', 'whac-a-mole', '.', '--seed', '9', '--games', '2', '--show');
  const [{ name, total }] = entries;
  expect(name).toBe('=1+1 &amp;');

  await page.getByRole('button', { name: 'Start' }).click();
  await page.clock.fastForward(15_000);
  await expect(page.getByRole('list', { name: 'The first five' })).toContainText(name);
  await expect(page.getByRole('list', { name: 'Players' })).toContainText('Broken');
  await expect(page.locator('.show-preview')).toContainText('Replay');
  await page.clock.fastForward(30_000);
  const podium = page.getByRole('region', { name: 'Podium' }).getByRole('listitem');
  await expect(podium).toContainText([`${name}${total} points`]);

  await page.getByRole('button', { name: 'Watch a bot' }).click();
  await page.getByRole('dialog').getByRole('link', { name }).click();
  await expect(page.locator('.transport')).toContainText(name);
  await page.getByRole('button', { name: 'Back' }).click();
  await expect(podium).toHaveCount(1);
  await page.getByRole('button', { name: 'Play again' }).click();
  await expect(page.getByRole('timer')).toBeVisible();
  expect(await stored(page, 'runs')).toEqual([]);
});
