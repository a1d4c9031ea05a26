import fastify, { type FastifyError, type FastifyInstance, type FastifyReply } from 'fastify';
import { createEvents } from './http/events.ts';
import { foreignCause } from './http/guard.ts';
import { SAFETY_HEADERS } from './http/headers.ts';
import { LIMITS, type Limits } from './http/limits.ts';
import { type Reach, withoutPrefix } from './http/reach.ts';
import { refusalOf } from './http/refusal.ts';
import { addSite } from './http/site.ts';
import { addApi } from './routes/api.ts';
import type { Check } from './runs/checker.ts';
import { checkSubmission } from './runs/submission.ts';
import type { Store } from './store/store.ts';
import { watch } from './store/watch.ts';

export interface AppOptions {
  store: Store;
  /** The absolute path of the built arcade. */
  site: string;
  /** The host's. */
  secret: string;
  reach?: Reach;
  limits?: Limits;
  check?: Check;
  /** Tells the person who runs the server about a failure on its side. */
  warn(message: string): void;
}

/** Time enough to send the largest score file over a poor network. */
const REQUEST_MILLISECONDS = 120_000;

export function createApp(options: AppOptions): FastifyInstance {
  const { store, site, secret, reach = {}, limits = LIMITS, check = checkSubmission, warn } = options;
  const app = fastify({
    // A browser's spare connections would hold up Ctrl-C. A run that is cut off is sent again.
    forceCloseConnections: true,
    requestTimeout: REQUEST_MILLISECONDS,
    // Only for telling players apart in the rate limits; an address grants nothing.
    trustProxy: reach.publicUrl ? 'loopback' : false,
    rewriteUrl: ({ url = '/' }) => withoutPrefix(reach, url),
    ajv: { customOptions: { coerceTypes: false, discriminator: true } },
    frameworkErrors: (error, _request, reply: FastifyReply) => reply.code(400).send({ error: error.message }),
  });
  const events = createEvents();
  const stopWatching = watch(store, events.announce, warn);

  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(SAFETY_HEADERS);
    const cause = foreignCause(reach, request);
    if (cause) reply.code(403).send({ error: cause });
    // The pages' relative addresses need the slash.
    else if (reach.publicUrl?.pathname === `${request.url.split('?')[0]}/`) reply.redirect(reach.publicUrl.pathname);
    else done();
  });
  app.addHook('preClose', async () => {
    stopWatching();
    events.close();
  });
  app.addHook('onClose', () => store.close());

  app.setNotFoundHandler((_request, reply) => reply.code(404).send({ error: 'There is nothing at this address.' }));
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    const { status, cause } = refusalOf(error, request);
    if (status >= 500) warn(status === 503 ? cause : (error.stack ?? cause));
    return reply.code(status).send({ error: cause });
  });

  app.register((scope) => addApi(scope, { store, events, reach, secret, check }, limits));
  addSite(app, site);
  return app;
}
