// A class of simulated players on a server of its own, for photographing and timing the projector.

import { spawn } from 'node:child_process';
import type { Page } from '@playwright/test';
import type { MatchSettings } from '../src/protocol/match.ts';
import { askAsHost, makeClass } from './survive/client.ts';
import { inTempFolder, serveArgs, withServer } from './survive/command.ts';

const COMMAND = 'dist/node/cli.js';

export interface Rehearsal {
  /** Resolves once everyone is in its waiting room. */
  open(settings: MatchSettings): Promise<void>;
  press(type: 'start' | 'end'): Promise<void>;
}

/** `page` is the projector. */
export const withRehearsal = <Result>(
  page: Page,
  count: number,
  work: (rehearsal: Rehearsal) => Promise<Result>,
): Promise<Result> =>
  inTempFolder((data) =>
    withServer([...serveArgs(COMMAND, data), '--public-url', 'http://arcade.example/'], async (server) => {
      const host = await makeClass(server, 'Rehearsal');
      const link = `${host.url}#/host/${host.secret}`;
      const players = spawn(process.execPath, [COMMAND, 'rehearse', link, '--players', String(count)]);
      try {
        await page.goto(`${host.url}#/projector`);
        return await work({
          async open(settings) {
            await askAsHost(host, 'POST /api/host/match', { body: { type: 'new', ...settings } });
            // A press lets the sound begin.
            await page.getByText(`${count} players`).click();
          },
          async press(type) {
            const { match = 0 } = await askAsHost(host, 'GET /api/changes');
            await askAsHost(host, 'POST /api/host/match', { body: { type, match } });
          },
        });
      } finally {
        players.kill();
      }
    }),
  );
