// Who is playing. A player is a record with an id, which stays whatever becomes of their name.

import { computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Played, Speed } from '../../core/counting.ts';
import { caselessKey, generatedName, isGeneratedName } from '../../core/names.ts';
import { MAX_FORMER_NAMES } from '../../protocol/constants.ts';
import { dismiss } from './notices.ts';
import { isMember, type Player, PlayerSchema, playerFinder, typedNameOf } from './records.ts';
import { remembered } from './remembered.ts';
import { classId } from './room.ts';
import { players, playerWithId, runs, savePlayer, saveRuns } from './runs.ts';
import { speakFor } from './server.ts';
import { settings } from './settings.ts';

// getRandomValues is there on plain HTTP too, unlike randomUUID.
export const freshSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

export const freshId = (): string => [freshSeed(), freshSeed(), freshSeed()].map((part) => part.toString(36)).join('-');

export const suggestName = (): string => generatedName(freshSeed());

/** A copy of the record, for the moment before the database has opened. */
const Choice = v.nullable(PlayerSchema);
const lastChoice = remembered('player', 'name', Choice, null);
const tabChoice = remembered('player', 'name', Choice, null, 'sessionStorage');
const choice = signal(tabChoice.current.peek() ?? lastChoice.current.peek());

/** Who is playing in this tab, whatever another tab chooses. */
export const player = computed((): Player | undefined =>
  choice.value ? (playerWithId(choice.value.id) ?? choice.value) : undefined,
);

/** A newcomer's record is stored with their first run. */
const everyone = (): Player[] => [...players.peek(), player.peek() ?? []].flat();

/** A typed name finds its player, if need be in another case, or else makes one. A class's pupil comes before a guest. */
export function playerNamed(name: string): Player {
  const spelt = playerFinder(everyone())(name);
  const isAlike = (other: Player): boolean =>
    !other.mergedInto && [other.name, typedNameOf(other)].map(caselessKey).includes(caselessKey(name));
  const alike = everyone().filter(isAlike);
  return (classId && alike.find(isMember)) || (everyone().includes(spelt) ? spelt : (alike[0] ?? spelt));
}

/** Who has the controls while several share a game, and the tab's player waits. */
export const standIn = signal<Player>();

export const atControls = (): Player | undefined => standIn.value ?? player.value;

export const playerName = computed(() => player.value?.name ?? '');

/** Whether this tab has been told who is playing, and is not just going by the last one. */
export const isChosenHere = (): boolean => tabChoice.current.value !== null;

/** The slower of the setting and what the host has granted, and whether that still ranks. */
export const pace = computed((): Pick<Played, 'speed' | 'isGranted'> => {
  const wanted = settings.speed.current.value;
  const granted = player.value?.speed ?? 100;
  return { speed: Math.min(wanted, granted) as Speed, isGranted: granted <= wanted };
});

effect(() => speakFor(player.value?.key));

export function choosePlayer<Chosen extends Player | null>(chosen: Chosen): Chosen {
  if (chosen?.id !== player.peek()?.id) dismiss('renamed');
  choice.value = chosen;
  for (const kept of [tabChoice, lastChoice]) kept.set(chosen);
  return chosen;
}

/** In a class, once the database is open. A tab would otherwise go on from its copy of a pupil who signed out in another. */
export const followSigningOut = (onGone: () => void): unknown =>
  effect(() => {
    const who = choice.value;
    if (!who?.key || playerWithId(who.id) || lastChoice.current.value?.id === who.id) return;
    choice.value = null;
    tabChoice.set(null);
    onGone();
  });

/** Whoever is playing, under a made-up name if they have given none. */
export function playerOrGuest(): Player {
  const last = lastChoice.current.peek();
  return (
    player.peek() ?? choosePlayer(last?.isSuggested ? last : { id: freshId(), name: suggestName(), isSuggested: true })
  );
}

/** Stores a change to a player, in this browser's memory of who is playing too. */
export function changePlayer(changed: Player): Promise<void> {
  const isPlaying = player.peek()?.id === changed.id;
  if (isPlaying) dismiss('renamed');
  const saving = savePlayer(changed);
  if (isPlaying) choosePlayer(playerWithId(changed.id) ?? changed);
  return saving;
}

/** The player of this device, if any, who has this name and is not `who`. */
export function otherNamed(name: string, who: Player): Player | undefined {
  const { id } = playerNamed(name);
  return id === who.id ? undefined : everyone().find((other) => other.id === id);
}

/** The open room takes a new name for a new player, so the former one is kept, to tell it which runs it has already. */
export function renamePlayer(who: Player, name: string, { isSuggested = false } = {}): Player {
  const other = otherNamed(name, who);
  const hasSent = runs.peek().some((run) => run.player === who.id && run.origin !== 'practice' && !run.unnamed);
  const names = [...(other?.formerNames ?? []), ...(who.formerNames ?? []), ...(hasSent ? [typedNameOf(who)] : [])];
  const formerNames = names.length > 0 ? [...new Set(names)].slice(-MAX_FORMER_NAMES) : undefined;
  const { id, key, avatar, hat, hammer } = who;
  const renamed = { key, avatar, hat, hammer, id, name, ...other, formerNames, isSuggested: isSuggested || undefined };
  void savePlayer(renamed);
  void changePlayer(other ? { ...who, mergedInto: other.id } : renamed);
  return renamed;
}

export const hasScores = ({ id }: Player): boolean =>
  runs.peek().some((run) => run.player === id && run.origin !== 'practice');

/** One who has no name of their own yet takes this one. For anyone else it means that another player is here. */
export function chooseName(name: string): Player {
  const who = player.peek();
  // The host may have given two players here one name.
  if (who?.name === name && !who.isSuggested) return choosePlayer(who);
  if (who && (who.isSuggested || (isGeneratedName(typedNameOf(who)) && !hasScores(who))))
    return renamePlayer(who, name);
  const named = playerNamed(name);
  const isRespelt = named.id === who?.id && !named.typedName;
  return isRespelt ? renamePlayer(named, name) : choosePlayer(named);
}

/** The same, but one who has no name of their own can still change this one. */
export function tryName(name: string): Player {
  const who = playerOrGuest();
  return who.isSuggested && !otherNamed(name, who) ? renamePlayer(who, name, { isSuggested: true }) : chooseName(name);
}

/** Puzzles never ask for a name, so those that were solved with none go to whoever plays next. */
export function takeGuestsPuzzles(): void {
  const isLeft = (id: string): boolean => id !== player.peek()?.id && playerWithId(id)?.isSuggested === true;
  const puzzles = runs.peek().filter((run) => run.origin === 'practice' && isLeft(run.player));
  if (puzzles.length === 0) return;
  const who = playerOrGuest();
  void savePlayer(who);
  void saveRuns(puzzles.map((run) => ({ ...run, player: who.id })));
}

/** For one who says that they are new here. A guest's scores stay with the made-up name that the boards show. */
export function addPlayer(name: string): void {
  const who = player.peek();
  if (who?.isSuggested && !hasScores(who)) renamePlayer(who, name);
  else choosePlayer(playerNamed(name));
  takeGuestsPuzzles();
}

/** For the first of several who sit down together. Any of them may have been the guest. */
export function seatFirst(name: string): void {
  if (player.peek()?.isSuggested ?? true) addPlayer(name);
}

/** Everyone who has played or joined on this device, latest first. */
export const knownPlayers = computed((): Player[] => {
  const joined = players.value.filter(({ key }) => key).map(({ id }) => playerWithId(id)?.id ?? id);
  const ids = new Set([...runs.value.map((run) => run.player).reverse(), ...joined]);
  const others = [...ids].flatMap((id) => (id === player.value?.id ? [] : (playerWithId(id) ?? [])));
  return player.value ? [player.value, ...others] : others;
});
