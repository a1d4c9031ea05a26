import type { AddressInfo } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { InputError } from '../core/input-error.ts';
import { codeOf } from '../server/errors.ts';
import { DEFAULT_PORT } from './options.ts';

const PORTS_TRIED = 100;
const NOT_OURS = ['EADDRNOTAVAIL', 'EAFNOSUPPORT', 'ENOTFOUND', 'EAI_AGAIN'];

/** Only the default port moves on when it is taken. */
export async function listen(
  app: FastifyInstance,
  chosen: number | undefined,
  host = '127.0.0.1',
): Promise<AddressInfo> {
  const ports = chosen === undefined ? Array.from({ length: PORTS_TRIED }, (_, step) => DEFAULT_PORT + step) : [chosen];
  let cause = '';
  for (const port of ports) {
    try {
      await app.listen({ host, port });
      return app.server.address() as AddressInfo;
    } catch (error) {
      if (codeOf(error) === 'EADDRINUSE') cause = `Port ${port} is already in use.`;
      else if (codeOf(error) === 'EACCES') cause = `Port ${port} is reserved by the system.`;
      else if (NOT_OURS.includes(codeOf(error)))
        throw new InputError(`${host} is not an address of this computer. Try --host 0.0.0.0.`);
      else throw error;
    }
  }
  throw new InputError(`${cause} Choose another with --port, or let --port 0 pick one.`);
}
