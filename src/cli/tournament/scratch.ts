// An entry's own copy of its files, with its own home and temp folders. It prevents accidents, and is no sandbox.

import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, sep } from 'node:path';
import { messageOf } from '../../core/problems.ts';
import { causeOf } from '../../server/errors.ts';
import type { Surroundings } from '../bot/child.ts';
import { onExit } from '../bot/exit.ts';
import { BotFailure } from '../bot/failure.ts';
import { naming, type Program } from './hand-in.ts';
import type { Interpreter } from './interpreters.ts';
import { read } from './items.ts';

export interface Scratch {
  /** The folder that its files are in. */
  folder: string;
  command: string[];
  surroundings: Surroundings;
}

/** Programs cannot start without these. Node adds a few more on Windows. */
const PASSED_ON = ['PATH', 'PATHEXT', 'SystemRoot', 'ComSpec', 'LD_LIBRARY_PATH'];

/** Linux can tell which processes have left the bot's group but still work in its folder. */
function killStrays(root: string): void {
  if (process.platform !== 'linux') return;
  for (const pid of readdirSync('/proc').filter(Number)) {
    try {
      if (`${readlinkSync(`/proc/${pid}/cwd`)}/`.startsWith(`${root}/`)) process.kill(Number(pid), 'SIGKILL');
    } catch {
      // It has ended, or is another user's.
    }
  }
}

function unlock(folder: string): void {
  chmodSync(folder, 0o700);
  for (const one of readdirSync(folder, { withFileTypes: true })) if (one.isDirectory()) unlock(join(folder, one.name));
}

function remove(root: string): void {
  killStrays(root);
  const removeAll = (): void => rmSync(root, { recursive: true, force: true, maxRetries: 4 });
  try {
    removeAll();
  } catch {
    try {
      unlock(root);
      removeAll();
    } catch (error) {
      console.error(`warning: ${root} could not be removed. ${messageOf(error)}`);
    }
  }
}

function makeRoot(): string {
  try {
    return realpathSync(mkdtempSync(join(tmpdir(), 'study-break-entry-')));
  } catch (error) {
    throw new Error(`No scratch folder can be made in ${tmpdir()}. ${messageOf(error)}`);
  }
}

/** A hand-in that cannot be copied is a BotFailure. A full disk is not its fault, and ends the tournament. */
export async function inScratch<Result>(
  { main, files }: Program,
  interpreter: Interpreter,
  work: (scratch: Scratch) => Promise<Result>,
): Promise<Result> {
  const root = makeRoot();
  const callOff = onExit(() => remove(root));
  try {
    const folder = join(root, 'files');
    const home = join(root, 'home');
    const temp = join(root, 'temp');
    for (const path of [home, temp]) mkdirSync(path);
    for (const [path, file] of files) {
      try {
        const bytes = await naming(file, read(file));
        mkdirSync(dirname(join(folder, path)), { recursive: true });
        writeFileSync(join(folder, path), bytes, { mode: 0o700 });
      } catch (error) {
        if (causeOf(error) === 'disk-full') throw new Error(`There is no room for scratch copies in ${tmpdir()}.`);
        throw new BotFailure('not-started', [messageOf(error).replaceAll(folder + sep, '')]);
      }
    }
    const env = {
      ...Object.fromEntries(PASSED_ON.map((name) => [name, process.env[name]])),
      ...{ HOME: home, USERPROFILE: home, APPDATA: home, LOCALAPPDATA: home, TMPDIR: temp, TEMP: temp, TMP: temp },
      LANG: process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8',
      ...interpreter.env,
    };
    const file = join(folder, main);
    const command = interpreter.command(file, { home, temp });
    return await work({ folder, command, surroundings: { cwd: dirname(file), env } });
  } finally {
    remove(root);
    callOff();
  }
}
