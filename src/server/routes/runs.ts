import type { FastifyInstance } from 'fastify';
import type { Receipt, SharedRun, Submission } from '../../core/api.ts';
import { cleanName } from '../../core/names.ts';
import { MAX_REPLAY_CHARACTERS } from '../../core/replay.ts';
import { noSuchRun, sharedRun } from '../runs/find.ts';
import type { Context } from './context.ts';
import { answer, objectOf, refusals, text, typedName } from './schema-parts.ts';
import * as schemas from './schemas.ts';

const MAX_RUN_BYTES = MAX_REPLAY_CHARACTERS + 20_000;

const SEND = {
  summary: 'Check a run by replaying it, and store it',
  body: schemas.submission,
  response: {
    200: answer('It was already stored.', schemas.receipt),
    201: answer('It is stored.', schemas.receipt),
    ...refusals(400, 409, 413, 415, 503),
  },
};

const WATCH = {
  summary: 'A run with its replay; a daily one only if `name` has played that day',
  params: objectOf({ id: text }),
  querystring: objectOf({ name: typedName }, 'name'),
  response: { 200: answer('The run.', schemas.sharedRun), ...refusals(400, 404, 503) },
};

export function addRunRoutes(app: FastifyInstance, { store, events, check }: Context): void {
  app.post<{ Body: Submission }>(
    '/api/runs',
    { bodyLimit: MAX_RUN_BYTES, schema: SEND },
    async (request, reply): Promise<Receipt> => {
      const run = await check(request.body, Date.now());
      const { id, name, isNew } = await store.addRun(run);
      events.announce(run.game);
      reply.code(isNew ? 201 : 200);
      return { id, game: run.game, name, score: run.score };
    },
  );

  app.get<{ Params: { id: string }; Querystring: { name?: string } }>(
    '/api/runs/:id',
    { schema: WATCH },
    async ({ params, query }): Promise<SharedRun> => {
      const db = await store.database();
      if (!db) throw noSuchRun();
      return sharedRun(db, params.id, cleanName(query.name ?? ''));
    },
  );
}
