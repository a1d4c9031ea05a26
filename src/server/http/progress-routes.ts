// A class player's history and choices. Only their own key reads or adds to them.

import type { FastifyRequest } from 'fastify';
import { MAX_REPLAYS_A_REQUEST } from '../../protocol/progress.ts';
import type { Database } from '../db/database.ts';
import { addChoices, choicesOf } from '../room/choices.ts';
import { addToHistory, historyOf, replaysOf, spaceLeft, tagOf } from '../room/progress.ts';
import { type Player, requirePlayer } from '../room/roster.ts';
import { callerOf, classOf } from './access.ts';
import type { Handlers } from './route.ts';

async function memberOf(request: FastifyRequest): Promise<[Database, Player]> {
  classOf(request);
  const db = await request.room.store.database();
  const player = requirePlayer(db, callerOf(request));
  return [db as Database, player];
}

export const progressRoutes = {
  async 'GET /api/progress'(request) {
    const [db, player] = await memberOf(request);
    const tag = tagOf(db, player.id);
    const runs = tag === request.query.tag ? undefined : historyOf(db, player.id);
    return { tag, runs, isFull: spaceLeft(db, player.id) <= 0 || undefined, ...choicesOf(db, player) };
  },

  async 'POST /api/progress'(request) {
    await memberOf(request);
    const { room, body } = request;
    const caller = callerOf(request);
    const now = Date.now();
    const hasNewFace = await room.store.write('change-not-made', (db) => {
      const { id, avatar } = requirePlayer(db, caller);
      addToHistory(db, id, caller.hash, body);
      addChoices(db, id, caller.hash, body, now);
      return requirePlayer(db, caller).avatar !== avatar;
    });
    room.events.announce('progress');
    if (hasNewFace) room.runner.refresh();
    return {};
  },

  async 'GET /api/progress/replays'(request) {
    const [db, { id }] = await memberOf(request);
    return { replays: replaysOf(db, id, request.query.keys.split(',', MAX_REPLAYS_A_REQUEST)) };
  },
} satisfies Handlers;
