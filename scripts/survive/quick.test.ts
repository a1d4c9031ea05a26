import { afterAll, beforeAll, expect, test } from 'vitest';
import { classKills, restoreKills } from './class-kills.ts';
import { buildCommand, removeCommand } from './command.ts';
import { crowd } from './crowd.ts';
import { classOnBadDisk, fullDisk, matchOnFullDisk, readOnlyFolder, secondServer } from './disks.ts';
import { kills } from './kills.ts';
import { mutations } from './mutations.ts';

let command = '';
beforeAll(async () => {
  command = await buildCommand();
}, 60_000);
afterAll(() => removeCommand(command));

test.for([
  ['forty players and a flood', () => crowd(command, { games: 1, seconds: 0, siteFiles: 1, floodRequests: 600 })],
  ['kill -9', () => kills(command, 3)],
  ['kill -9 in a class', () => classKills(command, 2)],
  ['kill -9 in a restore', () => restoreKills(command, 2)],
  ['a full disk in a class', () => classOnBadDisk(command, false, 'full')],
  ['a full disk', () => fullDisk(command, false)],
  ['Ctrl-C with a match on a full disk', () => matchOnFullDisk(command, false)],
  ['a read-only folder', () => readOnlyFolder(command, false)],
  ['a second server', () => secondServer(command)],
  ['mutated requests', () => mutations(command, 500)],
])('the server survives %s', async ([, trial], { skip }) => {
  const outcome = trial();
  await expect(outcome).resolves.toBeTypeOf('string');
  skip((await outcome).startsWith('skipped'), await outcome);
});
