import { InputError } from '../core/input-error.ts';
import { MAX_REPLAY_FILE_BYTES, type NamedReplay, readReplayFile, writeReplayFile } from '../core/replay-file.ts';
import { download, readFile } from './files.ts';
import { goTo } from './router.ts';

/** The id under which a replay from a file is watched. */
export const FROM_FILE = 'file';
let opened: NamedReplay | undefined;

export function openedReplay(): NamedReplay {
  if (!opened) throw new InputError('A replay from a file is not kept. Open the file again from Progress.');
  return opened;
}

export async function openReplay(file: File): Promise<undefined> {
  opened = readReplayFile(await readFile(file, MAX_REPLAY_FILE_BYTES));
  goTo('replay', FROM_FILE);
}

export function saveReplay(named: NamedReplay): void {
  download(`${named.replay.game}-replay.json`, writeReplayFile(named));
}
