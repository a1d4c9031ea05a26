// How a device comes to be one of a class's players, and stops being one.

import type { FastifyRequest } from 'fastify';
import { cleanName } from '../../core/names.ts';
import type { Database } from '../db/database.ts';
import { Refused, requestProblem } from '../errors.ts';
import { secretHash } from '../fingerprint.ts';
import { checkName } from '../room/checker.ts';
import { unplayedPlayers } from '../room/deleting.ts';
import { type Device, signOut } from '../room/devices.ts';
import { claim, describeCaller, giveCode, redeemCode } from '../room/joining.ts';
import { addListed, namesOfMembers } from '../room/listing.ts';
import { addRequest, stateOfRequest } from '../room/requests.ts';
import { findPlayer } from '../room/roster.ts';
import { callerOf, classOf } from './access.ts';
import type { Joining } from './addresses.ts';
import { kindOf } from './arrivals.ts';
import { deviceOf } from './rate-limits.ts';
import type { Handlers } from './route.ts';

/** On loopback the server has no address for others, so the one in the request stands for it. */
export const serverUrl = (request: FastifyRequest, joining: Joining): string =>
  joining.url() ?? `http://${request.host}/`;

function deviceWith(key: string, request: FastifyRequest, joining: Joining): Device {
  return { hash: secretHash(key), kind: kindOf(request), url: serverUrl(request, joining) };
}

/** A former code opens a class only to those who are in it. */
function refuseMoved(request: FastifyRequest): void {
  if (request.raw.classCode !== classOf(request).facts.code) throw new Refused(409, requestProblem('class-moved'));
}

/** After this, a device that was in the match is someone else or nobody. */
async function changeDevices<Result>(request: FastifyRequest, work: (db: Database) => Result): Promise<Result> {
  classOf(request);
  const { store, events, runner } = request.room;
  const result = await store.write('not-joined', work);
  events.announce('host');
  runner.refresh();
  return result;
}

export const memberRoutes = {
  async 'POST /api/members'(request, { joining }) {
    refuseMoved(request);
    const { room, body } = request;
    const name = checkName(body.name);
    const device = deviceWith(body.key, request, joining);
    const joined = await room.store.write('not-joined', (db) => {
      // Claiming again gives the same player, so an answer may be lost.
      if (findPlayer(db, device)) return describeCaller(db, device);
      const unplayed = unplayedPlayers(db).map(({ id }) => id);
      room.joins.refuseFlood(request, unplayed);
      room.joins.note(request, claim(db, device, { ...body, name }, classOf(request).facts.isClosed).id);
      return describeCaller(db, device);
    });
    room.events.announce('host');
    return joined;
  },

  async 'POST /api/members/ask'(request, { joining }) {
    refuseMoved(request);
    const { room, body, ip } = request;
    if (body.avatar !== undefined && classOf(request).facts.isClosed)
      throw new Refused(409, requestProblem('class-closed'));
    const from = { ...deviceWith(body.key, request, joining), address: ip, device: deviceOf(request) };
    const asked = await room.store.write('not-joined', (db) => {
      addRequest(db, from, checkName(body.name), body.avatar);
      return stateOfRequest(db, from);
    });
    room.events.announce('host');
    return asked;
  },

  async 'GET /api/members/ask'(request) {
    classOf(request);
    return stateOfRequest(await request.room.store.database(), callerOf(request));
  },

  async 'POST /api/members/back'(request, { joining }) {
    const device = deviceWith(request.body.key, request, joining);
    return changeDevices(request, (db) => {
      redeemCode(db, device, request.body.code, Date.now());
      return describeCaller(db, device);
    });
  },

  async 'POST /api/members/leave'(request) {
    await changeDevices(request, (db) => signOut(db, secretHash(request.body.key)));
    return {};
  },

  async 'POST /api/host/code'(request) {
    classOf(request);
    const name = cleanName(request.body.name);
    return { code: await request.room.store.write('change-not-made', (db) => giveCode(db, name, Date.now())) };
  },

  async 'GET /api/host/list'(request) {
    classOf(request);
    const db = await request.room.store.database();
    return db ? namesOfMembers(db) : [];
  },

  async 'POST /api/host/list'(request) {
    classOf(request);
    const { room, body } = request;
    const names = body.names.map((name) => checkName(name));
    const added = await room.store.write('change-not-made', (db) => addListed(db, names));
    room.events.announce('*');
    return { added };
  },
} satisfies Handlers;
