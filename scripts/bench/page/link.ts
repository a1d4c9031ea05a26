// One slow link that many devices share, as a TCP proxy on loopback.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

export const BYTES_A_MS = 10_000_000 / 8 / 1000;
const ROUND_TRIP_MS = 20;
const PACKET_BYTES = 1460;
/** A timer that is late by no more than this loses the link no time. */
const CATCH_UP_MS = 10;

export interface Link {
  port: number;
  /** So far, in both directions, with HTTP's headers. */
  carried(): number;
  stop(): void;
}

/** As on Wi-Fi, both directions share it. Connections that have something to send take turns, a packet each. */
export async function startLink(target: number): Promise<Link> {
  const sockets = new Set<Socket>();
  /** What each is still to get, in the order of their turns. */
  const queues = new Map<Socket, Buffer>();
  let carried = 0;
  let freeAt = 0;

  function carry(): void {
    const now = performance.now();
    freeAt = queues.size > 0 ? Math.max(freeAt, now - CATCH_UP_MS) : now;
    const arriving = new Map<Socket, Buffer[]>();
    for (const [to, queue] of queues) {
      if (freeAt > now) break;
      const packet = queue.subarray(0, PACKET_BYTES);
      queues.delete(to);
      if (queue.length > packet.length) queues.set(to, queue.subarray(packet.length));
      arriving.set(to, [...(arriving.get(to) ?? []), packet]);
      carried += packet.length;
      freeAt += packet.length / BYTES_A_MS;
    }
    for (const [to, packets] of arriving) setTimeout(() => to.write(Buffer.concat(packets)), ROUND_TRIP_MS / 2);
  }

  function pass(from: Socket, to: Socket): void {
    sockets.add(from);
    from.on('data', (bytes) => queues.set(to, Buffer.concat([queues.get(to) ?? Buffer.of(), bytes])));
    from.on('error', () => {}).on('close', () => to.destroy());
  }

  const server = createServer({ noDelay: true, pauseOnConnect: true }, (device) => {
    const laptop = connect({ host: '127.0.0.1', port: target, noDelay: true });
    pass(device, laptop);
    pass(laptop, device);
    // TCP's handshake.
    setTimeout(() => device.resume(), ROUND_TRIP_MS);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const timer = setInterval(carry, 1);
  return {
    port: (server.address() as AddressInfo).port,
    carried: () => carried,
    stop() {
      clearInterval(timer);
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
