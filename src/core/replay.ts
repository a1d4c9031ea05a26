import { createReader, fromBase64Url, type Reader, toBase64Url, writeAscii, writeVarint } from './bytes.ts';
import { InputError } from './input-error.ts';
import { MAX_SEED } from './random.ts';
import { TICKS_PER_SECOND } from './rules.ts';

export interface Move {
  tick: number;
  action: number;
}

export interface Replay {
  game: string;
  version: number;
  seed: number;
  moves: Move[];
}

const FORMAT = 1;
const MAX_ID_LENGTH = 40;
const MAX_SMALL_NUMBER = 0xffff;
export const MAX_TICKS = 30 * 60 * TICKS_PER_SECOND;
/** The page makes at most one move a tick in the longest game, so no honest replay passes these two. */
export const MAX_MOVES = 108_000;
export const MAX_REPLAY_CHARACTERS = 300_000;

export function writeReplay(bytes: number[], { game, version, seed, moves }: Replay): void {
  bytes.push(FORMAT);
  writeAscii(bytes, game);
  for (const value of [version, seed, moves.length]) writeVarint(bytes, value);
  let previous = 0;
  for (const { tick, action } of moves) {
    writeVarint(bytes, tick - previous);
    writeVarint(bytes, action);
    previous = tick;
  }
}

/** The same replay always gives the same text. */
export function encodeReplay(replay: Replay): string {
  const bytes: number[] = [];
  writeReplay(bytes, replay);
  return toBase64Url(bytes);
}

export function decodeReplay(text: string): Replay {
  if (text.length > MAX_REPLAY_CHARACTERS) {
    throw new InputError(`The replay is longer than the limit of ${MAX_REPLAY_CHARACTERS} characters.`);
  }
  return readReplay(createReader(fromBase64Url(text, 'replay'), 'replay'));
}

/** Reads to the end of the data. */
export function readReplay(reader: Reader): Replay {
  if (reader.varint(MAX_SEED) !== FORMAT) {
    throw new InputError('This is not a replay, or it needs a newer version of Study Break.');
  }
  const game = reader.ascii(MAX_ID_LENGTH);
  if (!/^[a-z][a-z\d-]*$/.test(game)) throw new InputError('The replay is damaged.');
  const version = reader.varint(MAX_SMALL_NUMBER);
  const seed = reader.varint(MAX_SEED);
  const count = reader.varint(MAX_SEED);
  if (count > MAX_MOVES) throw new InputError(`The replay has more than the limit of ${MAX_MOVES} moves.`);

  const moves: Move[] = [];
  for (let tick = 0; moves.length < count; ) {
    tick += reader.varint(MAX_SEED);
    if (tick > MAX_TICKS) throw new InputError('The replay is longer than the limit of 30 minutes.');
    moves.push({ tick, action: reader.varint(MAX_SMALL_NUMBER) });
  }
  reader.end();
  return { game, version, seed, moves };
}
