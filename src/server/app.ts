import fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { foreignCause } from './guard.ts';
import { refusalOf } from './refusal.ts';
import { addRunRoutes, addScoreFileRoutes } from './routes.ts';
import { addSite } from './site.ts';
import type { Store } from './store.ts';

export interface AppOptions {
  store: Store;
  /** The absolute path of the built arcade. */
  site: string;
  /** Tells the person who runs the server about a failure on its side. */
  warn(message: string): void;
}

export function createApp({ store, site, warn }: AppOptions): FastifyInstance {
  const app = fastify({
    // A browser's spare connections would hold up Ctrl-C. A run that is cut off is sent again.
    forceCloseConnections: true,
    ajv: { customOptions: { coerceTypes: false } },
    frameworkErrors: (error, _request, reply: FastifyReply) => reply.code(400).send({ error: error.message }),
  });

  app.addHook('onRequest', async (request, reply) => {
    reply.header('x-content-type-options', 'nosniff');
    if (request.url.startsWith('/api/')) reply.header('cache-control', 'no-store');
    const cause = foreignCause(request);
    if (cause) return reply.code(403).send({ error: cause });
  });
  app.addHook('onClose', () => store.close());

  app.setNotFoundHandler((_request, reply) => reply.code(404).send({ error: 'There is nothing at this address.' }));
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    const { status, cause } = refusalOf(error, request);
    if (status >= 500) warn(status === 503 ? cause : (error.stack ?? cause));
    return reply.code(status).send({ error: cause });
  });

  // Each in a scope of its own, because they accept different content types.
  app.register(async (scope) => addRunRoutes(scope, store));
  app.register(async (scope) => addScoreFileRoutes(scope, store));
  addSite(app, site);
  return app;
}
