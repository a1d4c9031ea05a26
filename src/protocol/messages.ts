// What the page and the server say to each other. Each schema gives a type, the server's check and the OpenAPI page.

import * as v from 'valibot';
import { ORIGINS, PERIODS, REASONS, SPEEDS } from '../core/counting.ts';

const [text, flag, whole] = [v.string(), v.boolean(), v.pipe(v.number(), v.integer())];
const typedName = v.pipe(text, v.maxLength(1000));
const runId = v.pipe(text, v.regex(/^[0-9a-f]{1,64}$/));
const day = v.pipe(text, v.maxLength(10), v.description('YYYY-MM-DD'));
const time = v.pipe(whole, v.minValue(0), v.description('Milliseconds since 1970'));
/** With these two, a page can say the same in its own words. */
const coded = { code: text, values: v.array(v.union([text, v.number()])) };

export const Refusal = v.object({ error: text, ...coded });
export type Refusal = v.InferOutput<typeof Refusal>;

/** Something that the host or a player should know of, though nothing was refused. */
const Trouble = v.object({ text, ...coded });
export type Trouble = v.InferOutput<typeof Trouble>;

export const NameQuery = v.object({ name: v.optional(typedName) });

export const Submission = v.object({
  name: typedName,
  replay: text,
  speed: v.optional(v.picklist(SPEEDS)),
  origin: v.optional(v.picklist(ORIGINS)),
  /** The date of a daily game. */
  day: v.optional(day),
  /** For a run that is delivered late. */
  finishedAt: v.optional(time),
  /** By the same clock, which need then not be right. */
  sentAt: v.optional(time),
});
export type Submission = v.InferOutput<typeof Submission>;

/** `name` is the one that it is on the board under, which the host may have changed. */
const run = { id: text, game: text, name: text, score: whole };

/** With a `warning`, the run is stored but its line waits for room in scores.txt. */
export const Receipt = v.object({ ...run, reason: v.picklist(REASONS), warning: v.optional(Trouble) });
export type Receipt = v.InferOutput<typeof Receipt>;

export const SharedRun = v.object({ ...run, reason: v.picklist(REASONS), replay: text, speed: v.picklist(SPEEDS) });
export type SharedRun = v.InferOutput<typeof SharedRun>;

export const Room = v.object({
  /** Where others join, and that address as the rows of a QR code, with 1 for a dark square. Absent on loopback. */
  join: v.optional(v.object({ url: text, qr: v.array(text) })),
  /** The same for the waiting room of a match. */
  matchQr: v.optional(v.array(text)),
  /** Absent in the open room. */
  class: v.optional(v.object({ name: text, code: text, isClosed: flag })),
  generatedNamesOnly: flag,
  /** Whether this caller may import a score file. */
  canImport: flag,
});
export type Room = v.InferOutput<typeof Room>;

export const RoomStatus = v.object({
  /** The server's clock. */
  now: time,
  /** Another one after a restart, or once the database is replaced. */
  room: text,
  /** Rises with any change to the boards, the names or the host's view. */
  boards: whole,
});
export type RoomStatus = v.InferOutput<typeof RoomStatus>;

/** What the room calls whoever types a name. */
export const PlayerName = v.object({ name: text, hidden: flag });
export type PlayerName = v.InferOutput<typeof PlayerName>;

export const Health = v.object({ ok: flag, troubles: v.optional(v.array(Trouble)) });

const UnreadLine = v.object({ line: whole, cause: text, ...coded });
export type UnreadLine = v.InferOutput<typeof UnreadLine>;

export const BoardQuery = v.object({
  ...NameQuery.entries,
  period: v.optional(v.picklist(PERIODS)),
  /** Of a daily board; by default, today. */
  day: v.optional(day),
});

const standing = { rank: whole, name: text, score: whole, run: v.optional(text), avatar: v.optional(whole) };

export const Board = v.object({
  /** One row a player, best first. */
  top: v.array(v.object(standing)),
  you: v.optional(v.object({ ...standing, games: whole, best: whole, average: v.number() })),
  /** The first few lines of scores.txt that could not be read, and how many there are. */
  unread: v.optional(v.object({ count: whole, first: v.array(UnreadLine) })),
  /** True if the named player is hidden, and otherwise absent. */
  isHidden: v.optional(flag),
  /** Of a daily board. */
  day: v.optional(day),
});
export type Board = v.InferOutput<typeof Board>;

/** There is an `undoId` if anything was added. */
export const Imported = v.object({ added: whole, unread: v.array(UnreadLine), undoId: v.optional(whole) });
export type Imported = v.InferOutput<typeof Imported>;

export const UndoImport = v.object({ id: whole });

// What the host's page and the server say to each other. Each request carries the secret as a bearer token.

const HostPlayer = v.object({ name: text, games: whole, hidden: flag });
export type HostPlayer = v.InferOutput<typeof HostPlayer>;

const HostRun = v.object({
  ...run,
  finishedAt: time,
  hidden: flag,
  origin: v.picklist(ORIGINS),
  speed: v.picklist(SPEEDS),
});
export type HostRun = v.InferOutput<typeof HostRun>;

export const HostQuery = v.object({ search: v.optional(typedName) });

/** The latest players and runs whose name contains the search, up to HOST_ROWS of each. */
export const HostView = v.object({
  players: v.array(HostPlayer),
  runs: v.array(HostRun),
  generatedNamesOnly: flag,
  /** In words, the change that `undo` would take back. */
  undo: v.optional(text),
  undoId: v.optional(whole),
  /** How many runs that belong in scores.txt have no line there. */
  missingLines: whole,
  troubles: v.array(Trouble),
  /** Where others might join, likeliest first. The label is the network adapter's name, or empty. */
  addresses: v.array(v.object({ url: text, label: text })),
  /** The one of them that the QR code holds. */
  joinUrl: v.optional(text),
});
export type HostView = v.InferOutput<typeof HostView>;

export const Change = v.variant('type', [
  // A name in use merges the two players, unless `merge` is false.
  v.object({ type: v.literal('rename-player'), name: typedName, to: typedName, merge: v.optional(flag) }),
  v.object({ type: v.literal('hide-player'), name: typedName, hidden: flag }),
  v.object({ type: v.literal('delete-player'), name: typedName }),
  v.object({ type: v.literal('rename-run'), id: runId, to: typedName }),
  v.object({ type: v.literal('hide-run'), id: runId, hidden: flag }),
  v.object({ type: v.literal('generated-names-only'), on: flag }),
  v.object({ type: v.literal('restore-lines') }),
  v.object({ type: v.literal('join-address'), url: text }),
  // With an id, it is refused unless that is the last change.
  v.object({ type: v.literal('undo'), id: v.optional(whole) }),
]);
export type Change = v.InferOutput<typeof Change>;

export const Done = v.object({});

export const OpenApi = v.record(text, v.unknown());
