// A Client on a real socket, which dials again whenever the line drops.

import RedialingSocket from 'partysocket/ws';
import { InputError } from '../core/problems.ts';
import { BEAT_MS } from '../protocol/constants.ts';
import type { FromServer, Hello, ToServer } from '../protocol/live.ts';
import { type Client, createClient } from './client.ts';
import type { Versions } from './seat.ts';

interface Options {
  /** The room's address. */
  room: string | URL;
  hello(): Hello;
  versionsOf?: Versions;
  /** Node 20 has no WebSocket of its own. */
  WebSocket?: unknown;
  /** Is awaited before a message is taken in, and holds back those behind it. */
  prepare?(message: FromServer): Promise<unknown> | undefined;
  onMessage?(message: FromServer): void;
  onLine?(isUp: boolean): void;
}

export interface Connection extends Client {
  send(message: ToServer): void;
  close(): void;
}

export function connect({
  room,
  hello,
  versionsOf = () => [],
  WebSocket,
  prepare,
  onMessage,
  onLine,
}: Options): Connection {
  const socket = new RedialingSocket(new URL('api/live', room).href.replace(/^http/, 'ws'), [], {
    WebSocket,
    // Spread out, so that a school does not come back in one instant.
    minReconnectionDelay: 300 + Math.random() * 500,
    maxReconnectionDelay: 2000,
  });
  const send = (message: ToServer): void =>
    void (socket.readyState === socket.OPEN && socket.send(JSON.stringify(message)));
  const client = createClient(
    { send, redial: () => socket.reconnect(), now: () => performance.now() },
    hello,
    versionsOf,
  );
  const beat = setInterval(client.beat, BEAT_MS);
  let [backlog, line] = [undefined as Promise<unknown> | undefined, 0];

  function close(): void {
    line++;
    clearInterval(beat);
    const hangUp = (): void => {
      [socket.onopen, socket.onclose] = [null, null];
      socket.close();
      onLine?.(false);
    };
    // A browser logs an error for a socket that is closed while it is still dialling.
    if (socket.readyState === socket.CONNECTING) [socket.onopen, socket.onclose] = [hangUp, hangUp];
    else hangUp();
  }

  function take(message: FromServer): void {
    try {
      client.hear(message);
    } catch (error) {
      // A page that is older than its server may be dealt rules that it lacks.
      if (!(error instanceof InputError)) throw error;
      take({ type: 'refused', ...error.problem, isFinal: true });
    }
    onMessage?.(message);
    if (message.type === 'refused' && message.isFinal) close();
  }

  socket.onopen = () => {
    client.opened();
    onLine?.(true);
  };
  socket.onclose = () => {
    line++;
    client.closed();
    onLine?.(false);
  };
  socket.onmessage = ({ data }) => {
    const [message, heardOn] = [JSON.parse(data) as FromServer, line];
    // A pong that waited would set the clock wrong.
    const preparing = message.type === 'pong' ? undefined : (prepare?.(message) ?? backlog);
    if (!preparing || (message.type === 'refused' && message.isFinal)) return take(message);
    const turn = Promise.all([backlog, preparing]).then(
      () => heardOn === line && take(message),
      () => heardOn === line && socket.reconnect(),
    );
    backlog = turn;
    void turn.then(() => {
      if (backlog === turn) backlog = undefined;
    });
  };

  return { ...client, send, close };
}
