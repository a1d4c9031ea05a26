import type { FastifyInstance } from 'fastify';
import type { Imported, Receipt, Submission } from '../core/api.ts';
import { cleanName } from '../core/names.ts';
import { MAX_REPLAY_CHARACTERS } from '../core/replay.ts';
import { allRules } from '../games/all-rules.ts';
import { MAX_FILE_BYTES, readScoreFile } from '../scorefile/read.ts';
import { writeScoreFile } from '../scorefile/write.ts';
import { boardQuerySchema, submissionSchema } from './schemas.ts';
import type { Store } from './store.ts';
import { checkSubmission } from './submission.ts';

export const MAX_RUN_BYTES = MAX_REPLAY_CHARACTERS + 20_000;
const MAX_UNREAD_LISTED = 10_000;

export function addRunRoutes(app: FastifyInstance, store: Store): void {
  app.removeContentTypeParser('text/plain');

  app.post<{ Body: Submission }>(
    '/api/runs',
    { bodyLimit: MAX_RUN_BYTES, schema: { body: submissionSchema }, config: { accepts: 'application/json' } },
    async (request, reply): Promise<Receipt> => {
      const run = checkSubmission(request.body, Date.now());
      reply.code((await store.addRun(run)) ? 201 : 200);
      return { id: run.id, game: run.rules.id, score: run.score };
    },
  );

  app.get<{ Params: { game: string }; Querystring: { name?: string } }>(
    '/api/boards/:game',
    { schema: { querystring: boardQuerySchema } },
    async ({ params: { game }, query }, reply) => {
      if (allRules.some(({ id }) => id === game)) return store.board(game, cleanName(query.name ?? ''));
      return reply.code(404).send({ error: `There is no game called "${game}".` });
    },
  );
}

export function addScoreFileRoutes(app: FastifyInstance, store: Store): void {
  const accepts = 'application/octet-stream';
  app.removeAllContentTypeParsers();
  app.addContentTypeParser(accepts, { parseAs: 'buffer' }, (_request, body, done) => done(null, body));

  app.get('/api/scores', async (_request, reply) => {
    const { rows, unread } = await store.scores();
    reply.type('text/plain; charset=utf-8').header('content-disposition', 'attachment; filename="scores.txt"');
    return writeScoreFile(rows, unread);
  });

  app.post<{ Body: Buffer | undefined }>(
    '/api/scores',
    { bodyLimit: MAX_FILE_BYTES, config: { accepts } },
    async ({ body }): Promise<Imported> => {
      const { rows, unread } = readScoreFile(body ?? new Uint8Array());
      return {
        added: rows.length > 0 ? await store.importRows(rows) : 0,
        unread: unread.slice(0, MAX_UNREAD_LISTED).map(({ line, cause }) => ({ line, cause })),
      };
    },
  );
}
