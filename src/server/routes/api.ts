import swagger from '@fastify/swagger';
import type { FastifyInstance } from 'fastify';
import { version } from '../../../package.json';
import { addLimits, type Limits } from '../http/limits.ts';
import { addBoardRoutes } from './boards.ts';
import type { Context } from './context.ts';
import { addHostRoutes } from './host.ts';
import { addRoomRoutes } from './room.ts';
import { addRunRoutes } from './runs.ts';
import { answer, refusals } from './schema-parts.ts';
import { addScoreFileRoutes } from './scores.ts';

const DESCRIPTION = {
  summary: 'This description',
  response: { 200: answer('OpenAPI 3.', { type: 'object', additionalProperties: true }), ...refusals() },
};

export async function addApi(app: FastifyInstance, context: Context, limits: Limits): Promise<void> {
  app.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });
  await addLimits(app, limits, context.secret);
  await app.register(swagger, {
    openapi: {
      info: { title: 'Study Break', version },
      components: { securitySchemes: { host: { type: 'http', scheme: 'bearer' } } },
    },
  });
  app.removeContentTypeParser('text/plain');

  for (const add of [addRunRoutes, addBoardRoutes, addRoomRoutes, addHostRoutes]) add(app, context);
  app.register(async (scope) => addScoreFileRoutes(scope, context));
  app.get('/api/openapi.json', { schema: DESCRIPTION }, async () => ({ ...app.swagger(), servers: [{ url: '..' }] }));
}
