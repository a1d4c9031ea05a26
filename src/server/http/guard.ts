import type { FastifyRequest } from 'fastify';
import { isLoopback, type Reach } from './reach.ts';

function isOurName({ host, publicUrl }: Reach, header: string): boolean {
  if (host !== undefined && !isLoopback(host)) return true;
  const name = header.replace(/:\d+$/, '').toLowerCase();
  return isLoopback(name) || name === publicUrl?.hostname;
}

/** Why this request is not from our own page or a program, if it is not. */
export function foreignCause(reach: Reach, { method, headers }: FastifyRequest): string | undefined {
  const { host = '', origin, 'sec-fetch-site': site = 'same-origin' } = headers;
  // Another site can point its own name at 127.0.0.1, and would then count as the same origin.
  if (!isOurName(reach, host)) {
    return `This server answers only to the host names ${reach.publicUrl?.hostname ?? 'localhost'} and 127.0.0.1.`;
  }
  if (method === 'GET' || method === 'HEAD') return undefined;
  const isOurs = [undefined, `http://${host}`, reach.publicUrl?.origin].includes(origin) && site === 'same-origin';
  return isOurs ? undefined : "Another site's page cannot post here.";
}
