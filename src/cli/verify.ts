import { verify } from '../core/playback.ts';
import { MAX_REPLAY_FILE_BYTES, readReplayFile } from '../core/replay-file.ts';
import { scoreOf } from '../core/run.ts';
import { allRules } from '../games/all-rules.ts';
import { readLimited } from './read-limited.ts';

function verdictOn(bytes: Uint8Array): string {
  const { name, replay } = readReplayFile(bytes);
  const run = verify(allRules, replay);
  return `Game:  ${run.rules.title}\nName:  ${name}\nScore: ${scoreOf(run)}`;
}

export async function printVerdict(path: string): Promise<void> {
  console.log(await readLimited(path, MAX_REPLAY_FILE_BYTES, verdictOn));
}
