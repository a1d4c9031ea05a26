// What the room says of this device's players: the names that it shows, and in a class their speeds.

import { computed, effect } from '@preact/signals';
import { caselessKey, nameKey } from '../../core/names.ts';
import { InputError } from '../../core/problems.ts';
import type { PlayerName } from '../../protocol/messages.ts';
import { serverLinkText } from '../../text/en.ts';
import { inform, notify } from './notices.ts';
import { deliver } from './outbox.ts';
import { changePlayer, knownPlayers, player } from './players.ts';
import { type Player, typedNameOf } from './records.ts';
import { playerWithId } from './runs.ts';
import { ask, serverChanges, withKey } from './server.ts';

const playerId = computed(() => player.value?.id);

/** A name that looks the same stays as it was typed. One who has no id in the roster is still known by what they typed. */
function asInRoom(who: Player, { id, name, speed }: PlayerName): Player {
  const typed = typedNameOf(who);
  const isRenamed = nameKey(name) !== nameKey(typed);
  const typedName = isRenamed && id === undefined ? typed : undefined;
  return { ...who, name: isRenamed ? name : typed, typedName, rosterId: id, speed, isUnknown: undefined };
}

async function askAbout(asked: Player | undefined): Promise<void> {
  if (!asked) return;
  const name = typedNameOf(asked);
  const answer = await ask('GET /api/player', { query: { name }, ...withKey(asked.key) }).catch((error: unknown) =>
    error instanceof InputError && asked.key ? error : undefined,
  );
  const isPlaying = asked.id === playerId.peek();
  const who = isPlaying ? player.peek() : playerWithId(asked.id);
  if (!answer || !who || who.key !== asked.key || typedNameOf(who) !== name) return;
  const told = answer instanceof InputError ? { ...who, isUnknown: true } : asInRoom(who, answer);
  const fields = Object.keys(told) as (keyof Player)[];
  if (fields.some((field) => told[field] !== who[field])) void changePlayer(told).then(deliver);
  if (!isPlaying) return;
  if (answer instanceof InputError) notify('renamed', answer.message);
  else if (told.name !== who.name && caselessKey(told.name) !== caselessKey(name))
    inform('renamed', serverLinkText.renamed(told.name));
}

/** `screen` is read to learn when other players' names may be shown. */
export function followNames(screen: () => unknown): void {
  effect(() => {
    void [serverChanges.value, playerId.value];
    void askAbout(player.peek());
  });
  let askedAt = -1;
  effect(() => {
    screen();
    if (askedAt === serverChanges.peek()) return;
    askedAt = serverChanges.peek();
    for (const other of knownPlayers.peek()) if (other !== player.peek()) void askAbout(other);
  });
}
