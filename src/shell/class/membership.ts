// How this device becomes one of the class's players, and stops being one.

import * as v from 'valibot';
import { caselessKey } from '../../core/names.ts';
import { InputError } from '../../core/problems.ts';
import { seedFrom } from '../../core/random.ts';
import type { Asked, Claim, PlayerName } from '../../protocol/messages.ts';
import { joinText } from '../../text/en/menus.ts';
import { removePlayers } from '../data/device-players.ts';
import { dismiss } from '../data/notices.ts';
import { isMember, type Player } from '../data/records.ts';
import { forget, remembered } from '../data/remembered.ts';
import { players, runsOf, savePlayer } from '../data/runs.ts';
import { ask } from '../data/server.ts';
import { newKey } from './join.tsx';

export const members = (): Player[] => players.value.filter(isMember);

const Try = v.partial(v.object({ name: v.string(), code: v.string(), key: v.string() }));
/** The server may have said yes to it, so asking the same again, even after a reload, must use the same key. */
export const unanswered = remembered('joining', 'name', Try, {}, 'sessionStorage');

/** The key for which the host has been asked, or empty. */
export const askingKey = remembered('asking', 'name', v.string(), '');

/** A record whose key the class had dropped before it was told its id has only the name to go by. */
const isRecordOf = ({ id, name }: PlayerName, record: Player): boolean =>
  record.rosterId === undefined ? record.name === name : record.rosterId === id;

/** They have only sat in on Take turns or Two players, since every other game asks who is playing. */
const isGuest = ({ key, mergedInto }: Player): boolean => !key && !mergedInto;

/** One who `isBack`, or was a guest, gets the record that they had here, with the scores that wait in it. */
async function keepMember(answer: PlayerName, key: string, isBack: boolean): Promise<Player> {
  const { id: rosterId, name, avatar, speed } = answer;
  const here = players.peek();
  const known =
    here.find((each) => each.key && (each.key === key || (isBack && isRecordOf(answer, each)))) ??
    here.find((each) => isGuest(each) && caselessKey(each.name) === caselessKey(name));
  // Two tabs that hear of it together then make one record.
  const id = known?.id ?? seedFrom(key).toString(36);
  const member = { ...known, id, rosterId, name, key, avatar, speed, isUnknown: undefined };
  dismiss('renamed');
  await savePlayer(member);
  return member;
}

export async function join(tried: Omit<Claim, 'key'> | { code: string }): Promise<Player> {
  const { name, code } = { name: undefined, code: undefined, ...tried };
  const earlier = unanswered.current.peek();
  const key = (name === earlier.name && code === earlier.code && earlier.key) || newKey();
  unanswered.set({ name, code, key });
  try {
    const answer = await ('code' in tried
      ? ask('POST /api/members/back', { body: { ...tried, key } })
      : ask('POST /api/members', { body: { ...tried, key } }));
    const member = await keepMember(answer, key, 'code' in tried);
    unanswered.set({});
    return member;
  } catch (error) {
    if (error instanceof InputError) unanswered.set({});
    throw error;
  }
}

/** To be the player with this name, or with an `avatar` a new one. */
export async function askHost(wanted: { name: string; avatar?: number }, key: string): Promise<void> {
  await ask('POST /api/members/ask', { body: { ...wanted, key } });
  askingKey.set(key);
}

/** Gives the player, if the host has let them in. */
export async function endRequest(key: string, { player }: Asked): Promise<Player | undefined> {
  const member = player && (await keepMember(player, key, true));
  askingKey.set('');
  return member;
}

/** If the server does not hear of it, this device has still forgotten the key. */
function giveKeyBack(key: string): void {
  ask('POST /api/members/leave', { body: { key } }).catch(() => {});
}

export function takeRequestBack(key: string): void {
  askingKey.set('');
  giveKeyBack(key);
}

/** Only once the class has everything, since this device then forgets them. */
export async function leaveDevice(member: Player): Promise<undefined> {
  const { saveProgress } = await import('../data/progress.ts');
  if (!(await saveProgress(member.id))) throw new Error(joinText.notAllSent);
  // The next pupil should find no trace of this one, even if the page closes at once. A guest's games wait for the guest.
  forget('turns');
  await removePlayers(member, ...players.peek().filter((each) => isGuest(each) && runsOf(each.id).length === 0));
  // Last, or the page could hear that the key is unknown, and store the player again to say so.
  giveKeyBack(member.key ?? '');
}
