import { RIG } from '../../../e2e/support/rig.ts';
import { allModes } from '../../../src/games/server.ts';
import type { Result } from '../result.ts';
import { openPhone, type Phone, type Setting } from './setting.ts';

/** Finished runs are kept, and compiled code grows for a while, so the heap is allowed this much. */
const HEAP_SLACK_KB = 500;

/** Plays game after game on the rig's clock, with the kid running to and fro. It runs in the page, so that no handle pins a node. */
const play = (minutes: number): string => `(async () => {
  for (let second = 0; second < ${minutes * 60}; ) {
    document.querySelector('.card .primary:enabled')?.click();
    await new Promise((resolve) => setTimeout(resolve, 10));
    if (document.querySelector('.card')) continue;
    document.querySelector('canvas').dispatchEvent(new PointerEvent('pointermove', { pointerType: 'mouse', clientX: (second++ * 137) % innerWidth }));
    rig.frames(10, 10);
  }
})()`;

/** To the lobby, saying yes if a game asks first. */
const LEAVE = `(async () => {
  location.hash = '#/';
  while (!document.querySelector('.lobby')) {
    await new Promise((resolve) => setTimeout(resolve, 5));
    document.querySelector('dialog .danger')?.click();
  }
})()`;

const change = (times: number): string => `(async () => {
  const games = ${JSON.stringify(allModes.map(({ id }) => id))};
  const start = 'main:not(.lobby) :is(.primary, .new-game)';
  const shown = async (selector) => { while (!document.querySelector(selector)) await new Promise((resolve) => setTimeout(resolve, 5)); };
  for (let turn = 0; turn < ${times}; turn++) {
    location.hash = '#/' + games[turn % games.length];
    await shown(start);
    document.querySelector(start).click();
    rig.frames(25, 10);
    await ${LEAVE};
  }
})()`;

async function standing({
  page,
  session,
  metrics,
}: Phone): Promise<Record<'heap kB' | 'nodes' | 'listeners' | 'audio nodes', number>> {
  await page.evaluate(LEAVE);
  // Sounds that are still ringing hold their nodes, and audio nodes take more than one collection.
  for (let pass = 0; pass < 4; pass++) {
    await page.evaluate('rig.frames(2, 60); new Promise((resolve) => setTimeout(resolve, 800))');
    await session.send('HeapProfiler.collectGarbage');
  }
  const { JSHeapUsedSize = 0, Nodes = 0, JSEventListeners = 0, AudioHandlers = 0 } = await metrics();
  return {
    'heap kB': Math.round(JSHeapUsedSize / 1000),
    nodes: Nodes,
    listeners: JSEventListeners,
    'audio nodes': AudioHandlers,
  };
}

async function growth(setting: Setting, what: string, route: string, warmUp: string, work: string): Promise<Result> {
  const phone = await openPhone(setting);
  await phone.page.addInitScript(`${RIG}; localStorage.setItem('study-break/1/player', '"Bench"')`);
  await phone.page.goto(setting.url);
  await phone.page.keyboard.press('Space');
  const readings = [];
  for (const script of [warmUp, work]) {
    await phone.page.evaluate(
      `location.hash = '#/${route}'; new Promise((resolve) => setTimeout(resolve, 500)).then(() => ${script})`,
    );
    readings.push(await standing(phone));
  }
  await phone.close();
  const [before = [], after = []] = readings.map((reading) => Object.entries(reading));
  const text = (entries: [string, number][]): string => entries.map(([name, value]) => `${value} ${name}`).join(', ');
  const met = after.every(
    ([name, value], index) => value - (before[index]?.[1] ?? 0) <= (name === 'heap kB' ? HEAP_SLACK_KB : 0),
  );
  return { what, measured: text(after), baseline: text(before), goal: 'flat', met };
}

export async function benchMemory(setting: Setting): Promise<Result[]> {
  return [
    await growth(setting, 'Memory after 30 minutes of play', 'assignment-catch', play(6), play(30)),
    await growth(setting, 'Memory after 200 changes of game', '', change(260), change(200)),
  ];
}
