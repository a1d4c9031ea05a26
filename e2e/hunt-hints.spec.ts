import { range } from '../src/core/numbers.ts';
import { placesFitting } from '../src/games/gold-hunt/coach/clues.ts';
import { CELLS, clueAt } from '../src/games/gold-hunt/rules/grid.ts';
import { COUNTDOWN, inWaitingRoom, joinAs, test, untilShown } from './support/classroom.ts';
import { expect } from './support/fixtures.ts';
import { expectNothingCutOff, violationsIn } from './support/inspect.ts';
import { button, cell } from './support/play.ts';

/** A clue here leaves at least five clicks that can tell nothing new. */
const FIRST = 32;

test('a stuck player is offered hints beside the board, takes them by keyboard, and keeps them through a reload, and the host is shown the costly click', async ({
  classroom,
}) => {
  const { url, hostLink } = await classroom.start();
  const host = await classroom.device();
  const maya = await classroom.device({ viewport: { width: 320, height: 568 } });
  await host.goto(hostLink);
  await button(host, 'New match').click();
  await host.getByRole('radio', { name: 'Gold Hunt' }).check();
  await maya.goto(`${url}#/match`);
  await joinAs(maya, 'Maya');
  await inWaitingRoom(maya);
  await button(host, 'Start').click();
  await maya.locator('.countdown').waitFor();
  await classroom.pass(COUNTDOWN);
  await expect(maya.locator('.countdown')).toHaveCount(0);

  async function reveal(index) {
    await cell(maya, index).press('Enter');
    await expect(cell(maya, index)).not.toHaveAccessibleName(/hidden/);
    return cell(maya, index).evaluate(({ classList }) => classList[1]);
  }
  let clue = await reveal(FIRST);
  for (; clue === 'gold'; clue = await reveal(FIRST)) {
    await button(maya, 'Continue').press('Enter');
    await expect(cell(maya, FIRST)).toHaveAccessibleName(/hidden/);
  }
  const places = placesFitting([[FIRST, clue]]);
  const useless = range(CELLS).filter(
    (each) => each !== FIRST && places.every((place) => clueAt(each, place) === 'white'),
  );
  const offer = maya.getByRole('region', { name: /stays off Top scores/ });
  const lit = maya.getByRole('gridcell', { name: 'could be gold' });
  const board = await maya.getByRole('grid').boundingBox();
  for (const each of useless.slice(0, 5)) {
    await expect(offer).toHaveCount(0);
    await reveal(each);
  }
  expect((await offer.boundingBox()).y).toBeGreaterThan(board.y + board.height);
  expect(await maya.getByRole('grid').boundingBox()).toEqual(board);
  await expect(cell(maya, useless[4])).toBeFocused();
  await expect(lit).toHaveCount(0);
  await expectNothingCutOff(maya, 'the offer');
  expect(await violationsIn(maya)).toEqual([]);

  await maya.keyboard.press('Tab');
  await maya.keyboard.press('Enter');
  await expect(lit).toHaveCount(places.length);
  await expect(offer).toHaveCount(0);
  await expect(cell(maya, useless[4])).toBeFocused();
  await maya.reload();
  await expect(lit).toHaveCount(places.length);

  await button(host, 'End match').click();
  await host.locator('.danger').click();
  const toTeach = host.getByRole('region', { name: 'What to teach again' });
  await untilShown(classroom, () => toTeach.isVisible());
  await expect(toTeach).toContainText('1 of 1 made a click like this');
  await expect(toTeach.getByRole('figure')).toHaveCount(2);
  expect(await violationsIn(host)).toEqual([]);
});
