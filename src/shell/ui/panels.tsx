import { signal } from '@preact/signals';
import type { FunctionComponent, VNode } from 'preact';
import { messageOf } from '../../core/input-error.ts';
import type { Mode } from '../game.ts';
import { notify } from '../notices.ts';
import type { KeptRun } from '../store/records.ts';

/** What a panel opens on. */
interface Subject {
  mode?: Mode;
  run?: KeptRun;
}

export interface PanelProps {
  subject: Subject;
  onClose(): void;
}

// Fetched on first use: a first game needs none of them.
const PANELS = {
  settings: () => import('../panels/settings.tsx'),
  players: () => import('../panels/players.tsx'),
  share: () => import('../panels/share.tsx'),
  scores: () => import('../panels/scores.tsx'),
};

const current = signal<{ Panel: FunctionComponent<PanelProps>; subject: Subject } | undefined>(undefined);

export function openPanel(name: keyof typeof PANELS, subject: Subject = {}): void {
  PANELS[name]().then(
    ({ Panel }) => {
      current.value = { Panel, subject };
    },
    (error: unknown) => notify('loading', `That could not be opened. ${messageOf(error)}`),
  );
}

export function closePanel(): void {
  current.value = undefined;
}

export function OpenPanel(): VNode | null {
  const open = current.value;
  return open ? <open.Panel subject={open.subject} onClose={closePanel} /> : null;
}
