import { spawn } from 'node:child_process';
import { setTimeout } from 'node:timers/promises';
import { median } from '../../statistics.ts';
import { askAsHost } from '../../survive/client.ts';
import { inTempFolder, type Server, serveArgs, withServer } from '../../survive/command.ts';
import type { Result } from '../result.ts';
import { sampleFrames } from './frames.ts';
import { openPhone, type Setting } from './setting.ts';

const COMMAND = 'dist/node/cli.js';
const PLAYERS = 40;
const SAMPLE_MS = 5000;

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
  inMatch('mole-marathon', async (server, room, hostKey) => {
    const players = spawn(process.execPath, [
      COMMAND,
      'rehearse',
      `${room}#/host/${hostKey}`,
      '--players',
      String(PLAYERS),
    ]);
    const projector = await openPhone(setting, { viewport: { width: 1920, height: 1080 }, deviceScaleFactor: 1 });
    const { page } = projector;
    async function row(when: string): Promise<Result> {
      const samples = [];
      for (let turn = 0; turn < 3; turn++) samples.push((await sampleFrames(projector, SAMPLE_MS)).dropped);
      const dropped = median(samples);
      return {
        what: `Frames dropped, the show of ${PLAYERS} ${when}`,
        measured: `${dropped.toFixed(1)}%`,
        baseline: '',
        goal: '1%',
        met: dropped <= 1,
      };
    }
    try {
      await page.goto(`${room}#/projector`);
      await page.getByText(`${PLAYERS} players`).waitFor();
      await page.mouse.click(960, 540);
      const rows = [await row('in the waiting room')];
      const { match = 0 } = await askAsHost({ url: room, secret: server.secret }, 'GET /api/changes');
      await askAsHost({ url: room, secret: server.secret }, 'POST /api/host/match', { body: { type: 'start', match } });
      await setTimeout(20_000);
      rows.push(await row('in a race'));
      await page.getByRole('region', { name: 'Podium' }).waitFor({ timeout: 90_000 });
      return [...rows, await row('on the podium')];
    } finally {
      players.kill();
      await projector.close();
    }
  });
