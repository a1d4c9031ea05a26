import type { VNode } from 'preact';
import type { ActionGame } from '../../../shell/action/action-game.ts';
import { Solo } from '../../../shell/action/solo.tsx';
import { figure } from '../../../shell/format.ts';
import { allLoaded, frameUrl } from '../../../shell/stage/sheet.ts';
import { KeyCap } from '../../../shell/ui/key-cap.tsx';
import { SNACK } from '../cast.ts';
import { entry, LEFT, mode, RIGHT } from '../entry.ts';
import { ASSIGNMENTS } from '../rules/kinds.ts';
import { assignmentCatch, LIVES, POOF_BARS, type Semester, type SemesterCue } from '../rules/rules.ts';
import { tune } from '../tune.ts';
import * as art from './art.ts';
import { Backdrop, Hud } from './hud.tsx';
import { createScene } from './scene.ts';

export const ready = allLoaded(art.sheets);

const game: ActionGame<Semester, SemesterCue> = {
  mode,
  rules: assignmentCatch,
  controls: entry.controls,
  sheets: art.sheets,
  outroTicks: 110,
  createScene,
  music: ({ level }) => ({ tune, tempo: Math.min(1.35, 1 + (level - 1) * 0.06), intensity: level - 1 }),
  Backdrop,
  Hud,
};

const epitaph = ({ livesLost, level }: Semester): string =>
  livesLost < LIVES ? `The semester is over. You finished on level ${level}.` : `You reached level ${level}.`;

export function Screen(): VNode {
  return (
    <Solo game={game} epitaph={epitaph}>
      <ul class="syllabus" aria-label="What to catch">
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
