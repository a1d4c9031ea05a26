import type { FastifyInstance } from 'fastify';
import { encode } from 'uqr';
import type { Room } from '../../core/api.ts';
import { isGeneratedOnly } from '../host/names.ts';
import { joinUrls } from '../http/addresses.ts';
import type { Context } from './context.ts';
import { answer, flag, objectOf, refusals } from './schema-parts.ts';
import * as schemas from './schemas.ts';

const ROOM = {
  summary: 'Where to join, and which names are allowed',
  response: { 200: answer('The room.', schemas.room), ...refusals() },
};

const HEALTH = {
  summary: 'Whether the server is up and can read its data',
  response: { 200: answer('It can.', objectOf({ ok: flag })), ...refusals(503) },
};

const qrOf = (url: string): string[] =>
  encode(url, { border: 0, ecc: 'M' }).data.map((row) => row.map(Number).join(''));

export function addRoomRoutes(app: FastifyInstance, { store, reach }: Context): void {
  let join: Room['join'];

  app.get('/api/room', { schema: ROOM }, async (): Promise<Room> => {
    const [url] = joinUrls(reach, app.server.address());
    if (url !== join?.url) join = url === undefined ? undefined : { url, qr: qrOf(url) };
    const db = await store.database().catch(() => undefined);
    return { join, generatedNamesOnly: db !== undefined && isGeneratedOnly(db) };
  });

  app.get('/api/health', { schema: HEALTH }, async () => {
    await Promise.all([store.database(), store.scores()]);
    return { ok: true };
  });
}
