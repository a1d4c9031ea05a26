import type { VNode } from 'preact';
import emblems from '../art/emblems.svg';
import { framesOf } from './frames.tsx';

const SPEAKER = 'M4 9.5h3.5L12 5.5v13l-4.5-4H4z';
const PATHS = {
  home: 'M3.5 11.5 12 4l8.5 7.5M6 10v9.5h4v-5h4v5h4V10',
  pause: 'M8.5 5.5v13M15.5 5.5v13',
  play: 'M8 5.5v13l10.5-6.5z',
  sound: `${SPEAKER}M15.5 9q2 3 0 6M18.5 6.5q4 5.5 0 11`,
  muted: `${SPEAKER}M16 9.5l5 5m0-5-5 5`,
  settings: 'M4 7h16M4 17h16M9 4v6M15 14v6',
  player: 'M12 4a3.7 3.7 0 1 0 .01 0M5 20q1-5.5 7-5.5t7 5.5',
  trophy: 'M7.5 4.5h9V10a4.5 4.5 0 0 1-9 0zM7.5 6.5H4q0 5 3.7 5M16.5 6.5H20q0 5-3.7 5M12 15v4M8 19.5h8',
  dice: 'M5 4.5h14v15H5zM9 9h.01M15 15h.01M12 12h.01',
  globe: 'M12 3.5a8.5 8.5 0 1 0 .01 0M12 3.5q-7 8.5 0 17q7-8.5 0-17M4 12h16',
  close: 'M6 6l12 12M18 6 6 18',
  save: 'M12 4v10M7.5 10l4.5 4.5 4.5-4.5M5 19.5h14',
  chart: 'M4.5 4.5v15h15M8 15l3.5-4.5 3 2.5L19 7',
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }): VNode {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

/** The picture on a card, a notice or an empty table. A phone that hides it does not fetch it. */
export const Emblem = framesOf(emblems, ['trophy', 'empty', 'pause', 'oops', 'rosette'], 'lazy');
