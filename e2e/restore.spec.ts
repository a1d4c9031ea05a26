import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openTab } from './support/classroom.ts';
import { expect, forgiveNetworkErrors, test, textFile } from './support/fixtures.ts';
import { expectAccessible } from './support/inspect.ts';
import { button } from './support/play.ts';

test('the host brings in a folder, restores a backup over a damaged database, and an open page follows', async ({
  page,
  context,
  server,
  data,
  logged,
}) => {
  const outputPath = (name) => test.info().outputPath(name);
  const clone = outputPath('Study Break é');
  cpSync('fixtures/2.0/changed-room', clone, { recursive: true });
  mkdirSync(join(clone, 'node_modules'));
  writeFileSync(join(clone, 'node_modules', 'scores.txt'), 'Nobody,5\n');
  const [best] = readFileSync(join(clone, 'scores.txt'), 'utf8').split(',');
  const projector = await context.newPage();
  await projector.goto(`${server.url}#/projector`);
  await projector.getByRole('radio', { name: 'All time' }).check();
  await expect(projector.getByText('The top spot is free')).toBeVisible();
  await page.goto(/\S+#\/host\/\S+/.exec(server.output())[0]);
  const dialog = page.getByRole('dialog', { name: 'Restore a backup' });

  await openTab(page, 'settings');
  await button(page, 'Restore a backup').click();
  await dialog.getByLabel('Choose a zip').setInputFiles(textFile('notes.zip', 'Hello'));
  await expect(dialog.getByRole('status')).toContainText('not a backup');
  await dialog.getByLabel('Choose a folder').setInputFiles(clone);
  await expect(dialog.getByRole('row', { name: /7B/ })).toContainText(/Deleted, or never here\d+ players?/);
  await expectAccessible(page);
  await button(page, 'Restore').click();
  await expect(dialog.getByRole('status')).toHaveText('Restored: Open room, 7B.');
  await expect(projector.getByText(best).first()).toBeVisible();
  await page.keyboard.press('Escape');

  const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download a backup').click()]);
  await download.saveAs(outputPath('backup.zip'));
  writeFileSync(join(data, 'study-break.db'), 'Ruined');
  await page.reload();
  await page.getByRole('alert').getByRole('button', { name: 'Restore a backup' }).click();
  await dialog.getByLabel('Choose a zip').setInputFiles(outputPath('backup.zip'));
  await expect(dialog.getByRole('row', { name: /Open room/ })).toContainText('Cannot be read');
  await expect(dialog.getByRole('heading', { name: /^backup.zip, saved/ })).toBeVisible();
  await expect(dialog.getByRole('checkbox', { name: '7B' })).not.toBeChecked();
  await dialog.getByRole('checkbox', { name: '7B' }).check();
  await button(page, 'Restore').click();
  await expect(dialog.getByRole('listitem').first()).toContainText(/Open room · Cannot be read7B · \d+ player/);
  await expect(page.getByText('damaged or emptied')).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Put back').first().click();
  await dialog.getByRole('checkbox', { name: 'Open room' }).check();
  await button(page, 'Put back').click();
  await expect(page.getByText('damaged or emptied').first()).toBeVisible();
  await Promise.all([page.close(), projector.close()]);
  forgiveNetworkErrors(logged);
});
