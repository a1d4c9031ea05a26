import { bundle } from '../../../e2e/support/bundle.ts';
import type { Result } from '../result.ts';
import type { Timings } from './puzzle-timings.ts';
import { openPhone, type Setting, SLOW_CPU } from './setting.ts';

const GOAL_MS = 50;

export async function benchPuzzles(setting: Setting): Promise<Result[]> {
  const { page, session, close } = await openPhone(setting);
  await page.addScriptTag({ content: await bundle('scripts/bench/page/puzzle-timings.ts') });
  await session.send('Emulation.setCPUThrottlingRate', SLOW_CPU);
  const timings = await page.evaluate<Timings>('harness.timePuzzles()').finally(close);
  return Object.entries(timings).map(([what, times]) => {
    const sorted = times.toSorted((a, b) => a - b);
    const slow = sorted[Math.floor(0.99 * sorted.length)] ?? Number.NaN;
    return {
      what: `Corner the Gold, ${what}: 99% of ${sorted.length} within`,
      measured: `${slow.toFixed(1)} ms; slowest ${sorted.at(-1)?.toFixed(0)} ms`,
      baseline: '',
      goal: `${GOAL_MS} ms`,
      met: slow < GOAL_MS,
    };
  });
}
