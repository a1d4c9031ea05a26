import { createHash, randomBytes, timingSafeEqual } from 'node:crypto';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refused } from '../errors.ts';

export const newSecret = (): string => randomBytes(18).toString('base64url');

const digest = (text: string): Buffer => createHash('sha256').update(text).digest();

export function isFromHost(secret: string, { headers }: FastifyRequest): boolean {
  const token = /^Bearer (\S+)$/i.exec(headers.authorization ?? '')?.[1];
  return token !== undefined && timingSafeEqual(digest(token), digest(secret));
}

/** An `onRequest` hook, so that a stranger's body is never read. */
export function hostOnly(secret: string): (request: FastifyRequest, reply: FastifyReply) => Promise<void> {
  return async (request, reply) => {
    if (isFromHost(secret, request)) return;
    reply.header('www-authenticate', 'Bearer');
    throw new Refused(401, "This needs the host's link, which the server prints anew each time it starts.");
  };
}
