import type { VNode } from 'preact';
import { Solo } from '../../../shell/action/solo.tsx';
import { figure } from '../../../shell/format.ts';
import type { ScreenProps } from '../../../shell/game.ts';
import { Picture } from '../../../shell/stage/picture.tsx';
import { KeyCap } from '../../../shell/ui/key-cap.tsx';
import { SNACK } from '../cast.ts';
import { LEFT, RIGHT } from '../entry.ts';
import { ASSIGNMENTS } from '../rules/kinds.ts';
import { LIVES, POOF_BARS, type Semester } from '../rules/rules.ts';
import * as art from './art.ts';
import { game } from './game.ts';

export const { rules } = game;

const epitaph = ({ livesLost, level }: Semester): string =>
  livesLost < LIVES ? `The semester is over. You finished on level ${level}.` : `You reached level ${level}.`;

export function Screen({ occasion }: ScreenProps): VNode {
  return (
    <Solo game={game} occasion={occasion} epitaph={epitaph}>
      <ul class="price-list" aria-label="What to catch">
        {Object.entries(ASSIGNMENTS).map(([kind, { title, points }]) => (
          <li key={kind}>
            <Picture sheet={art.drops} frame={kind} />
            <b>{figure(points)}</b> <span>{title}</span>
          </li>
        ))}
      </ul>
      <p class="snack">
        <Picture sheet={art.drops} frame="poof" />
        Your strength runs down. A {SNACK.toLowerCase()} gives {POOF_BARS} bars back.
      </p>
      <p class="hint with-keys">
        Run with the mouse, or <KeyCap control={LEFT} /> <KeyCap control={RIGHT} />
      </p>
      <p class="hint with-touch">Slide a finger below the kid to run</p>
    </Solo>
  );
}
