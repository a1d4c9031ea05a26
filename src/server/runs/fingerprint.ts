import { createHash } from 'node:crypto';

export const fingerprint = (text: string, length: number): string =>
  createHash('sha256').update(text).digest('hex').slice(0, length);

const [REPLAY_PART, NAME_PART] = [20, 12];

/** The first part comes from the replay alone, so that the ids of its copies sort together. */
export function runId(replay: string, name: string): string {
  const moves = fingerprint(replay, REPLAY_PART);
  return moves + fingerprint(`${moves} ${name}`, NAME_PART);
}

/** The id of any run with the same replay lies between these two. */
export function copiesOf(id: string): [string, string] {
  const moves = id.slice(0, REPLAY_PART);
  return [moves, `${moves}g`];
}
