import { IncomingMessage } from 'node:http';
import rateLimit from '@fastify/rate-limit';
import swagger from '@fastify/swagger';
import websocket from '@fastify/websocket';
import fastify, { type FastifyError, type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { version } from '../../../package.json';
import { InputError } from '../../core/problems.ts';
import type { Topic } from '../../protocol/changes.ts';
import { causeOf, problemOf, Refused, requestProblem } from '../errors.ts';
import type { HostFile } from '../host-file.ts';
import type { Store } from '../room/store.ts';
import { type Jobs, jobsHere } from '../room/thread.ts';
import { asksForSocket, hasAccess, refuseForeign } from './access.ts';
import { createJoining, type Network } from './addresses.ts';
import { createArrivals } from './arrivals.ts';
import { createClassCodes, withinRoom } from './class-codes.ts';
import { classRoutes } from './class-routes.ts';
import { downloadRoutes } from './downloads.ts';
import { hostRoutes } from './host-routes.ts';
import { createJoinSwitch, type JoinSwitch } from './join-switch.ts';
import { memberRoutes } from './member-routes.ts';
import { playerRoutes } from './player-routes.ts';
import { progressRoutes } from './progress-routes.ts';
import { type Limits, limitRequests } from './rate-limits.ts';
import { restoreRoutes } from './restore-routes.ts';
import { resultsRoutes } from './results-routes.ts';
import { createRooms, type Rooms } from './rooms.ts';
import { addRoutes, type Context } from './route.ts';
import { serverRoutes } from './server-routes.ts';
import { setRoutes } from './set-routes.ts';
import { addSite, SAFETY_HEADERS } from './site.ts';
import { addSockets, MAX_FRAME_BYTES } from './sockets.ts';

declare module 'fastify' {
  interface FastifyInstance {
    rooms: Rooms;
    joinSwitch: JoinSwitch;
  }
}

export interface AppOptions {
  store: Store;
  /** The absolute path of the built arcade. */
  site: string;
  hostFile: HostFile;
  network?: Network;
  limits?: Limits;
  jobs?: Jobs;
  /** Stops the server at once. Without it, the host's page has no Quit. */
  quit?(): void;
  /** The clock of matches. */
  now?(): number;
  /** Tells the person who runs the server about a failure on its side. */
  warn(message: string): void;
}

/** Time enough to send the largest score file over a poor network. */
const REQUEST_MILLISECONDS = 120_000;
const MEGABYTE = 1024 * 1024;

function refusalOf(error: FastifyError, { routeOptions }: FastifyRequest): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof InputError) return new Refused(400, error.problem);
  const status = error.statusCode ?? 500;
  const limit = routeOptions.bodyLimit;
  if (status === 413 && limit < MEGABYTE) return new Refused(413, requestProblem('too-large-kb', limit / 1000));
  if (status === 413) return new Refused(413, requestProblem('too-large-mb', limit / MEGABYTE));
  if (status === 415)
    return new Refused(415, requestProblem('wrong-type', routeOptions.config.accepts ?? 'application/json'));
  if (status < 500) return new Refused(status, requestProblem('bad-request', error.message));
  if (causeOf(error)) return new Refused(503, problemOf('data-unreadable', error));
  return new Refused(status, requestProblem('server-fault'));
}

const refuse = (reply: FastifyReply, { statusCode, problem: { text, code, values } }: Refused): FastifyReply =>
  reply.code(statusCode).send({ error: text, code, values });

/**
 * Node hands every request that offers an upgrade to the WebSocket server, with its body unread. Java and curl offer
 * HTTP/2 that way, which a server is free to pass over. From Node 22.21, `shouldUpgradeCallback` does the same.
 */
class Request extends IncomingMessage {
  declare offersUpgrade: boolean | undefined;

  get upgrade(): boolean {
    return Boolean(this.offersUpgrade) && (this.method === 'CONNECT' || asksForSocket(this));
  }

  set upgrade(isOffered: boolean) {
    this.offersUpgrade = isOffered;
  }
}

const steadyNow = (): number => performance.timeOrigin + performance.now();

async function addApi(api: FastifyInstance, context: Context, limits?: Limits): Promise<void> {
  const limit = limitRequests(api, limits);
  // Before a body is read.
  api.addHook('onRequest', async (request, reply) => {
    reply.header('cache-control', 'no-store');
    request.room = await context.codes.roomFor(request);
    const { access } = request.routeOptions.config;
    // The host is not limited, and so can act during a flood.
    if (hasAccess(request, access === 'main-host' ? access : 'host', context.network)) return;
    await limit(request, reply);
    if (hasAccess(request, access, context.network)) return;
    reply.header('www-authenticate', 'Bearer');
    throw new Refused(401, requestProblem('not-host'));
  });
  const securitySchemes = { host: { type: 'http', scheme: 'bearer' } } as const;
  await api.register(swagger, {
    openapi: { info: { title: 'Study Break', version }, components: { securitySchemes } },
  });
  addRoutes(
    api,
    {
      ...playerRoutes,
      ...hostRoutes,
      ...classRoutes,
      ...memberRoutes,
      ...progressRoutes,
      ...downloadRoutes,
      ...resultsRoutes,
      ...restoreRoutes,
      ...serverRoutes,
      ...setRoutes,
    },
    context,
  );
  addSockets(api, context);
}

export function createApp(options: AppOptions): FastifyInstance {
  const { store, site, hostFile, quit, limits, jobs = jobsHere, now = steadyNow, warn } = options;
  const network = { ...options.network };
  const prefix = network.publicUrl?.pathname ?? '/';
  const app = fastify({
    // A browser's spare connections would hold up Ctrl-C. A run that is cut off is sent again.
    forceCloseConnections: true,
    http: { IncomingMessage: Request },
    requestTimeout: REQUEST_MILLISECONDS,
    // Only for telling players apart in the rate limits; an address grants nothing.
    trustProxy: network.publicUrl ? 'loopback' : false,
    rewriteUrl: (request) => withinRoom(request, prefix),
    frameworkErrors: ({ message }, _, reply) => refuse(reply, new Refused(400, requestProblem('bad-request', message))),
  });
  const joining = createJoining(network, () => app.server.address());
  // A restore gives the open room another store.
  const sets = (): ReturnType<Store['database']> => rooms.open.store.database();
  const rooms: Rooms = createRooms(store, { hostFile, jobs, joining, sets, now, warn });
  function announce(topic: Topic): void {
    for (const { events } of rooms.inUse()) events.announce(topic);
  }
  const arrivals = createArrivals(joining, () => announce('presence'));
  const joinSwitch = createJoinSwitch(app.server, network, hostFile);
  joinSwitch.onMoved(() => {
    joining.moved();
    arrivals.follow();
    announce('*');
  });

  // Ahead of any hook that may refuse, or a refused socket would stay open.
  app.register(websocket, { options: { maxPayload: MAX_FRAME_BYTES, clientTracking: false } });
  app.addHook('onRequest', (request, reply, done) => {
    reply.headers(SAFETY_HEADERS);
    if (!joinSwitch.admits(request.raw.socket)) throw new Refused(403, requestProblem('wrong-host', 'localhost'));
    refuseForeign(network, request);
    arrivals.note(request);
    // The pages' relative addresses need the slash.
    if (prefix === `${request.url.split('?')[0]}/`) reply.redirect(prefix);
    else done();
  });
  app.addHook('preClose', async () => rooms.endStreams());
  app.addHook('onClose', rooms.close);
  app.decorate('rooms', rooms);
  app.decorate('joinSwitch', joinSwitch);
  app.decorateRequest('room');

  app.setNotFoundHandler((_, reply) => refuse(reply, new Refused(404, requestProblem('no-such-address'))));
  app.setErrorHandler<FastifyError>((error, request, reply) => {
    const refusal = refusalOf(error, request);
    // A request that a stop overtakes is sent again, so nothing has gone wrong.
    const isFault = refusal.statusCode >= 500 && !refusal.problem.values.includes('stopping');
    if (isFault) warn(refusal.statusCode === 503 ? refusal.message : String(error.stack));
    return refuse(reply, refusal);
  });

  app.register(rateLimit, { global: false });
  app.after(() => {
    const codes = createClassCodes(app, rooms);
    app.register((api) =>
      addApi(
        api,
        { rooms, codes, hostFile, network, joinSwitch, arrivals, quit, jobs, joining, sets, now, warn },
        limits,
      ),
    );
    addSite(app, site, codes);
  });
  return app;
}
