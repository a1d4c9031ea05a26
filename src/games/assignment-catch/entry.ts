import type { GameEntry, Mode } from '../../shell/game.ts';
import type { Control } from '../../shell/input/keys.ts';
import card from './art/card.svg';

export const LEFT: Control = { id: 'run-left', label: 'Left', codes: ['ArrowLeft', 'KeyA'] };
export const RIGHT: Control = { id: 'run-right', label: 'Right', codes: ['ArrowRight', 'KeyD'] };

export const mode: Mode = {
  id: 'assignment-catch',
  title: 'Assignment Catch',
  best: 'highest',
  unit: 'points',
  hasGhosts: true,
  loadViewer: () => import('./view/viewer.tsx'),
  load: () => import('./view/assignment-catch.tsx'),
};

export const entry: GameEntry = {
  blurb: 'Catch the coursework. Keep snacking.',
  card,
  controls: [LEFT, RIGHT],
  modes: [mode],
};
