import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { titleOf } from '../../../src/games/server.ts';
import { askAsHost } from '../../survive/client.ts';
import { inTempFolder, type Server, serveArgs, withServer } from '../../survive/command.ts';
import type { Result } from '../result.ts';
import { sampleFrames } from './frames.ts';
import { openPhone, type Setting } from './setting.ts';

const COMMAND = 'dist/node/cli.js';
const PLAYERS = 40;
/** One for each game, whose other modes race in the same world. */
const RACES = ['gold-hunt', 'finals-week', 'mole-marathon'];
/** From the host's press until the countdown is over and the leader's game is shown. */
const UNDER_WAY_MS = 8000;

/** Does some work in a new class that has a match open. */
async function inMatch(
  mode: string,
  work: (server: Server, room: string, hostKey: string) => Promise<Result[]>,
): Promise<Result[]> {
  let rows: Result[] = [];
  await inTempFolder((data) =>
    withServer(serveArgs(COMMAND, data), async (server) => {
      const { code, hostKey } = await askAsHost(server, 'POST /api/host/classes', { body: { name: 'Bench' } });
      const room = `${server.url}c/${code}/`;
      await askAsHost({ url: room, secret: server.secret }, 'POST /api/host/match', {
        body: { type: 'new', mode, format: 'alone' },
      });
      rows = await work(server, room, hostKey);
    }),
  );
  return rows;
}

export const benchShow = (setting: Setting): Promise<Result[]> =>
  inMatch('whac-a-mole', async (server, room, hostKey) => {
    const host = { url: room, secret: server.secret };
    const players = spawn(process.execPath, [
      COMMAND,
      'rehearse',
      `${room}#/host/${hostKey}`,
      '--players',
      String(PLAYERS),
    ]);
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
    async function command(type: 'start' | 'end'): Promise<void> {
      const { match = 0 } = await askAsHost(host, 'GET /api/changes');
      await askAsHost(host, 'POST /api/host/match', { body: { type, match } });
    }
    try {
      await page.goto(`${room}#/projector`);
      await page.getByText(`${PLAYERS} players`).waitFor();
      await page.mouse.click(960, 540);
      await sample('in the waiting room', 4);
      for (const mode of RACES) {
        await askAsHost(host, 'POST /api/host/match', { body: { type: 'new', mode, format: 'alone' } });
        await page.getByText(`${PLAYERS} players`).waitFor();
        await command('start');
        await setTimeout(UNDER_WAY_MS);
        await sample(`racing in ${titleOf(mode)}`, 10);
        await command('end');
        await page.getByRole('region', { name: 'Podium' }).waitFor();
      }
      await sample('on the podium', 15);
      return rows;
    } finally {
      players.kill();
      await projector.close();
    }
  });
