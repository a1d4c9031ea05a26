import rateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refused } from '../errors.ts';
import { isFromHost } from './secret.ts';

/** Requests in one window. */
interface Allowance {
  device: number;
  /** Shared by all at one address who do not say which device they are. */
  unnamed: number;
  /** A device makes up its own id, so only this holds against one that keeps changing it. */
  address: number;
}

export type Limits = Record<'read' | 'write', Allowance>;

export const WINDOW_SECONDS = 10;
export const LIMITS: Limits = {
  read: { device: 300, unnamed: 2000, address: 10_000 },
  write: { device: 60, unnamed: 200, address: 1000 },
};

export const DEVICE_HEADER = 'x-study-break-client';
const deviceOf = ({ headers }: FastifyRequest): string => String(headers[DEVICE_HEADER] ?? '').slice(0, 64);

/** Limits the routes of this scope. The host is exempt, and so can act during a flood. */
export async function addLimits(app: FastifyInstance, limits: Limits, secret: string): Promise<void> {
  await app.register(rateLimit, { global: false, timeWindow: WINDOW_SECONDS * 1000 });

  // In this order, so that what one device is refused does not count against its neighbours.
  const countersFor = ({ device, unnamed, address }: Allowance): ReturnType<typeof app.createRateLimit>[] => [
    app.createRateLimit({
      keyGenerator: (request) => `${request.ip} ${deviceOf(request)}`,
      max: (request) => (deviceOf(request) ? device : unnamed),
    }),
    app.createRateLimit({ max: address }),
  ];
  const [reads, writes] = [countersFor(limits.read), countersFor(limits.write)];

  app.addHook('onRequest', async (request, reply) => {
    if (isFromHost(secret, request)) return;
    for (const count of request.method === 'POST' ? writes : reads) {
      const counted = await count(request);
      if (counted.isAllowed || !counted.isExceeded) continue;
      reply.header('retry-after', counted.ttlInSeconds);
      throw new Refused(429, 'Too many requests. Wait a few seconds.');
    }
  });
}
