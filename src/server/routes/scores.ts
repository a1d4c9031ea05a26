import type { FastifyInstance } from 'fastify';
import type { Imported } from '../../core/api.ts';
import { MAX_FILE_BYTES, readScoreFile } from '../../scorefile/read.ts';
import { writeScoreFile } from '../../scorefile/write.ts';
import { isShared } from '../http/reach.ts';
import { hostOnly } from '../http/secret.ts';
import { FILED_GAME } from '../runs/find.ts';
import type { Context } from './context.ts';
import { answer, download, HOST_SECURITY, refusals } from './schema-parts.ts';
import * as schemas from './schemas.ts';

const MAX_UNREAD_LISTED = 10_000;
const accepts = 'application/octet-stream';

const EXPORT = {
  summary: 'Download scores.txt',
  response: { 200: download('One `name,score` a line.', 'text/plain'), ...refusals(503) },
};

const IMPORT = {
  summary: 'Add the rows of a score file that scores.txt lacks',
  body: { content: { [accepts]: { schema: {} } } },
  response: { 200: answer('What was added.', schemas.imported), ...refusals(400, 401, 413, 415, 503) },
};

/** Needs a scope of its own, because it takes no JSON. */
export function addScoreFileRoutes(app: FastifyInstance, { store, events, reach, secret }: Context): void {
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(accepts, { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  app.get('/api/scores', { schema: EXPORT }, async (_request, reply) => {
    const { rows, unread } = await store.scores();
    reply.type('text/plain; charset=utf-8').header('content-disposition', 'attachment; filename="scores.txt"');
    return writeScoreFile(rows, unread);
  });

  const access = isShared(reach)
    ? { schema: { ...IMPORT, security: HOST_SECURITY }, onRequest: hostOnly(secret) }
    : { schema: IMPORT };
  app.post<{ Body: Buffer | undefined }>(
    '/api/scores',
    { ...access, bodyLimit: MAX_FILE_BYTES, config: { accepts } },
    async ({ body }): Promise<Imported> => {
      const { rows, unread } = readScoreFile(body ?? new Uint8Array());
      const added = rows.length > 0 ? await store.importRows(rows) : 0;
      if (added > 0) events.announce(FILED_GAME);
      return { added, unread: unread.slice(0, MAX_UNREAD_LISTED) };
    },
  );
}
