// The ways into a roster: a typed name, a name claimed with a device's key, and a code from the host.

import { cleanCode } from '../../core/codes.ts';
import { likenessOf } from '../../core/likeness.ts';
import { caselessKey, generatedName, nameProblem } from '../../core/names.ts';
import { seedFrom } from '../../core/random.ts';
import { CODE_MINUTES, MAX_MEMBERS } from '../../protocol/constants.ts';
import type { Claim, PlayerName } from '../../protocol/messages.ts';
import type { Database } from '../db/database.ts';
import { Refused, requestProblem } from '../errors.ts';
import { nameHash, newCode, secretHash } from '../fingerprint.ts';
import { checkName } from './checker.ts';
import { addDevice, type Device } from './devices.ts';
import { applyNameRule, nameForNewcomer } from './generated-names.ts';
import {
  addPlayer,
  type Caller,
  findPlayer,
  type Player,
  playerNamed,
  playersWhere,
  requirePlayer,
  savePlayer,
  setAvatar,
} from './roster.ts';
import { isRude } from './rude.ts';

/** Inside a transaction. The caller's player, under the name that the room allows. A typed name makes one if need be. */
export function admit(db: Database, caller: Caller, known = findPlayer(db, caller)): Player {
  const typed = caller.name;
  if (typed === undefined || known) return applyNameRule(db, known ?? requirePlayer(db, caller), { typed });
  return applyNameRule(db, addPlayer(db, typed), { isNew: true });
}

/** What the room calls the caller, or would. Anyone can type a name, so that is told nothing else of its player. */
export function describeCaller(db: Database | undefined, caller: Caller): PlayerName {
  if (caller.name !== undefined && !findPlayer(db, { ...caller, name: checkName(caller.name) }))
    return { name: nameForNewcomer(db, caller.name), hidden: false };
  const { id, name, hidden, avatar, speed } = requirePlayer(db, caller);
  const shown = { name, hidden: hidden === 1, speed: speed < 100 ? speed : undefined };
  return caller.name === undefined ? { ...shown, id, avatar: avatar ?? undefined } : shown;
}

export function refuseRude(name: string): void {
  if (isRude(name)) throw new Refused(400, requestProblem('name-rude'));
}

/** The name itself, or else one near it, that looks like none of those in use. */
export function nameUnlike(name: string, inUse: readonly string[]): string {
  const taken = new Set(inUse.map(likenessOf));
  let offer = name;
  for (let number = 2; taken.has(likenessOf(offer)); number++) {
    const numbered = `${name} ${number}`;
    offer = nameProblem(numbered) ? generatedName(seedFrom(numbered)) : numbered;
  }
  return offer;
}

export function refuseAlike(name: string, inUse: readonly string[]): void {
  const offer = nameUnlike(name, inUse);
  if (offer !== name) throw new Refused(409, requestProblem('name-claimed', name, offer));
}

const plainWords = (name: string): string[] =>
  caselessKey(name)
    .normalize('NFD')
    .replace(/(?<=[a-z])\p{M}+|\./gu, '')
    .split(/[ -]/);

/** Zoe for Zoë, or maya r for Maya R., but not Elia for Ella, who only looks like her. */
const isSpellingOf = ({ name }: Player, typed: string): boolean => plainWords(name).join() === plainWords(typed).join();

/** A list keeps only as much of a surname as it must, which no pupil can guess: Maya and Maya Cohen may be Maya Co. */
function refuseMaybeListed(db: Database, typed: string): void {
  const [first, ...rest] = plainWords(typed);
  const names = playersWhere(db, "membership = 'listed' AND NOT hidden").flatMap(({ name }) => {
    const [listedFirst, ...listedRest] = plainWords(name);
    const isAlike = rest.join().startsWith(listedRest.join()) || listedRest.join().startsWith(rest.join());
    return first === listedFirst && isAlike ? name : [];
  });
  if (names.length > 0) throw new Refused(409, requestProblem('name-listed', ...names));
}

export const members = (db: Database, except: readonly number[] = []): Player[] =>
  playersWhere(db, 'membership IS NOT NULL').filter(({ id }) => !except.includes(id));

export const namesOf = ({ name, ownName }: Player): string[] => [name, ownName ?? name];

/** The member who owns this name. Two whose names look alike were let in by an earlier release. */
export function memberAlike(db: Database, name: string): Player | undefined {
  const alike = members(db).filter((member) => namesOf(member).map(likenessOf).includes(likenessOf(name)));
  return alike.find((member) => member.name === name) ?? alike.find((member) => isSpellingOf(member, name)) ?? alike[0];
}

/** A member owns their name, and all that look like it. `except` are those who may have it. */
export function refuseClaimed(db: Database, name: string, except?: readonly number[]): void {
  refuseAlike(name, members(db, except).flatMap(namesOf));
}

/** The same for a name that an undo would give back, when no other would do. */
export function refuseClaimedSince(db: Database, name: string, except: readonly number[]): void {
  const owner = members(db, except).find((other) => likenessOf(other.name) === likenessOf(name));
  if (owner) throw new Refused(409, requestProblem('name-taken', owner.name));
}

export function refuseFull(db: Database, newcomers = 1): void {
  if (members(db).length + newcomers > MAX_MEMBERS) throw new Refused(409, requestProblem('class-full', MAX_MEMBERS));
}

/** Inside a transaction. Adds a member, who has no device yet. */
export function enrol(db: Database, name: string, avatar: number, { isApproved = false } = {}): Player {
  refuseFull(db);
  refuseClaimed(db, name);
  return addMember(db, name, avatar, isApproved);
}

/** The same once the name is known to be free, and the class to have room. */
export function addMember(db: Database, name: string, avatar: number, isApproved: boolean): Player {
  // A name that the host has only met in scores.txt has a row already.
  const player = playerNamed(db, name) ?? addPlayer(db, name);
  db.run('INSERT OR REPLACE INTO spellings (hash, player) VALUES (?, ?)', nameHash(name), player.id);
  return savePlayer(db, { ...player, avatar, membership: 'listed', approved: isApproved ? 1 : player.approved });
}

/** Inside a transaction, for a device whose key is nobody's yet. A name on the class list passes even a closed class. */
export function claim(
  db: Database,
  device: Device,
  { name, avatar, isNew }: Omit<Claim, 'key'>,
  isClosed = false,
): Player {
  let player = memberAlike(db, name);
  if (player?.membership !== 'listed' || !isSpellingOf(player, name)) {
    if (player) refuseClaimed(db, name);
    if (!isNew) refuseMaybeListed(db, name);
    if (isClosed) throw new Refused(409, requestProblem('class-closed'));
    refuseRude(name);
    player = enrol(db, name, avatar);
  }
  setAvatar(db, player.id, avatar);
  addDevice(db, device, player.id);
  return admit(db, device);
}

/** Inside a transaction. It takes the place of any earlier code for that player. */
export function giveCode(db: Database, name: string, now: number): string {
  const player = playerNamed(db, name);
  if (!player) throw new Refused(404, requestProblem('no-such-player', name));
  const code = newCode();
  const until = now + CODE_MINUTES * 60_000;
  db.run('UPDATE players SET code_hash = ?, code_until = ? WHERE id = ?', secretHash(code), until, player.id);
  return code;
}

/** Inside a transaction. The player's other devices keep them. */
export function redeemCode(db: Database, device: Device, code: string, now: number): void {
  if (findPlayer(db, device)) return;
  const [player] = playersWhere(db, 'code_hash = ? AND code_until > ?', secretHash(cleanCode(code)), now);
  if (!player) throw new Refused(400, requestProblem('code-unknown'));
  addDevice(db, device, player.id);
  db.run('UPDATE players SET code_hash = NULL WHERE id = ?', player.id);
}
