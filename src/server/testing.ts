import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Board } from '../core/api.ts';
import { playBack } from '../core/playback.ts';
import { encodeReplay } from '../core/replay.ts';
import type { Rules } from '../core/rules.ts';
import { act, replayOf, startRun } from '../core/run.ts';
import { CELLS } from '../games/gold-hunt/rules/grid.ts';
import { goldHunt, NEXT_ROUND, ROUNDS } from '../games/gold-hunt/rules/rules.ts';
import { createApp } from './app.ts';
import { createStore } from './store.ts';

export function tempFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'study-break-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function writeSite(folder: string): string {
  mkdirSync(join(folder, 'assets'), { recursive: true });
  writeFileSync(join(folder, 'index.html'), '<!doctype html><html><head><title>Arcade</title></head></html>');
  writeFileSync(join(folder, 'assets', 'main-1a2b3c.js'), 'export {};');
  writeFileSync(join(folder, 'sw.js'), '');
  return folder;
}

/** A whole game of Gold Hunt that takes exactly this many clicks. */
export function huntReplay(seed: number, clicks = ROUNDS): string {
  const run = startRun(goldHunt, seed);
  for (let miss = 1; miss <= clicks - ROUNDS; miss++) act(run, (run.state.gold + miss) % CELLS);
  for (let round = 0; round < ROUNDS; round++) for (const action of [run.state.gold, NEXT_ROUND]) act(run, action);
  return encodeReplay(replayOf(run));
}

/** A real-time game in which the player never moves. */
export function idleReplay(rules: Rules, seed: number): string {
  return encodeReplay(replayOf(playBack(rules, { game: rules.id, version: rules.version, seed, moves: [] })));
}

/** A server on a data folder of its own, or on one that an earlier server left. */
export function startArcade(data = tempFolder(), site = writeSite(tempFolder())) {
  const store = createStore(data);
  const app = createApp({ store, site, warn: () => undefined });
  onTestFinished(() => app.close());
  const post = (payload: object, headers = {}) => app.inject({ method: 'POST', url: '/api/runs', payload, headers });
  return {
    app,
    store,
    data,
    post,
    hunt: (name: string, seed: number, clicks: number, more = {}) =>
      post({ name, replay: huntReplay(seed, clicks), ...more }),
    upload: (payload: string | Buffer, type = 'application/octet-stream') =>
      app.inject({ method: 'POST', url: '/api/scores', payload, headers: { 'content-type': type } }),
    board: async (game: string, name = '') =>
      (await app.inject({ url: `/api/boards/${game}`, query: { name } })).json<Board>(),
    text: () => readFileSync(store.scoresPath, 'utf8'),
    edit: (text: string | Buffer) => writeFileSync(store.scoresPath, text),
  };
}
