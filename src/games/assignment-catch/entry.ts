import type { GameEntry } from '../../shell/data/games.ts';
import { entryText, modeTitles, units } from '../../text/en.ts';
import card from './art/card.svg';
import { ASSIGNMENT_CATCH } from './rules/mode.ts';
import { LEFT, RIGHT } from './view/controls.ts';

export const entry: GameEntry = {
  blurb: entryText.blurbs['assignment-catch'],
  card,
  loadStickers: () => import('./stickers.ts'),
  controls: [LEFT, RIGHT],
  modes: [
    {
      ...ASSIGNMENT_CATCH,
      title: modeTitles['assignment-catch'],
      unit: units.points,
      hasGhosts: true,
      loadTracks: () => import('./rules/track.ts'),
      loadRace: () => import('./race/world.ts'),
      load: () => import('./assignment-catch.tsx'),
    },
  ],
};
