// Measures each goal beside its baseline and prints a Markdown table. Arguments pick parts by name.

import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { startCommand } from '../../e2e/support/servers.ts';
import { chromiumOptions } from '../browsers.ts';
import { benchBots, benchTournaments } from './bots.ts';
import { serveBarePage } from './page/bare.ts';
import { benchCrowd } from './page/crowd.ts';
import { benchFrames } from './page/frames.ts';
import { benchJoin } from './page/join.ts';
import { benchBytes, benchLoad } from './page/load.ts';
import { benchMemory } from './page/memory.ts';
import { benchPuzzles } from './page/puzzles.ts';
import { benchIdle, benchResponse } from './page/response.ts';
import { benchShow } from './page/show.ts';
import { LAPTOP } from './page/visit.ts';
import { benchQuestionFiles } from './question-files.ts';
import { benchReplay } from './replay.ts';
import { benchQuiz, benchSchool, benchServer } from './server.ts';

const PARTS = {
  load: benchLoad,
  join: benchJoin,
  crowd: benchCrowd,
  show: benchShow,
  bytes: benchBytes,
  frames: benchFrames,
  response: benchResponse,
  memory: benchMemory,
  idle: benchIdle,
  puzzles: benchPuzzles,
  replay: benchReplay,
  'question-files': benchQuestionFiles,
  bots: benchBots,
  tournament: benchTournaments,
  server: benchServer,
  matches: benchSchool,
  answers: benchQuiz,
};
const names = process.argv.slice(2);
if (names.some((name) => !(name in PARTS))) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);

const data = mkdtempSync(join(tmpdir(), 'study-break-bench-'));
const [server, bare, browser] = await Promise.all([
  startCommand(data),
  serveBarePage(),
  chromium.launch(chromiumOptions(`--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1`)),
]);
try {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}, Chromium ${browser.version()}\n`);
  console.log('| What | Measured | Baseline | Goal | Met |\n|---|---|---|---|---|');
  for (const [, part] of Object.entries(PARTS).filter(([name]) => names.length === 0 || names.includes(name))) {
    for (const { what, measured, baseline, goal, met } of await part({ browser, url: server.url }, bare.url)) {
      console.log(`| ${what} | ${measured} | ${baseline} | ${goal} | ${met ? 'yes' : '**no**'} |`);
    }
  }
} finally {
  await browser.close();
  await Promise.all([server.stop(), bare.stop()]);
  rmSync(data, { recursive: true });
}
