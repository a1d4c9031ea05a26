import type { Page } from '@playwright/test';
import { median } from '../../statistics.ts';
import type { Result } from '../result.ts';
import { busyScenes, type Scene } from './scenes.ts';
import { openPhone, type Phone, type Setting, SLOW_CPU } from './setting.ts';

const TURNS = 5;
const FRAME_MS = 1000 / 60;
/** Every frame of the bare page is alike, so short samples do. */
const BARE_MS = 800;

/** `cost` is the main thread's time for each frame shown, and `dropped` the percentage that were not shown. */
interface Sample {
  cost: number;
  dropped: number;
}

export async function sampleFrames({ page, metrics }: Phone, milliseconds: number): Promise<Sample> {
  const before = await metrics();
  const gaps = await page.evaluate(async (length) => {
    const times: number[] = [];
    while (times.length < 2 || (times.at(-1) ?? 0) - (times[0] ?? 0) < length)
      times.push(await new Promise<number>(requestAnimationFrame));
    return times.slice(1).map((time, index) => time - (times[index] ?? 0));
  }, milliseconds);
  const busy = ((await metrics()).TaskDuration ?? 0) - (before.TaskDuration ?? 0);
  const due = gaps.reduce((total, gap) => total + Math.max(1, Math.round(gap / FRAME_MS)), 0);
  return { cost: (busy * 1000) / gaps.length, dropped: 100 * (1 - gaps.length / due) };
}

async function measure(phone: Phone, scene: Pick<Scene, 'start' | 'play' | 'milliseconds'>): Promise<Sample> {
  async function turns(): Promise<Sample[]> {
    const samples = [];
    for (let turn = 0; turn < TURNS; turn++) {
      await scene.start(phone.page);
      const [sample] = await Promise.all([sampleFrames(phone, scene.milliseconds), scene.play?.(phone.page)]);
      samples.push(sample);
    }
    return samples;
  }
  const cost = median((await turns()).map((each) => each.cost));
  await phone.session.send('Emulation.setCPUThrottlingRate', SLOW_CPU);
  return { cost, dropped: median((await turns()).map((each) => each.dropped)) };
}

/** How many sprites the scene draws in a frame, and their mean side in device pixels. */
function countSprites(page: Page, milliseconds: number): Promise<{ count: number; side: number }> {
  return page.evaluate(async (length) => {
    const circles = document.querySelectorAll('.grid .circle');
    if (circles[0]) return { count: circles.length, side: Math.round(circles[0].clientWidth * devicePixelRatio) };
    const { prototype } = CanvasRenderingContext2D;
    const { drawImage } = prototype;
    let frames = 0;
    let count = 0;
    let area = 0;
    prototype.drawImage = function (this: CanvasRenderingContext2D, ...args: unknown[]) {
      if (args.length === 9) {
        count = count + 1;
        area = area + Number(args[7]) * Number(args[8]);
      }
      Reflect.apply(drawImage, this, args);
    };
    for (const end = performance.now() + length; performance.now() < end; frames++)
      await new Promise(requestAnimationFrame);
    prototype.drawImage = drawImage;
    return { count: Math.round(count / frames), side: Math.round(Math.sqrt(area / count)) };
  }, milliseconds);
}

export async function benchFrames(setting: Setting, bare: string): Promise<Result[]> {
  const rows: Result[] = [];
  for (const scene of busyScenes()) {
    const game = await openPhone(setting);
    await scene.open(game.page, setting.url);
    await scene.start(game.page);
    const [{ count, side }] = await Promise.all([countSprites(game.page, scene.milliseconds), scene.play?.(game.page)]);
    const ours = await measure(game, scene).finally(game.close);

    const plain = await openPhone(setting);
    await plain.page.goto(`${bare}?count=${count}&side=${side}`);
    const start = (): Promise<void> => plain.page.locator('.drawn').waitFor();
    const baseline = await measure(plain, { start, milliseconds: BARE_MS }).finally(plain.close);
    const ratio = ours.cost / baseline.cost;
    rows.push(
      {
        what: `Frame cost, ${scene.title}`,
        measured: `${ours.cost.toFixed(2)} ms (${ratio.toFixed(2)}×)`,
        baseline: `${baseline.cost.toFixed(2)} ms, ${count} sprites`,
        goal: '1.5×',
        met: ratio <= 1.5,
      },
      {
        what: `Frames dropped, ${scene.title}`,
        measured: `${ours.dropped.toFixed(1)}%`,
        baseline: `${baseline.dropped.toFixed(1)}%`,
        goal: '1%, or the baseline',
        met: ours.dropped <= Math.max(1, baseline.dropped),
      },
    );
  }
  return rows;
}
