import { signal } from '@preact/signals';

/** A player needs none of these to join, so they are fetched after. */
export const gameScreens = signal<typeof import('./round.tsx')>();

export async function loadGameScreens(): Promise<void> {
  gameScreens.value ??= await import('./round.tsx');
}
