// A room's socket: the one place that knows of WebSockets.

import type { WebSocket } from '@fastify/websocket';
import type { FastifyInstance } from 'fastify';
import type { Link } from '../match/audience.ts';
import { openDoor } from '../match/door.ts';
import type { Context } from './rooms.ts';

/** A message over the door's limit gets a refusal. One over this is not even read, and closes the socket with 1009. */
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

export function addSockets(app: FastifyInstance, { now, warn }: Context): void {
  /** How many sweeps each socket has been silent for, or has gone without a hello. */
  const silences = new Map<WebSocket, number>();
  // A phone that is switched off says nothing. One whose page sleeps still answers a ping.
  const sweep = setInterval(() => {
    for (const [socket, sweeps] of silences) {
      silences.set(socket, sweeps + 1);
      if (sweeps >= 2) socket.terminate();
      else if (sweeps === 1) socket.ping();
    }
  }, SWEEP_MS).unref();
  app.addHook('preClose', async () => {
    clearInterval(sweep);
    for (const socket of silences.keys()) socket.terminate();
  });

  app.get('/api/live', { websocket: true }, (socket, { room, raw }) => {
    if (silences.size >= MAX_SOCKETS) return socket.close(TRY_AGAIN_LATER);
    const mayWatch = raw.classCode === room.class?.facts.code;
    const door = openDoor(room.hall, linkTo(socket), {
      store: room.store,
      now,
      warn,
      isHost: room.runsMatches,
      mayWatch,
    });
    const heard = (): unknown => door.hasGreeted() && silences.set(socket, 0);
    silences.set(socket, 0);
    socket.on('pong', heard);
    socket.on('message', (data) => {
      door.hear(data.toString());
      heard();
    });
    socket.on('close', () => {
      silences.delete(socket);
      door.gone();
    });
  });
}
