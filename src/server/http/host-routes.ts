// What only a room's host may ask.

import { cleanName, nameKey } from '../../core/names.ts';
import type { Change } from '../../protocol/host.ts';
import type { Database } from '../db/database.ts';
import { Refused, requestProblem } from '../errors.ts';
import { newSecret } from '../fingerprint.ts';
import { refuse } from '../match/audience.ts';
import { pastMatches } from '../match/records.ts';
import { FILED_GAME, seasonOf } from '../room/boards.ts';
import { checkName } from '../room/checker.ts';
import { linkOf } from '../room/classes.ts';
import { unplayedPlayers } from '../room/deleting.ts';
import { devicesOf, formerUrl, signOut } from '../room/devices.ts';
import { hostView } from '../room/host-view.ts';
import { isRollCall, letIn, requestsForHost, setRollCall, turnAway } from '../room/requests.ts';
import { findPlayer, playerNamed } from '../room/roster.ts';
import { serverUrl } from './member-routes.ts';
import type { Room } from './room.ts';
import type { Context, Handlers } from './route.ts';
import { troublesOf } from './watch.ts';

const MATCHES_LISTED = 30;

/** By a player's id, the screen that their page is on. */
function presentIn({ presence }: Room, db: Database | undefined): Map<number | undefined, string> {
  return new Map(presence.all().map(({ keyHash: hash, at }) => [findPlayer(db, { hash })?.id, at]));
}

/** The ids of a class's players who have no game and no line, and are neither here now nor in the match. */
async function unplayedIn(room: Room): Promise<number[]> {
  const db = await room.store.database();
  const unplayed = db && room.class ? unplayedPlayers(db) : [];
  if (!db || unplayed.length === 0) return [];
  const present = presentIn(room, db);
  const { rows } = await room.store.scores();
  const withLines = new Set([...rows.map(({ name }) => name), ...(await room.store.pastNames())].map(nameKey));
  return unplayed.flatMap(({ id, name }) =>
    present.has(id) || room.runner.match()?.entrants.has(id) || withLines.has(nameKey(name)) ? [] : id,
  );
}

/** Those whose page is open. One in a match may have the projector's tab in front. */
function whoIsHere(room: Room, db: Database | undefined): Set<number | undefined> {
  const entrants = [...(room.runner.match()?.entrants.values() ?? [])].filter(({ isHere }) => isHere);
  return new Set([...presentIn(room, db).keys(), ...entrants.map(({ id }) => id)]);
}

/** A doubt may have come up since the host's page was drawn. */
function withoutDoubt(room: Room, db: Database, ids: number[]): number[] {
  const requests = requestsForHost(db, whoIsHere(room, db));
  return requests.flatMap(({ id, doubt }) => (ids.includes(id) && !doubt ? id : []));
}

async function makeChange(room: Room, change: Change, { joining }: Context): Promise<unknown> {
  switch (change.type) {
    case 'delete-unplayed':
      return room.store.change({ type: 'delete-players', ids: await unplayedIn(room) });
    case 'restore-lines':
      return room.store.restoreLines();
    case 'let-in':
      return room.store.write('change-not-made', (db) => letIn(db, withoutDoubt(room, db, change.ids)));
    case 'let-one-in':
      return room.store.write('change-not-made', (db) => letIn(db, [change.id]));
    case 'turn-away':
      return room.store.write('change-not-made', (db) => turnAway(db, change.ids));
    case 'sign-out':
      return room.store.write('change-not-made', (db) => signOut(db, change.device));
    case 'roll-call':
      return room.store.write('change-not-made', (db) => setRollCall(db, change.on));
    case 'join-address':
      // The address is the whole server's.
      if (room.class) throw new Refused(403, requestProblem('not-host'));
      return joining.choose(change.url);
    default:
      return room.store.change({ ...change, isPlaying: room.runner.isPlaying });
  }
}

function sendAwayFormerHosts({ runner, isHost, events }: Room): void {
  for (const visitor of runner.visitors) {
    const { hello } = visitor;
    if (hello && 'secret' in hello && !isHost(hello.secret)) refuse(visitor, requestProblem('not-host'), true);
  }
  // Each page that remembers a link then asks whether it still works.
  events.announce('*');
}

export const hostRoutes = {
  async 'GET /api/host'(request, { rooms, joining, codes, hostFile }) {
    const { room, query } = request;
    const { store, class: which } = room;
    await hostFile.keep();
    // What cannot be read is among the troubles, which the host needs to see most of all.
    const troubles = [
      ...(await troublesOf(room)),
      ...(which ? [] : [...hostFile.troubles(), ...(await rooms.classTroubles())]),
    ];
    const missingLines = await store.missingLines().catch(() => 0);
    const { rows } = await store.scores().catch(() => ({ rows: [] }));
    const db = await store.database().catch(() => undefined);
    const view = await hostView(db, rows, cleanName(query.search ?? ''), query.search ? await store.pastNames() : []);
    const screens = presentIn(room, db);
    const here = new Set(room.presence.all().map(({ keyHash }) => keyHash));
    for (const player of view.players) {
      const id = which && db && playerNamed(db, player.name)?.id;
      if (db && id) Object.assign(player, { at: screens.get(id), devices: devicesOf(db, id, here) });
    }
    const classes = which ? undefined : rooms.classes.all();
    for (const each of classes ?? []) codes.allow(each.facts.code, request);
    return {
      ...view,
      missingLines,
      troubles,
      unplayed: which && (await unplayedIn(room).catch(() => [])).length,
      addresses: joining.addresses(),
      joinUrl: joining.url(),
      class: which ? { ...linkOf(which), season: seasonOf(db) } : undefined,
      roster: which
        ? {
            requests: requestsForHost(db, whoIsHere(room, db)),
            isRollCall: isRollCall(db),
            formerUrl: db && formerUrl(db, serverUrl(request, joining)),
          }
        : undefined,
      classes: classes?.map(linkOf),
    };
  },

  async 'POST /api/host'({ room, body }, context) {
    if ('name' in body) body.name = cleanName(body.name);
    if ('to' in body) body.to = checkName(body.to);
    try {
      await makeChange(room, body, context);
    } finally {
      // Even one that fails on scores.txt has changed the other boards.
      room.events.announce('*');
      room.runner.refresh();
    }
    return {};
  },

  async 'POST /api/host/link'({ room }, { rooms, hostFile }) {
    const secret = newSecret();
    await (room.class ? rooms.classes.change(room.class, { hostKey: secret }) : hostFile.change({ secret }));
    for (const each of rooms.inUse()) sendAwayFormerHosts(each);
    return { secret };
  },

  async 'POST /api/host/match'(request) {
    await request.room.runner.command(request.body);
    return {};
  },

  async 'GET /api/host/matches'({ room }) {
    return pastMatches(await room.store.database(), MATCHES_LISTED);
  },

  async 'POST /api/scores'({ room: { store, events }, body }) {
    return store.importFile(body).finally(() => events.announce(FILED_GAME));
  },

  async 'POST /api/scores/undo'({ room: { store, events }, body }) {
    await store.undoImport(body.id).finally(() => events.announce(FILED_GAME));
    return {};
  },
} satisfies Handlers;
