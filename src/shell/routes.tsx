import type { VNode } from 'preact';
import { InputError } from '../core/input-error.ts';
import { findMode, type Mode } from './game.ts';
import { daily, type Occasion } from './occasion.ts';
import { Lobby } from './pages/lobby.tsx';

export interface Page {
  title?: string;
  content: VNode;
}

async function gamePage(mode: Mode, occasion?: Occasion): Promise<Page> {
  const { Screen } = await mode.load();
  return { title: mode.title, content: <Screen occasion={occasion} /> };
}

const replays = (): Promise<typeof import('./replay-routes.tsx')> => import('./replay-routes.tsx');

/** Fetches the code for an address and gives its page. Links to these addresses get shared, so none may change. */
export async function pageAt([first, second = '']: string[]): Promise<Page> {
  const mode = findMode(first ?? '');
  if (mode && second === '') return gamePage(mode);
  if (mode && second === 'daily') return gamePage(mode, daily(mode));
  if (mode && second === 'ghost') return gamePage(mode, await (await replays()).ownBestOf(mode));

  switch (first) {
    case undefined:
      return { content: <Lobby /> };
    case 'challenge':
      return gamePage(...(await (await replays()).challengeOf(second)));
    case 'replay':
      return (await replays()).replayPage(second);
    case 'progress':
      return (await import('./pages/progress.tsx')).progressPage();
    case 'projector':
      return (await import('./pages/projector.tsx')).projectorPage();
    case 'host':
      return (await import('./pages/host.tsx')).hostPage(second);
    default:
      throw new InputError('There is no such page in Study Break.');
  }
}
