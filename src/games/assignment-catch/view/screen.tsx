import type { VNode } from 'preact';
import { Solo } from '../../../shell/action/solo.tsx';
import { figure } from '../../../shell/format.ts';
import type { ScreenProps } from '../../../shell/game.ts';
import { allLoaded, frameUrl } from '../../../shell/stage/sheet.ts';
import { KeyCap } from '../../../shell/ui/key-cap.tsx';
import { SNACK } from '../cast.ts';
import { LEFT, RIGHT } from '../entry.ts';
import { ASSIGNMENTS } from '../rules/kinds.ts';
import { LIVES, POOF_BARS, type Semester } from '../rules/rules.ts';
import * as art from './art.ts';
import { game } from './game.ts';

export const { rules } = game;
export const ready = allLoaded(art.sheets);

const epitaph = ({ livesLost, level }: Semester): string =>
  livesLost < LIVES ? `The semester is over. You finished on level ${level}.` : `You reached level ${level}.`;

export function Screen({ occasion }: ScreenProps): VNode {
  return (
    <Solo game={game} occasion={occasion} epitaph={epitaph}>
      <ul class="price-list" aria-label="What to catch">
        {Object.entries(ASSIGNMENTS).map(([kind, { title, points }]) => (
          <li key={kind}>
            <img src={frameUrl(art.drops, kind)} alt="" />
            <b>{figure(points)}</b> <span>{title}</span>
          </li>
        ))}
      </ul>
      <p class="snack">
        <img src={frameUrl(art.drops, 'poof')} alt="" />
        Your strength runs down. A {SNACK.toLowerCase()} gives {POOF_BARS} bars back.
      </p>
      <p class="hint with-keys">
        Run with the mouse, or <KeyCap control={LEFT} /> <KeyCap control={RIGHT} />
      </p>
      <p class="hint with-touch">Slide a finger below the kid to run</p>
    </Solo>
  );
}
