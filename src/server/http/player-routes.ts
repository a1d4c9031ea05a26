// What any page may ask of a room.

import { dayOf } from '../../core/calendar.ts';
import { rulesFor } from '../../core/rules.ts';
import { allModes } from '../../games/server.ts';
import { Refused, requestProblem } from '../errors.ts';
import { linkRuns, withArrivals } from '../room/boards.ts';
import { checkDay } from '../room/checker.ts';
import { isGeneratedOnly } from '../room/generated-names.ts';
import { describeCaller } from '../room/joining.ts';
import { rollCallOf } from '../room/requests.ts';
import { hiddenKeys } from '../room/roster.ts';
import { sharedRun } from '../room/runs.ts';
import { bytesOf, pageOfFile } from '../scores-txt/index.ts';
import { callerOf, hasAccess, hostOf, isFromHost, keyOf } from './access.ts';
import { qrOf } from './addresses.ts';
import { statusOf, streamEvents } from './following.ts';
import { serverUrl } from './member-routes.ts';
import { download, type Handlers } from './route.ts';
import { troublesOf } from './watch.ts';

export const playerRoutes = {
  async 'POST /api/runs'(request, { jobs }, reply) {
    const { body, room } = request;
    const caller = callerOf(request, body.name);
    const run = await jobs.checkSubmission(body, Date.now(), caller);
    if (room.class && rulesFor(allModes, { game: run.game }).isHeld)
      throw new Refused(409, requestProblem('not-held', run.game));
    // Even one that fails on scores.txt is on the other boards.
    const { receipt, isNew } = await room.store.addRun(run, caller).finally(() => room.events.announce(run.game));
    reply.code(isNew ? 201 : 200);
    return receipt;
  },

  async 'GET /api/runs/:id'(request) {
    const db = await request.room.store.database();
    return sharedRun(db, request.params.id, callerOf(request, request.query.name), isFromHost(request));
  },

  async 'GET /api/boards/:game'(request) {
    const { store } = request.room;
    const { game } = request.params;
    const { name, period = 'all', day, season, rules } = request.query;
    if (!allModes.some(({ id }) => id === game)) throw new Refused(404, requestProblem('no-such-game', game));
    if (season) return store.pastBoard(game, Number(season), rules);
    const date = period === 'daily' && day ? checkDay(day) : dayOf(Date.now());
    const board = await store.board(game, period, date, callerOf(request, name), rules);
    if (!request.query.arrivals) return board;
    return withArrivals(await store.database().catch(() => undefined), board, Date.now());
  },

  async 'GET /api/season'(request) {
    const { name, season } = request.query;
    const asker = { caller: callerOf(request, name), isHost: isFromHost(request) };
    return request.room.seasons({ ...asker, season: season ? Number(season) : undefined });
  },

  async 'GET /api/player'(request) {
    return describeCaller(await request.room.store.database(), callerOf(request, request.query.name));
  },

  async 'GET /api/changes'(request) {
    const { room, query } = request;
    if (room.class && keyOf(request)) room.presence.note(keyOf(request), query.at ?? '');
    return statusOf(room);
  },

  async 'GET /api/room'(request, { network, joining }) {
    const { room } = request;
    const base = joining.url();
    const db = await room.store.database().catch(() => undefined);
    const facts = room.class?.facts;
    const url = facts ? `${serverUrl(request, joining)}c/${facts.code}/` : base;
    // A device that came by a former code is not told the new one, which it could pass on.
    const isTold = !facts || request.raw.classCode === facts.code || isFromHost(request);
    return {
      ...(url &&
        isTold && { join: { url, qr: qrOf(url), isLoopback: !base || undefined }, matchQr: qrOf(`${url}#/match`) }),
      class: facts && {
        name: facts.name,
        code: isTold ? facts.code : (request.raw.classCode ?? ''),
        isClosed: facts.isClosed,
        rollCall: isTold ? rollCallOf(db) : undefined,
      },
      generatedNamesOnly: isGeneratedOnly(db),
      canImport: hasAccess(request, 'importer', network),
      hostOf: hostOf(request),
    };
  },

  async 'GET /api/health'({ room }, { rooms }) {
    const troubles = await troublesOf(room);
    await Promise.all([room.store.database(), room.store.scores()]);
    // Anyone may ask this, so it names no class.
    const inClasses = room.class ? 0 : new Set((await rooms.classTroubles()).map(({ folder }) => folder)).size;
    if (inClasses > 0) troubles.push(requestProblem('classes-in-trouble', inClasses));
    return { ok: true, troubles: troubles.length > 0 ? troubles : undefined };
  },

  async 'GET /api/scores/lines'({ room: { store }, query: { search = '', from = 0 } }) {
    const contents = await store.scores();
    const db = await store.database().catch(() => undefined);
    const page = await pageOfFile(contents, search, Number(from), hiddenKeys(db));
    if (db) linkRuns(db, { top: page.lines });
    return page;
  },

  async 'GET /api/scores'({ room }, _, reply) {
    return download(reply, 'text/plain', 'scores.txt', await bytesOf(await room.store.scores()));
  },

  async 'GET /api/events'(request, _, reply) {
    streamEvents(request, reply);
  },

  async 'GET /api/openapi.json'({ server }) {
    return { ...server.swagger(), servers: [{ url: '..' }] };
  },
} satisfies Handlers;
