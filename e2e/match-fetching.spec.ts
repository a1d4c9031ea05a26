import { askAsHost } from '../scripts/survive/client.ts';
import { COUNTDOWN, joinAs, test, untilShown } from './support/classroom.ts';
import { expect } from './support/fixtures.ts';
import { delay } from './support/network.ts';

// Rounds are fetched in order, so a request for one more shows that these have come.
for (const [modes, oneMore] of [
  [['whac-a-mole', 'gold-hunt', 'finals-week', 'assignment-catch', 'mole-marathon'], 'corner-the-gold'],
  [['assignment-catch-quiz', 'whac-a-mole-quiz', 'gold-hunt-quiz', 'corner-the-gold'], 'mole-marathon'],
]) {
  test(`the waiting room fetches all that a Cup's rounds start with: ${modes.join(', ')}`, async ({ classroom }) => {
    const { url, hostLink } = await classroom.start();
    const { code, hostKey } = await askAsHost({ url, secret: hostLink.split('/').at(-1) }, 'POST /api/host/classes', {
      body: { name: '7B' },
    });
    const room = { url: `${url}c/${code}/`, secret: hostKey };
    const order = (body) => askAsHost(room, 'POST /api/host/match', { body });
    const rounds = [...modes, oneMore].map((mode) => ({ mode, set: mode.endsWith('-quiz') ? 'adding' : undefined }));
    await order({ type: 'new', mode: 'cup', format: 'alone', rounds });
    const { match } = await askAsHost(room, 'GET /api/changes');

    const maya = await classroom.device();
    const lastCode = new RegExp(`/${oneMore}-\\w+\\.js`);
    await delay(maya, lastCode);
    await maya.goto(room.url);
    await Promise.all([maya.waitForRequest(lastCode), joinAs(maya, 'Maya')]);
    await expect(maya.getByRole('button', { name: 'Warm up' })).toBeEnabled();

    const late = [];
    maya.on('request', (request) => request.url().includes('/assets/') && late.push(request.url()));
    await maya.evaluate(() => {
      HTMLImageElement.prototype.decode = () => Promise.reject(new Error('A drawing was not made ready.'));
    });
    await order({ type: 'start', match });
    for (const [round, mode] of modes.entries()) {
      await expect(maya.locator('.countdown'), mode).toHaveText('3');
      await classroom.pass(COUNTDOWN);
      await expect(maya.locator('.countdown, [aria-busy=true]')).toHaveCount(0);
      // The lobby's card stands in for the round that has not come.
      expect(
        late.filter((file) => !/\/(card|emblems)-/.test(file) && !file.includes(oneMore)),
        mode,
      ).toEqual([]);
      if (mode === modes.at(-1)) break;
      await order({ type: 'next', match, round });
      await untilShown(classroom, () =>
        maya.getByRole('heading', { name: `Round ${round + 1} of`, level: 2 }).isVisible(),
      );
      await classroom.pass(14_000);
    }
  });
}
