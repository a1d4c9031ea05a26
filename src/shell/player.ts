import { computed, signal } from '@preact/signals';
import * as v from 'valibot';
import { generatedName } from '../core/generated-names.ts';
import { freshSeed } from './chance.ts';
import { remembered } from './store/remembered.ts';
import { runs } from './store/runs.ts';

const lastPlayer = remembered('player', 'your name', v.string(), '');

const tabPlayer = remembered('player', 'your name', v.string(), '', 'sessionStorage');

/** Empty until a name is given. Another tab's choice does not change who is playing in this one. */
export const player = signal(tabPlayer.current.peek() || lastPlayer.current.peek());

export function setPlayer(name: string): void {
  player.value = name;
  tabPlayer.set(name);
  lastPlayer.set(name);
}

/** Everyone who has played on this device, latest first. */
export const knownPlayers = computed(() =>
  [...new Set([player.value, ...runs.value.map(({ name, unnamed }) => (unnamed ? '' : name)).reverse()])].filter(
    Boolean,
  ),
);

export const suggestName = (): string => generatedName(freshSeed());
