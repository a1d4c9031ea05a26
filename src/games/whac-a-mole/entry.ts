import type { GameEntry, Mode } from '../../shell/game.ts';
import type { Control } from '../../shell/input/keys.ts';
import card from './art/card.svg';

const ROWS = ['Top', 'Middle', 'Bottom'];
const COLUMNS = ['left', 'centre', 'right'];

/** In the order of the holes. */
export const holeKeys: readonly Control[] = [...'QWEASDZXC'].map((letter, hole) => ({
  id: `hole-${hole}`,
  label: `${ROWS[Math.floor(hole / 3)]} ${COLUMNS[hole % 3]}`,
  codes: [`Key${letter}`, `Numpad${'789456123'[hole]}`],
}));

export const classic: Mode = {
  id: 'whac-a-mole',
  title: 'Whac-A-Mole',
  best: 'highest',
  unit: 'points',
  hasGhosts: true,
  load: () => import('./view/whac-a-mole.tsx'),
  loadViewer: () => import('./view/viewer.tsx'),
};

export const marathon: Mode = {
  ...classic,
  id: 'mole-marathon',
  title: 'Mole Marathon',
  load: () => import('./marathon/mole-marathon.tsx'),
  loadViewer: () => import('./marathon/viewer.tsx'),
};

export const entry: GameEntry = {
  blurb: 'Ten seconds, nine holes, one hammer.',
  card,
  controls: holeKeys,
  modes: [classic, marathon],
};
