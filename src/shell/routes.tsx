import type { VNode } from 'preact';
import { InputError } from '../core/input-error.ts';
import { findMode } from './game.ts';
import { Lobby } from './pages/lobby.tsx';

export interface Page {
  title?: string;
  content: VNode;
}

/** Fetches the code for an address and gives its page. */
export async function pageAt([first]: string[]): Promise<Page> {
  if (!first) return { content: <Lobby /> };
  const mode = findMode(first);
  if (!mode) throw new InputError('There is no such page in Study Break.');
  const { Screen, ready } = await mode.load();
  await ready;
  return { title: mode.title, content: <Screen /> };
}
