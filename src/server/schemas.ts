import { ORIGINS, SPEEDS, type Submission } from '../core/api.ts';

export const submissionSchema = {
  type: 'object',
  required: ['name', 'replay'] satisfies (keyof Submission)[],
  properties: {
    name: { type: 'string', maxLength: 1000 },
    replay: { type: 'string' },
    speed: { enum: SPEEDS },
    origin: { enum: ORIGINS },
    finishedAt: { type: 'integer', minimum: 0 },
  } satisfies Record<keyof Submission, object>,
};

export const boardQuerySchema = {
  type: 'object',
  properties: { name: { type: 'string', maxLength: 1000 } },
};
