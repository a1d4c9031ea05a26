// `Let others join`: moves the server between loopback and every address, on the same port, while it runs.

import { once } from 'node:events';
import { type AddressInfo, Server, type Socket } from 'node:net';
import { messageOf } from '../../core/problems.ts';
import type { ServerView } from '../../protocol/host.ts';
import { codeOf, Refused, requestProblem } from '../errors.ts';
import type { HostFile } from '../host-file.ts';
import { createQueue } from '../queues.ts';
import { isLoopback, type Network } from './addresses.ts';

const LOOPBACK = '127.0.0.1';
const EVERYWHERE = '0.0.0.0';

export interface JoinSwitch {
  /** The switch works only if neither `--host` nor `--public-url` has decided. */
  setBy: ServerView['setBy'];
  isOpen(): boolean;
  /** Sets it, and remembers that. */
  set(isOpen: boolean): Promise<void>;
  /** Opens it if it was left open. The server must be listening. */
  restore(): Promise<void>;
  onMoved(listener: () => void): void;
  /** False for a connection from outside that has outlasted the closing. */
  admits(socket: Socket): boolean;
  /** Such a connection is left alone for as long as this holds. */
  spareWhile(socket: Socket, isNeeded: () => boolean): void;
  /** Ends the others. */
  sendAway(): void;
}

/**
 * Linux lets nothing listen on 0.0.0.0 beside 127.0.0.1, though Windows and macOS do, so one listener gives way to the
 * other. An HTTP server's own `close` would end its idle connections too.
 */
async function listenAt(server: Server, host: string, port: number): Promise<void> {
  if (server.listening) Server.prototype.close.call(server);
  await once(server.listen({ host, port }), 'listening');
}

/** It changes `network.host`, which every guard reads for each request. */
export function createJoinSwitch(server: Server, network: Network, hostFile: HostFile): JoinSwitch {
  const setBy = network.publicUrl ? 'proxy' : network.host ? 'address' : 'switch';
  const moves = createQueue();
  const listeners: (() => void)[] = [];
  const outsiders = new Map<Socket, (() => boolean) | undefined>();
  const isOpen = (): boolean => setBy === 'proxy' || !isLoopback(network.host ?? LOOPBACK);

  if (setBy === 'switch') {
    server.on('connection', (socket) => {
      if (socket.localAddress === LOOPBACK) return;
      outsiders.set(socket, undefined);
      socket.once('close', () => outsiders.delete(socket));
    });
  }

  async function move(isWanted: boolean): Promise<void> {
    if (isWanted === isOpen()) return;
    const { address, port } = server.address() as AddressInfo;
    try {
      await listenAt(server, isWanted ? EVERYWHERE : LOOPBACK, port);
    } catch (error) {
      await listenAt(server, address, port);
      const isTaken = codeOf(error) === 'EADDRINUSE';
      throw new Refused(
        409,
        isTaken ? requestProblem('port-taken', port) : requestProblem('switch-failed', messageOf(error)),
      );
    }
    network.host = isWanted ? EVERYWHERE : undefined;
    for (const listener of listeners) listener();
  }

  return {
    setBy,
    isOpen,
    onMoved: (listener) => void listeners.push(listener),
    admits: (socket) => isOpen() || !outsiders.has(socket),

    set: (isWanted) =>
      moves(async () => {
        if (setBy !== 'switch') throw new Refused(409, requestProblem('switch-fixed'));
        await move(isWanted);
        await hostFile.change({ othersMayJoin: isWanted });
      }),

    restore: () => moves(async () => (setBy === 'switch' ? move(hostFile.facts().othersMayJoin) : undefined)),

    spareWhile(socket, isNeeded) {
      if (outsiders.has(socket)) outsiders.set(socket, isNeeded);
    },

    sendAway() {
      if (isOpen()) return;
      for (const [socket, isNeeded] of outsiders) if (!isNeeded?.()) socket.destroy();
    },
  };
}
