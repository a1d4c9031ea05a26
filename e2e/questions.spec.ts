import { readFileSync } from 'node:fs';
import { range } from '../src/core/numbers.ts';
import { workbookOf } from '../src/formats/testing/workbook.ts';
import { COUNTDOWN, joinAs, lastHeard, newClass, openTab, test } from './support/classroom.ts';
import { expect } from './support/fixtures.ts';
import { button } from './support/play.ts';

const DESK = { viewport: { width: 1200, height: 800 } };
const rowsOf = (count) => range(count).map((at) => `<i>Q${at}</i>\tyes${at}\tno${at}`);
const row = (page, number) => page.getByRole('group', { name: `Row ${number}`, exact: true });

test("a paste becomes a class's practice, and a match in which a pupil answers", async ({ classroom }) => {
  const [host, maya] = [await classroom.device(DESK), await classroom.device()];
  await host.goto((await classroom.start()).hostLink);
  await maya.goto(await newClass(host, '7B'));
  await joinAs(maya, 'Maya');

  await openTab(host, 'questions');
  await button(host, 'Add questions').click();
  await host.getByLabel('Paste rows').fill([...rowsOf(9), 'Last'].join('\n'));
  await expect(row(host, 10)).toContainText('There is no right answer.');
  await row(host, 10).getByRole('textbox', { name: 'Answer 1' }).fill('yes');
  await row(host, 10).getByRole('textbox', { name: 'Answer 2' }).pressSequentially('yes, m');
  await row(host, 10).getByRole('checkbox', { name: 'Answer 2 is right' }).check();
  await host.getByLabel('Title').fill('Rivers');
  await button(host, 'Save').dblclick();
  const card = host.getByRole('group', { name: 'Rivers' });
  await expect(card).toContainText('10 questions');

  await button(card, 'Practice').click();
  await expect(maya.getByRole('link', { name: 'Rivers' })).toBeVisible();

  // The M that was typed in an answer is also the key for mute.
  await expect(host.getByRole('button', { name: 'Mute', exact: true })).toBeVisible();

  await openTab(host, 'now');
  await button(host, 'New match').click();
  await expect(host.getByRole('radio', { name: 'Quiz' })).toBeChecked();
  await host.getByRole('radio', { name: 'Cup' }).check();
  await openTab(host, 'questions');
  await button(card, 'Play').click();
  await expect(button(host, 'Start')).toBeInViewport();
  await host.getByLabel('How many').selectOption('5');
  await host.getByText('1 player is in.').waitFor();
  await button(host, 'Start').click();
  await expect.poll(() => lastHeard(maya, 'dealt')).toBeDefined();
  await classroom.pass(COUNTDOWN + 100);
  const { question, choices } = lastHeard(maya, 'dealt').game.held.view.asked;
  await expect(maya.getByText(question).first()).toBeVisible();
  await expect(async () => {
    await classroom.pass(500);
    await maya.keyboard.press('abcd'[choices.findIndex(({ text }) => text.startsWith('yes'))]);
    expect(lastHeard(maya, 'played')?.held.view).toMatchObject({ points: 100, total: 5 });
  }).toPass();

  await classroom.pass(500);
  await host.getByText('4 to go').waitFor();
  await button(host, 'End round').click();
  await button(host.getByRole('dialog'), 'End round').click();
  await expect.poll(() => lastHeard(maya, 'match').match.phase).toBe('counting');
});

test("written work outlasts Escape, a reload, a failed save and another tab's edit", async ({ classroom }) => {
  const host = await classroom.device(DESK);
  const { hostLink } = await classroom.start();
  await host.goto(hostLink);
  await openTab(host, 'questions');
  await button(host, 'Add questions').click();
  const buffer = Buffer.from(rowsOf(2000).join('\n').replaceAll('\t', '@@'));
  await host.getByLabel('Open a file').setInputFiles({ name: 'Big_list.txt', mimeType: 'text/plain', buffer });
  await host.getByLabel('Separator').fill('@@');
  await expect(row(host, 1).getByRole('textbox', { name: 'Answer 2' })).toHaveValue('no0');
  await host.getByRole('dialog').getByLabel('Find').fill('yes1999');
  await row(host, 2000).getByRole('textbox', { name: 'Question' }).fill('Mended');
  await host.keyboard.press('Escape');
  await host.reload();
  await button(host, 'Keep writing').click();
  await host.route('**/api/host/sets', (route) => route.abort(), { times: 1 });
  await button(host, 'Save').click();
  await host.getByRole('dialog').getByText('reach').waitFor();
  await button(host, 'Save').click();

  const other = await host.context().newPage();
  await other.goto(hostLink);
  await openTab(other, 'questions');
  for (const [page, title] of [
    [host, 'Mine'],
    [other, 'Theirs'],
  ]) {
    await button(page.getByRole('group', { name: 'Big list' }), 'Edit').click();
    await page.getByLabel('Title').fill(title);
  }
  await button(other, 'Save').click();
  await other.getByRole('group', { name: 'Theirs' }).waitFor();
  await button(host, 'Save').click();
  await button(host, 'Save as a new set').click();
  await expect(other.locator('.set-card.own h3')).toHaveText(['Mine', 'Theirs']);

  const csv = button(host.getByRole('group', { name: 'Mine' }), 'CSV');
  const [file] = await Promise.all([host.waitForEvent('download'), csv.click()]);
  expect(file.suggestedFilename()).toBe('Mine.csv');
  expect(readFileSync(await file.path(), 'utf8')).toContain('Mended,yes1999,no1999');
});

test('a row is typed as in a spreadsheet, with Tab between its cells', async ({ classroom }) => {
  const host = await classroom.device(DESK);
  await host.goto((await classroom.start()).hostLink);
  await openTab(host, 'questions');
  await button(host, 'Add questions').click();
  await button(host, 'Type a question').click();
  const cells = ['Capital of India?', 'New Delhi', 'Mumbai'];
  for (const [at, text] of cells.entries()) {
    await expect(row(host, 1).getByRole('textbox').nth(at)).toBeFocused();
    await host.keyboard.type(text);
    await host.keyboard.press('Tab');
  }
  await expect(row(host, 1).getByRole('checkbox', { checked: true })).toHaveAccessibleName('Answer 1 is right');
  for (const _ of range(2)) await host.keyboard.press('Shift+Tab');
  await expect(row(host, 1).getByRole('checkbox', { name: 'Answer 2 is right' })).toBeFocused();
});

test("a workbook's cells are in the preview as the spreadsheet showed them", async ({ classroom }) => {
  const host = await classroom.device(DESK);
  await host.goto((await classroom.start()).hostLink);
  await openTab(host, 'questions');
  await button(host, 'Add questions').click();
  const buffer = Buffer.from(workbookOf([[[], ['1/2 + 1/4', { value: 0.75, format: '# ?/?' }, '2/6']]]));
  await host.getByLabel('Open a file').setInputFiles({ name: 'Sums.xlsx', mimeType: 'application/zip', buffer });
  await expect(row(host, 2).getByRole('textbox', { name: 'Answer 1' })).toHaveValue('3/4');
});

test('a paste that the server does not hear of stays in its box, and is read once the server is back', async ({
  classroom,
}) => {
  const host = await classroom.device(DESK);
  await host.goto((await classroom.start()).hostLink);
  await openTab(host, 'questions');
  await button(host, 'Add questions').click();
  await host.getByLabel('Paste rows').pressSequentially('one, 1');
  await expect(row(host, 1).getByRole('textbox', { name: 'Answer 1' })).toHaveValue('1');
  await host.context().setOffline(true);
  await host.getByLabel('Paste rows').fill(rowsOf(2).join('\n'));
  await host.getByRole('dialog').getByText('reach').waitFor();
  await expect(button(host, 'Save')).toBeDisabled();
  await host.context().setOffline(false);
  await expect(row(host, 2).getByRole('textbox', { name: 'Answer 1' })).toHaveValue('yes1', { timeout: 15_000 });
});
