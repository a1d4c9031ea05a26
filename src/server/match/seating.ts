// Which visitor is which entrant of the match, and who is kept out of it.

import { InputError, type Problem } from '../../core/problems.ts';
import { seedFrom } from '../../core/random.ts';
import { MAX_ENTRANTS } from '../../protocol/constants.ts';
import type { Hello } from '../../protocol/to-server.ts';
import type { Database } from '../db/database.ts';
import { isRefusal, Refused, requestProblem } from '../errors.ts';
import { secretHash } from '../fingerprint.ts';
import { checkName } from '../room/checker.ts';
import { isGeneratedOnly } from '../room/generated-names.ts';
import { admit, refuseAlike, refuseRude } from '../room/joining.ts';
import { type Caller, findPlayer, type Player, playerWithId, requirePlayer, setAvatar } from '../room/roster.ts';
import type { Store } from '../room/store.ts';
import { refuse, tell, type Visitor } from './audience.ts';
import { depart, enter, handOver, hide, type Match, type Newcomer, remove, unhide } from './match.ts';

/** How many players one device may bring to a match of the open room, where anyone can make one up. */
const GUESTS_A_DEVICE = 10;
/** The same for all at one address that do not say which device they are. */
const UNNAMED_GUESTS = 50;
/** These hold for one match at most, so the socket stays open. */
const PASSING = ['removed', 'match-full', 'too-many-guests', 'player-hidden'];

type PlayerHello = Extract<Hello, { as: 'player' }>;

function simulated({ name: typed, avatar }: Extract<Hello, { as: 'simulated' }>): Newcomer {
  const name = checkName(typed);
  return { id: -1 - seedFrom(name), name, avatar, speed: 100, keyHash: secretHash(name), isSimulated: true };
}

function newcomerOf({ id, name, avatar, speed, hidden }: Player, { key }: PlayerHello): Newcomer {
  if (hidden) throw new Refused(403, requestProblem('player-hidden'));
  return { id, name, avatar: avatar ?? 0, speed, keyHash: secretHash(key) };
}

/** A typed name is its device's for as long as the match, and is checked like one that a class is asked for. */
function admitGuest(db: Database, match: Match, caller: Caller, { key, name: typed, avatar }: PlayerHello): Player {
  const name = checkName(typed);
  const known = findPlayer(db, caller);
  const others = [...match.entrants.values()].filter(({ keyHash }) => keyHash !== secretHash(key));
  const namesInUse = others.map((other) => (other.id === known?.id ? name : other.name));
  if (!known?.approved) refuseRude(name);
  if (!known || match.entrants.get(known.id)?.keyHash !== secretHash(key)) refuseAlike(name, namesInUse);
  const player = admit(db, caller);
  setAvatar(db, player.id, avatar);
  return { ...player, avatar };
}

export interface Seating {
  seat(match: Match, visitor: Visitor): Promise<void>;
  /** For a new match, or none. */
  seatAll(match: Match | undefined): Promise<void>;
  takeOut(match: Match, id: number): void;
  /** Takes up the host's changes to players, and gives the visitors whom those may have let in, or made another player. */
  refresh(match: Match | undefined): Promise<Visitor[]>;
}

export function createSeating(store: Store, visitors: Set<Visitor>, now: () => number): Seating {
  /** The ids that each device has brought to the present match. */
  const guests = new Map<string, Set<number>>();
  /** The entrants of the present match whose seat has passed from one key to another. */
  const shared = new Set<number>();

  function keepOut(visitor: Visitor, problem: Problem): void {
    visitor.id = undefined;
    visitor.keptOutBy = problem.code;
    tell(visitor, { type: 'refused', ...problem, isFinal: false, isKeptOut: true });
  }

  function unseat(id: number | undefined, problem: Problem): void {
    for (const visitor of visitors) if (id !== undefined && visitor.id === id) keepOut(visitor, problem);
  }

  function letIn(match: Match, visitor: Visitor, newcomer: Newcomer, isGuest = false): void {
    if (!visitors.has(visitor)) return;
    const { source } = visitor;
    const from = `${source.address} ${source.device}`;
    const brought = guests.get(from) ?? new Set();
    const isNewGuest = isGuest && !match.entrants.has(newcomer.id);
    if (isNewGuest && !brought.has(newcomer.id) && brought.size >= (source.device ? GUESTS_A_DEVICE : UNNAMED_GUESTS))
      throw new InputError(requestProblem('too-many-guests'));
    const known = match.entrants.get(newcomer.id);
    unseat(enter(match, newcomer, source, now()), requestProblem('match-full', MAX_ENTRANTS));
    if (known && known.keyHash !== newcomer.keyHash) shared.add(known.id);
    if (visitor.id !== undefined && visitor.id !== newcomer.id) depart(match, visitor.id, now(), false);
    if (isNewGuest) guests.set(from, brought.add(newcomer.id));
    for (const other of visitors) {
      if (other === visitor || other.id !== newcomer.id) continue;
      other.id = undefined;
      refuse(other, requestProblem('other-tab'), true);
    }
    Object.assign(visitor, { id: newcomer.id, keptOutBy: undefined });
    if (!newcomer.isSimulated) visitor.player = newcomer.id;
  }

  async function seatPlayer(match: Match, visitor: Visitor, hello: PlayerHello): Promise<void> {
    const caller = store.callerOf(hello);
    const isGuest = caller.name !== undefined;
    const db = await store.database();
    // A class plays on while its database cannot be written.
    if (!isGuest && !isGeneratedOnly(db)) return letIn(match, visitor, newcomerOf(requirePlayer(db, caller), hello));
    // Within the transaction, so that two who come together cannot take one name, and one who is refused leaves no row.
    await store.write('not-joined', (own) => {
      const player = isGuest ? admitGuest(own, match, caller, hello) : admit(own, caller);
      letIn(match, visitor, newcomerOf(player, hello), isGuest);
    });
  }

  async function seat(match: Match, visitor: Visitor): Promise<void> {
    const { hello } = visitor;
    if (!visitors.has(visitor)) return;
    try {
      if (hello?.as === 'simulated') letIn(match, visitor, simulated(hello));
      else if (hello?.as === 'player') await seatPlayer(match, visitor, hello);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      if (PASSING.includes(error.problem.code)) return keepOut(visitor, error.problem);
      const mayPass = error instanceof Refused && error.statusCode >= 500;
      refuse(visitor, error.problem, !mayPass);
      visitor.link.close();
    }
  }

  /** After a merge, or its undoing, a device is another player's. It takes its games along, if they are all its own. */
  function followMerges(db: Database, match: Match): void {
    for (const { id, keyHash, isSimulated } of [...match.entrants.values()]) {
      if (isSimulated || (shared.has(id) && playerWithId(db, id))) continue;
      const hello = [...visitors].find((visitor) => visitor.id === id)?.hello;
      const player = findPlayer(db, hello?.as === 'player' ? store.callerOf(hello) : { hash: keyHash });
      if (player) handOver(match, id, player.id);
    }
  }

  return {
    seat,

    async seatAll(match) {
      guests.clear();
      shared.clear();
      for (const visitor of visitors) Object.assign(visitor, { id: undefined, told: undefined });
      if (match) for (const visitor of [...visitors]) await seat(match, visitor);
    },

    takeOut(match, id) {
      match.removed.add(id).add(match.entrants.get(id)?.keyHash ?? '');
      remove(match, id);
      unseat(id, requestProblem('removed'));
    },

    async refresh(match) {
      const db = await store.database();
      if (!db) return [];
      // Seating a deleted player's page again would bring their name back.
      for (const visitor of visitors) {
        if (visitor.player === undefined || playerWithId(db, visitor.player)) continue;
        const caller = store.callerOf(visitor.hello as PlayerHello);
        if (!findPlayer(db, caller)) refuse(visitor, requestProblem(caller.name ? 'removed' : 'key-unknown'), true);
      }
      if (!match) return [];
      const changed = [...visitors].filter(({ keptOutBy }) => keptOutBy === 'player-hidden');
      followMerges(db, match);
      for (const id of match.hidden.keys()) if (playerWithId(db, id)?.hidden === 0) unhide(match, id);
      for (const member of [...match.entrants.values()].filter(({ isSimulated }) => !isSimulated)) {
        const player = playerWithId(db, member.id);
        if (!player) remove(match, member.id);
        else if (player.hidden) hide(match, member);
        else Object.assign(member, { name: player.name, speed: player.speed, avatar: player.avatar ?? member.avatar });
      }
      for (const visitor of [...visitors]) {
        const { id } = visitor;
        if (id !== undefined) await seat(match, visitor);
        if (visitor.id !== undefined && visitor.id !== id) changed.push(visitor);
      }
      return changed;
    },
  };
}
