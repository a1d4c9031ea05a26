import { setTimeout } from 'node:timers/promises';
import { median } from '../../statistics.ts';
import type { Result } from '../result.ts';
import { PLAYABLE } from './load.ts';
import { openPhone, type Setting } from './setting.ts';
import { onLaptop, openCup, timeRow, timeVisit, withLaptop } from './visit.ts';

const TURNS = 7;
/** About as long as it takes to pick a name. */
const TYPING_MS = 3000;

/** The waits before and after a newcomer's typing, which is left out. */
async function timeJoining(setting: Setting, room: string, name: string): Promise<[number, number]> {
  const phone = await openPhone(setting);
  const { page } = phone;
  try {
    const form = await timeVisit(phone, onLaptop(room), '.name-box');
    await setTimeout(TYPING_MS);
    await page.evaluate('addEventListener("submit", () => { window.pressedAt = performance.now() }, true)');
    const entered = page.evaluate<number>('shown(".waver").then((time) => time - pressedAt)');
    await page.getByLabel('Player name', { exact: true }).fill(name);
    await page.keyboard.press('Enter');
    return [form, await entered];
  } finally {
    await phone.close();
  }
}

export const benchJoin = (setting: Setting, bare: string): Promise<Result[]> =>
  withLaptop(async (server) => {
    const room = await openCup(server);
    const times = { bare: [] as number[], form: [] as number[], whole: [] as number[] };
    for (let turn = 0; turn < TURNS; turn++) {
      const phone = await openPhone(setting);
      times.bare.push(await timeVisit(phone, onLaptop(bare), PLAYABLE).finally(phone.close));
      const [form, entered] = await timeJoining(setting, room, `Player ${turn + 2}`);
      times.form.push(form);
      times.whole.push(form + entered);
    }
    const baseline = median(times.bare);
    return [
      timeRow('From the join link to the name box', median(times.form), baseline, 2),
      timeRow('From the join link to the waiting room, less typing', median(times.whole), baseline, 2),
    ];
  });
