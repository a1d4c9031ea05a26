import { findCaddy, quickChromiumOptions } from '../scripts/browsers.ts';
import { qrOf } from '../src/server/http/addresses.ts';
import { startCaddy } from './support/caddy.ts';
import { test as base, inWaitingRoom, joinAs, newClass, playMoles, untilShown } from './support/classroom.ts';
import { expect } from './support/fixtures.ts';
import { button } from './support/play.ts';

const test = base.extend({
  async school({ classroom }, use) {
    const { port } = new URL((await classroom.start()).url);
    await classroom.stop();
    const caddy = await startCaddy(port);
    try {
      await use({ caddy, server: await classroom.start('--public-url', caddy.url) });
    } finally {
      await caddy.stop();
    }
  },
});

test.skip(!findCaddy() && !process.env.CI, 'Caddy is not installed.');
// Nothing is put in this machine's trust store. The certificate is checked by `statusOf` instead.
test.use({
  launchOptions: quickChromiumOptions('--host-resolver-rules=MAP *.test 127.0.0.1', '--ignore-certificate-errors'),
});

/** Keeps the browser's own locks where the test can see them. */
function watchWakeLocks() {
  const { request } = WakeLock.prototype;
  window.locks = [];
  WakeLock.prototype.request = async function (type) {
    return locks[locks.push(await request.call(this, type)) - 1];
  };
}
const heldLocks = (page) => page.evaluate(() => locks.filter(({ released }) => !released).length);

test("a class plays a match through the school's Caddy, stays awake, and then plays on offline", async ({
  classroom,
  school: { caddy, server },
}) => {
  await expect.poll(() => caddy.statusOf('/api/health')).toBe(200);
  const [host, projector, leo] = [await classroom.device(), await classroom.device(), await classroom.device()];
  const maya = await classroom.device({ serviceWorkers: 'allow' });
  const origins = new Set();
  for (const page of [host, projector, maya, leo]) {
    page
      .context()
      .on('request', (request) => request.url().startsWith('http') && origins.add(new URL(request.url()).origin));
    // A browser with a screen grants this without asking, but only over HTTPS.
    await page.context().grantPermissions(['screen-wake-lock']);
    await page.addInitScript(watchWakeLocks);
  }

  await host.goto(server.hostLink);
  const link = await newClass(host, '7B');
  expect(link).toMatch(new RegExp(`^${caddy.url}c/\\w+/$`));
  const { join } = await host.evaluate(async () => (await fetch('api/room')).json());
  expect(join).toEqual({ url: link, qr: qrOf(link) });
  await button(host, 'New match').click();
  await host.getByRole('radio', { name: 'Whac-A-Mole' }).check();
  await projector.goto(`${link}#/projector`);
  await expect(projector.getByText(new URL(link).host).first()).toBeVisible();
  for (const [page, name] of [
    [maya, 'Maya'],
    [leo, 'Leo'],
  ]) {
    await page.goto(`${link}#/match`);
    await joinAs(page, name);
    await inWaitingRoom(page);
  }
  for (const page of [maya, leo, projector]) await expect.poll(() => heldLocks(page)).toBe(1);

  await button(host, 'Start').click();
  await playMoles(classroom, [
    [maya, 2],
    [leo, 1],
  ]);
  await untilShown(classroom, () => maya.getByRole('heading', { name: 'And the winner is…', level: 2 }).isVisible());
  await classroom.pass(7000);
  await expect(maya.getByText('1st of 2', { exact: true })).toBeVisible();
  await expect(projector.getByRole('region', { name: 'Podium' })).toContainText('Maya');

  await maya.goto(`${link}#/`);
  await expect.poll(() => heldLocks(maya)).toBe(0);
  await maya.evaluate(() => navigator.serviceWorker.ready);
  await classroom.stop();
  expect(await caddy.statusOf('/api/player?name=Maya')).toBe(502);
  await caddy.stop();
  expect(caddy.log() + server.output()).not.toMatch(/Maya|Leo|remote_ip/);
  await maya.reload();
  await expect(maya.getByText('Maya').first()).toBeVisible();
  await maya
    .getByRole('link', { name: /Whac-A-Mole/ })
    .first()
    .click();
  await expect(button(maya, 'Play')).toBeVisible();
  expect([...origins]).toEqual([new URL(link).origin]);
});
