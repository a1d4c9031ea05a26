import { setTimeout } from 'node:timers/promises';
import { titleOf } from '../../../src/games/server.ts';
import { withRehearsal } from '../../rehearsal.ts';
import type { Result } from '../result.ts';
import { sampleFrames } from './frames.ts';
import { openPhone, type Setting } from './setting.ts';

const PLAYERS = 40;
/** One for each game, whose other modes race in the same world. */
const RACES = ['gold-hunt', 'finals-week', 'mole-marathon'];
/** From the host's press until the countdown is over and the leader's game is shown. */
const UNDER_WAY_MS = 8000;

export async function benchShow(setting: Setting): Promise<Result[]> {
  const projector = await openPhone(setting, { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 1 });
  const { page } = projector;
  const rows: Result[] = [];
  async function sample(when: string, seconds: number): Promise<void> {
    const { dropped } = await sampleFrames(projector, seconds * 1000);
    rows.push({
      what: `Frames dropped, the show of ${PLAYERS} ${when}`,
      measured: `${dropped.toFixed(1)}%`,
      baseline: '',
      goal: '2%',
      met: dropped <= 2,
    });
  }
  await withRehearsal(page, PLAYERS, async ({ open, press }) => {
    await open({ mode: 'whac-a-mole', format: 'alone' });
    await sample('in the waiting room', 4);
    for (const mode of RACES) {
      await open({ mode, format: 'alone' });
      await press('start');
      await setTimeout(UNDER_WAY_MS);
      await sample(`racing in ${titleOf(mode)}`, 10);
      await press('end');
      await page.getByRole('region', { name: 'Podium' }).waitFor();
    }
    await sample('on the podium', 15);
  }).finally(projector.close);
  return rows;
}
