// What the server must survive, each shown against a server of our own on loopback. Name some to run only those.

import { messageOf } from '../../src/core/problems.ts';
import { classKills, restoreKills } from './class-kills.ts';
import { buildCommand, removeCommand } from './command.ts';
import { crowd } from './crowd.ts';
import { classOnBadDisk, fullDisk, matchOnFullDisk, readOnlyFolder, secondServer } from './disks.ts';
import { kills } from './kills.ts';
import { matchKills } from './matches.ts';
import { mutations } from './mutations.ts';

/** `KILLS=5` makes the trials short. */
const most = (kills: number): number => Math.min(kills, Number(process.env.KILLS ?? kills));

const TRIALS: Record<string, (command: string) => Promise<string>> = {
  crowd: (command) => crowd(command, { games: 5, seconds: 12, siteFiles: 100, floodRequests: 200_000 }),
  kills: (command) => kills(command, most(100)),
  'class-kills': (command) => classKills(command, most(60)),
  'restore-kills': (command) => restoreKills(command, most(40)),
  matches: (command) => matchKills(command, most(50)),
  'full-disk': (command) => fullDisk(command, true),
  'full-disk-match': (command) => matchOnFullDisk(command, true),
  'full-disk-class': (command) => classOnBadDisk(command, true, 'full'),
  'read-only': (command) => readOnlyFolder(command, true),
  'read-only-class': (command) => classOnBadDisk(command, true, 'read-only'),
  'second-server': secondServer,
  mutations: (command) => mutations(command, 10_000),
};

const named = process.argv.slice(2);
const command = await buildCommand();
for (const name of named.length > 0 ? named : Object.keys(TRIALS)) {
  try {
    const trial = TRIALS[name];
    if (!trial) throw new Error(`Choose from ${Object.keys(TRIALS).join(', ')}.`);
    console.log(`${name}: ${await trial(command)}`);
  } catch (error) {
    console.error(`${name}: FAILED ${messageOf(error)}`);
    process.exitCode = 1;
  }
}
removeCommand(command);
