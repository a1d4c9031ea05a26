import * as v from 'valibot';
import { InputError } from './input-error.ts';
import { readJsonFile } from './json-file.ts';
import { NameSchema } from './name-schema.ts';
import { decodeReplay, encodeReplay, type Replay } from './replay.ts';

export interface NamedReplay {
  name: string;
  replay: Replay;
}

const KIND = { format: 'study-break-replay', version: 1, what: 'replay' };
/** Room for the longest replay, even saved again as UTF-16. Nothing in the file is compressed. */
export const MAX_REPLAY_FILE_BYTES = 700_000;

export const writeReplayFile = ({ name, replay }: NamedReplay): string =>
  `${JSON.stringify({ format: KIND.format, version: KIND.version, name, replay: encodeReplay(replay) }, null, 1)}\n`;

export function readReplayFile(bytes: Uint8Array): NamedReplay {
  if (bytes.length > MAX_REPLAY_FILE_BYTES) throw new InputError('The file is larger than the limit of 700 kB.');
  const { name, replay } = readJsonFile(bytes, KIND, v.object({ name: NameSchema, replay: v.string() }));
  return { name, replay: decodeReplay(replay.trim()) };
}
