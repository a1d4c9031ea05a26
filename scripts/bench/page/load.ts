import { arcadeBytes, BUDGET, gameBytes } from '../../../e2e/support/bytes.ts';
import { CUP_MODES } from '../../../src/client/clock.ts';
import { allModes, titleOf } from '../../../src/games/server.ts';
import { median } from '../../statistics.ts';
import type { Result } from '../result.ts';
import { openPhone, openTab, type Phone, type Setting } from './setting.ts';
import { artShown, onLaptop, timeRow, timeVisit, withLaptop } from './visit.ts';

const TURNS = 5;

/** A game's start button once its sprites can be painted, or the bare page's sprite. */
export const PLAYABLE = `.drawn, :is(main:not(.arena), .arena:has(canvas[aria-busy=false])) :is(.primary, .new-game)`;

/** Until a game can be played with its art: the pictures that its page and styles go on to ask for must show too. */
async function timeStart(phone: Phone, url: string): Promise<number> {
  const playable = await timeVisit(phone, onLaptop(url), PLAYABLE);
  return Math.max(playable, await artShown(phone.page));
}

/** The second visit is in a new tab, so it has only what the first has stored. */
async function timeTwoVisits(setting: Setting, url: string): Promise<{ cold: number; again: number }> {
  const phone = await openPhone(setting);
  try {
    const cold = await timeStart(phone, url);
    await phone.page.close();
    return { cold, again: await timeStart(await openTab(phone.page.context()), url) };
  } finally {
    await phone.close();
  }
}

export const benchLoad = (setting: Setting, bare: string): Promise<Result[]> =>
  withLaptop(async (server) => {
    const urls = [bare, ...allModes.map(({ id }) => `${server.url}#/${id}`)];
    const times = urls.map((): { cold: number; again: number }[] => []);
    for (let turn = 0; turn < TURNS; turn++)
      for (const [index, url] of urls.entries()) times[index]?.push(await timeTwoVisits(setting, url));
    const [bareCold = 0, ...cold] = times.map((turns) => median(turns.map((turn) => turn.cold)));
    const [bareAgain = 0, ...again] = times.map((turns) => median(turns.map((turn) => turn.again)));
    const title = (index: number): string => titleOf(allModes[index]?.id ?? '');
    return [
      ...cold.map((time, index) => timeRow(`Cold start, ${title(index)}`, time, bareCold, 2)),
      ...again.map((time, index) => ({
        ...timeRow(`Second visit, ${title(index)}`, time, bareCold, 1),
        baseline: `${bareCold.toFixed(0)} ms cold; ${bareAgain.toFixed(0)} ms again (${(time / bareAgain).toFixed(2)}×)`,
      })),
    ];
  });

export async function benchBytes(setting: Setting): Promise<Result[]> {
  const row = (what: string, bytes: number, budget: number): Result => ({
    what: `Bytes, ${what}`,
    measured: `${(bytes / 1000).toFixed(1)} kB`,
    baseline: '',
    goal: `${budget / 1000} kB`,
    met: bytes <= budget,
  });
  const rows: Result[] = [];
  let ofQuiz = 0;
  for (const address of [...allModes.map(({ id }) => id), ...CUP_MODES.map((id) => `${id}-quiz/adding`)]) {
    const { page, close } = await openPhone(setting);
    const bytes = await gameBytes(page, setting.url, address).finally(close);
    rows.push(row(titleOf(address), bytes.all, BUDGET.game));
    if (!address.includes('quiz')) ofQuiz += bytes.ofQuiz;
  }
  return [
    ...rows,
    row("the quiz's code in the other modes", ofQuiz, 0),
    row('the whole arcade', arcadeBytes(), BUDGET.arcade),
  ];
}
