import type { FastifyRequest } from 'fastify';

const LOOPBACK = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

/** Why this request is not from our own page or a program on this computer, if it is not. */
export function foreignCause({ method, headers }: FastifyRequest): string | undefined {
  const { host = '', origin, 'sec-fetch-site': site } = headers;
  // Another site can point its own name at 127.0.0.1, and would then count as the same origin.
  if (!LOOPBACK.test(host)) return 'This server answers only to the host names localhost and 127.0.0.1.';
  if (method === 'GET' || method === 'HEAD') return undefined;
  const isOurs = (origin === undefined || origin === `http://${host}`) && (site ?? 'same-origin') === 'same-origin';
  return isOurs ? undefined : "Another site's page cannot post here.";
}
