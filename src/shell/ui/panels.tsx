import { signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { messageOf } from '../../core/input-error.ts';
import type { Mode } from '../game.ts';
import { notify } from '../notices.ts';

export interface PanelProps {
  mode: Mode | undefined;
  onClose(): void;
}

// Fetched on first use: a first game needs none of them.
const PANELS = {
  settings: () => import('../panels/settings.tsx'),
  players: () => import('../panels/players.tsx'),
  scores: () => import('../panels/scores.tsx'),
};

const current = signal<{ Panel: FunctionComponent<PanelProps>; mode: Mode | undefined } | undefined>(undefined);

export function openPanel(name: keyof typeof PANELS, mode?: Mode): void {
  PANELS[name]().then(
    ({ Panel }) => {
      current.value = { Panel, mode };
    },
    (error: unknown) => notify('loading', `That could not be opened. ${messageOf(error)}`),
  );
}

export function closePanel(): void {
  current.value = undefined;
}

export function OpenPanel(): VNode | null {
  const open = current.value;
  return open ? <open.Panel mode={open.mode} onClose={closePanel} /> : null;
}
