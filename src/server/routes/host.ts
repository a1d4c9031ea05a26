import { Readable } from 'node:stream';
import type { FastifyInstance } from 'fastify';
import type { Change, HostView } from '../../core/host-api.ts';
import { cleanName } from '../../core/names.ts';
import { runsCsv } from '../host/csv.ts';
import { hostView } from '../host/view.ts';
import { hostOnly } from '../http/secret.ts';
import { checkName } from '../runs/submission.ts';
import type { Context } from './context.ts';
import { answer, download, objectOf, refusals, HOST_SECURITY as security, typedName } from './schema-parts.ts';
import * as schemas from './schemas.ts';

const MAX_CHANGE_BYTES = 10_000;

const VIEW = {
  summary: 'The latest players and runs whose name contains the search',
  security,
  querystring: objectOf({ search: typedName }, 'search'),
  response: { 200: answer('What the host sees.', schemas.hostView), ...refusals(400, 401, 503) },
};

const CHANGE = {
  summary: 'Rename, hide, delete, undo, or allow only generated names',
  security,
  body: schemas.change,
  response: { 200: answer('It shows everywhere.', objectOf({})), ...refusals(400, 401, 404, 409, 413, 415, 503) },
};

const CSV = {
  summary: 'Download every run, and the rows that are only in scores.txt',
  security,
  response: { 200: download('A header, then one run a line.', 'text/csv'), ...refusals(401, 503) },
};

const cleaned = (change: Change): Change => ({
  ...change,
  ...('name' in change && { name: cleanName(change.name) }),
  ...('to' in change && { to: checkName(change.to) }),
});

export function addHostRoutes(app: FastifyInstance, { store, events, secret }: Context): void {
  const onRequest = hostOnly(secret);

  app.get<{ Querystring: { search?: string } }>(
    '/api/host',
    { onRequest, schema: VIEW },
    async ({ query }): Promise<HostView> => {
      const { rows } = await store.scores();
      return hostView(await store.database(), rows, cleanName(query.search ?? ''));
    },
  );

  app.post<{ Body: Change }>(
    '/api/host',
    { onRequest, schema: CHANGE, bodyLimit: MAX_CHANGE_BYTES },
    async ({ body }) => {
      // Even one that fails on scores.txt has changed the other boards.
      await store.change(cleaned(body)).finally(() => events.announce('*'));
      return {};
    },
  );

  app.get('/api/host/runs.csv', { onRequest, schema: CSV }, async (_request, reply) => {
    const { rows } = await store.scores();
    const csv = runsCsv(await store.database(), rows);
    reply.type('text/csv; charset=utf-8').header('content-disposition', 'attachment; filename="runs.csv"');
    return reply.send(Readable.from(csv, { objectMode: false }));
  });
}
