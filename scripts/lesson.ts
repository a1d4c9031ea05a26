// Runs each bot of docs/lesson.md, and fails unless it gets the total that stands beside its link there.

import { equal } from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { figure } from '../src/bots/report.ts';
import { findPython } from './browsers.ts';

const lines = readFileSync('docs/lesson.md', 'utf8').split('\n');
for (const file of readdirSync('docs/lesson')) {
  const args = [
    'dist/node/cli.js',
    'bot',
    'gold-hunt',
    '--json',
    '--',
    findPython() ?? 'python3',
    `docs/lesson/${file}`,
  ];
  const total = figure(JSON.parse(execFileSync(process.execPath, args, { encoding: 'utf8' })).total);
  console.log(`${file}: ${total}`);
  equal(lines.find((line) => line.includes(`(lesson/${file})`))?.match(/\d+,\d{3}/)?.[0], total);
}
