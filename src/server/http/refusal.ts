import type { FastifyError, FastifyRequest } from 'fastify';
import { InputError } from '../../core/input-error.ts';
import { StorageError } from '../errors.ts';

declare module 'fastify' {
  interface FastifyContextConfig {
    /** The one content type of the route's body, if it is not JSON. */
    accepts?: string;
  }
}

export interface Refusal {
  status: number;
  cause: string;
}

const MEGABYTE = 1024 * 1024;
const sizeOf = (bytes: number): string => (bytes < MEGABYTE ? `${bytes / 1000} kB` : `${bytes / MEGABYTE} MB`);

/** A 4xx says that the request is at fault; a 429 or a 5xx, that it is worth sending again. */
export function refusalOf(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof InputError) return { status: 400, cause: error.message };
  if (error instanceof StorageError) return { status: 503, cause: error.message };
  const status = error.statusCode ?? 500;
  if (status === 413) return { status, cause: `That is over the limit of ${sizeOf(request.routeOptions.bodyLimit)}.` };
  const { accepts = 'application/json' } = request.routeOptions.config;
  if (status === 415) return { status, cause: `The content type must be ${accepts}.` };
  return { status, cause: status < 500 ? error.message : 'The server ran into a problem of its own.' };
}
