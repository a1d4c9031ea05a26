import * as v from 'valibot';
import type { GameEntry, Mode } from '../../shell/game.ts';
import type { Direction } from '../../shell/input/focus.ts';
import type { Control } from '../../shell/input/keys.ts';
import { setting } from '../../shell/settings.ts';
import card from './art/card.svg';

export const STEPS: readonly (Control & Direction)[] = [
  { id: 'hunt-left', label: 'Left', codes: ['ArrowLeft'], x: -1, y: 0 },
  { id: 'hunt-right', label: 'Right', codes: ['ArrowRight'], x: 1, y: 0 },
  { id: 'hunt-up', label: 'Up', codes: ['ArrowUp'], x: 0, y: -1 },
  { id: 'hunt-down', label: 'Down', codes: ['ArrowDown'], x: 0, y: 1 },
];
export const REVEAL: Control = { id: 'hunt-reveal', label: 'Reveal', codes: ['Space', 'Enter', 'NumpadEnter'] };

export const marks = setting('marks', v.boolean(), true);

export const mode: Mode = {
  id: 'gold-hunt',
  title: 'Boiler Gold Hunt',
  best: 'lowest',
  unit: 'clicks',
  inScoreFile: true,
  watchLabel: 'Review',
  skill: {
    title: 'Clicks lost to choices, lower is better',
    measure: async (replay, signal) => (await (await import('./review/ask.ts')).askReview(replay, signal)).lost,
  },
  loadViewer: () => import('./review/viewer.tsx'),
  load: () => import('./view/gold-hunt.tsx'),
};

export const entry: GameEntry = {
  blurb: 'Follow the clues to five gold circles.',
  card,
  controls: [...STEPS, REVEAL],
  switches: {
    marks: {
      legend: 'Clue marks',
      options: [
        [true, 'Shown'],
        [false, 'Hidden'],
      ],
      setting: marks,
    },
  },
  modes: [mode],
};
