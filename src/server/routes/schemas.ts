import {
  type Board,
  type Imported,
  ORIGINS,
  type Receipt,
  type Room,
  type SharedRun,
  SPEEDS,
  type Standing,
  type Submission,
  type Tally,
  type UnreadLine,
} from '../../core/api.ts';
import type { Change, HostPlayer, HostRun, HostView } from '../../core/host-api.ts';
import { flag, listOf, objectOf, text, typedName, whole } from './schema-parts.ts';

export const day = { type: 'string', maxLength: 10, description: 'YYYY-MM-DD' };
const time = { type: 'integer', minimum: 0, description: 'Milliseconds since 1970' };
const runId = { type: 'string', pattern: '^[0-9a-f]{1,64}$' };

export const submission = objectOf<Submission>(
  {
    name: typedName,
    replay: text,
    speed: { type: 'integer', enum: SPEEDS },
    origin: { type: 'string', enum: ORIGINS },
    day,
    finishedAt: time,
  },
  'speed',
  'origin',
  'day',
  'finishedAt',
);

const receiptFields = { id: text, game: text, name: text, score: whole };
export const receipt = objectOf<Receipt>(receiptFields);
export const sharedRun = objectOf<SharedRun>({ ...receiptFields, replay: text });

const standingFields = { rank: whole, name: text, score: whole, run: text };
const unreadLines = listOf(objectOf<UnreadLine>({ line: whole, cause: text }));

export const board = objectOf<Board>(
  {
    top: listOf(objectOf<Standing>(standingFields, 'run')),
    you: objectOf<Standing & Tally>(
      { ...standingFields, games: whole, best: whole, average: { type: 'number' } },
      'run',
    ),
    unread: objectOf<Required<Board>['unread']>({ count: whole, first: unreadLines }),
  },
  'you',
  'unread',
);

export const imported = objectOf<Imported>({ added: whole, unread: unreadLines });

export const room = objectOf<Room>(
  { join: objectOf<Required<Room>['join']>({ url: text, qr: listOf(text) }), generatedNamesOnly: flag },
  'join',
);

export const hostView = objectOf<HostView>(
  {
    players: listOf(objectOf<HostPlayer>({ name: text, games: whole, hidden: flag })),
    runs: listOf(objectOf<HostRun>({ ...receiptFields, finishedAt: time, hidden: flag })),
    generatedNamesOnly: flag,
    undo: text,
  },
  'undo',
);

const CHANGES: { [Kind in Change as Kind['type']]: Record<Exclude<keyof Kind, 'type'>, object> } = {
  'rename-player': { name: typedName, to: typedName },
  'hide-player': { name: typedName, hidden: flag },
  'delete-player': { name: typedName },
  'rename-run': { id: runId, to: typedName },
  'hide-run': { id: runId, hidden: flag },
  'generated-names-only': { on: flag },
  undo: {},
};

export const change = {
  type: 'object',
  required: ['type'],
  discriminator: { propertyName: 'type' },
  oneOf: Object.entries(CHANGES).map(([type, fields]) => ({
    ...objectOf({ type: { type: 'string', enum: [type] }, ...fields }),
    additionalProperties: false,
  })),
};
