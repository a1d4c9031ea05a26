// A room's socket: the one place that knows of WebSockets.

import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { messageOf } from '../../core/problems.ts';
import { DEVICE_HEADER, SOCKET_VERSION } from '../../protocol/constants.ts';
import { greediest, type Source } from '../crowding.ts';
import { Refused, requestProblem } from '../errors.ts';
import type { Link } from '../match/audience.ts';
import { openConnection } from '../match/connection.ts';
import { createFollower } from './following.ts';
import type { Context } from './route.ts';

/** A message over the connection's limit gets a refusal. One over this is not even read, and closes the socket with 1009. */
export const MAX_FRAME_BYTES = 64_000;
/** What may wait to be sent to a client before it is taken to have stopped reading. */
export const MAX_BUFFERED_BYTES = 256_000;
const MAX_SOCKETS = 5000;
const SWEEP_MS = 5000;
const TRY_AGAIN_LATER = 1013;

export const linkTo = (socket: Pick<WebSocket, 'send' | 'close' | 'terminate' | 'bufferedAmount'>): Link => ({
  send: (text) => (socket.bufferedAmount > MAX_BUFFERED_BYTES ? socket.terminate() : socket.send(text)),
  close: () => socket.close(),
});

interface Line {
  socket: WebSocket;
  source: Source;
  /** How many sweeps it has been silent for, or has gone without a greeting. */
  sweeps: number;
}

/** A browser cannot put a header on a socket, so a page names its device in the address. */
const deviceOf = ({ query, headers }: FastifyRequest): string =>
  String((query as { device?: unknown }).device ?? headers[DEVICE_HEADER] ?? '').slice(0, 64);

/** A page must name the version that it speaks. Any other program need not. */
function isOutdated({ query, headers }: FastifyRequest): boolean {
  const { version } = query as { version?: unknown };
  return version !== SOCKET_VERSION && /^Mozilla\//.test(headers['user-agent'] ?? '');
}

export function addSockets(app: FastifyInstance, { now, warn, joinSwitch }: Context): void {
  const lines = new Set<Line>();
  // A phone that is switched off says nothing. One whose page sleeps still answers a ping.
  const sweep = setInterval(() => {
    joinSwitch.sendAway();
    for (const line of lines) {
      if (++line.sweeps > 2) line.socket.terminate();
      else if (line.sweeps === 2) line.socket.ping();
    }
  }, SWEEP_MS).unref();
  app.addHook('preClose', async () => {
    clearInterval(sweep);
    for (const { socket } of lines) socket.terminate();
  });

  function open(socket: WebSocket, request: FastifyRequest): void {
    const { room, raw, ip } = request;
    const line = { socket, source: { address: ip, device: deviceOf(request), at: now() }, sweeps: 0 };
    lines.add(line);
    const spare = lines.size > MAX_SOCKETS && greediest([...lines]);
    if (spare) {
      lines.delete(spare);
      spare.socket.close(TRY_AGAIN_LATER);
      // A client that ignores the closing would otherwise keep its file open.
      spare.socket.terminate();
    }
    if (spare === line) return;
    const isCodeCurrent = raw.classCode === room.class?.facts.code;
    const connection = openConnection(room.runner, linkTo(socket), {
      store: room.store,
      now,
      warn,
      isHost: room.isHost,
      mayWatch: isCodeCurrent,
      isOutdated: isOutdated(request),
      source: line.source,
      onFollow: (message) => void follower.follow(message).catch((error: unknown) => warn(messageOf(error))),
    });
    const follower = createFollower(room, connection.visitor, isCodeCurrent);
    // A slip of the switch must not cost anyone their round.
    joinSwitch.spareWhile(
      raw.socket,
      () => connection.visitor.id !== undefined && room.runner.match()?.phase !== 'waiting',
    );
    function heard(): void {
      if (connection.hasGreeted()) line.sweeps = 0;
    }
    socket.on('pong', heard);
    socket.on('message', (data) => {
      connection.hear(data.toString());
      heard();
    });
    socket.on('close', () => {
      lines.delete(line);
      connection.gone();
      follower.stop();
    });
  }

  app.route({
    method: 'GET',
    url: '/api/live',
    schema: { hide: true },
    // A limit on dialling could only go by the address, and would let one device shut out its whole school.
    config: { countedAs: 'none' },
    wsHandler: open,
    handler({ room, headers }, reply) {
      const problem = requestProblem('no-upgrade');
      // It set out as a request for a socket, and lost its `Upgrade` on the way.
      if (headers['sec-websocket-key']) {
        room.runner.noteBlocked();
        warn(problem.text);
      }
      reply.header('upgrade', 'websocket');
      throw new Refused(426, problem);
    },
  });
}
