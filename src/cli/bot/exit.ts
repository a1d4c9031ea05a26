// What must be undone however the command ends. One listener serves any number of bots.

import { constants } from 'node:os';

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', process.platform === 'win32' ? 'SIGBREAK' : 'SIGQUIT'] as const;
const cleanUps = new Set<() => void>();

/** A bot's group does not hear the terminal's Ctrl-C. */
const leave = (signal: NodeJS.Signals): never => process.exit(128 + constants.signals[signal]);

/** The latest first, so a bot is dead before its folder is removed. */
function cleanAllUp(): void {
  for (const cleanUp of [...cleanUps].reverse()) cleanUp();
}

function listen(how: 'on' | 'off'): void {
  process[how]('exit', cleanAllUp);
  for (const signal of SIGNALS) process[how](signal, leave);
}

/** Gives the function that calls it off. */
export function onExit(cleanUp: () => void): () => void {
  if (cleanUps.size === 0) listen('on');
  cleanUps.add(cleanUp);
  return () => {
    if (cleanUps.delete(cleanUp) && cleanUps.size === 0) listen('off');
  };
}
