import { cycle } from '../../../core/numbers.ts';
import type { Scene } from '../../../shell/action/action-game.ts';
import { announce } from '../../../shell/announce.ts';
import { figure } from '../../../shell/format.ts';
import { createEffects } from '../../../shell/stage/effects.ts';
import { scaleSheets } from '../../../shell/stage/sheet.ts';
import { placeBackdrop, type Stage } from '../../../shell/stage/stage.ts';
import { CAST } from '../cast.ts';
import { arrivalOf, type Drop } from '../rules/field.ts';
import { ASSIGNMENTS } from '../rules/kinds.ts';
import { LIVES, type Semester, type SemesterCue } from '../rules/rules.ts';
import * as art from './art.ts';
import { createController } from './controller.ts';
import { drawDrop } from './drops.ts';
import { drawGhost, drawKid, FULL_STACK, freshLook, LOW_STRENGTH } from './kid.ts';
import { columnAt, layOut, PROFESSOR_SIZE, xOf } from './layout.ts';
import { drawCatwalk, drawProfessor } from './professor.ts';
import { createSoundtrack } from './soundtrack.ts';

const SCENERY = { x: 1200, y: 1700, width: 2400, height: 2300 };

export function createScene(stage: Stage, semester: Semester): Scene<SemesterCue, Semester> {
  let layout = layOut(stage.field);
  let landed: Drop[] = [];
  let shockedAt = -100;
  let ghost: Semester | undefined;
  const look = freshLook(semester);
  const effects = createEffects(stage, art.bits);
  const soundtrack = createSoundtrack(semester);
  const isMissed = (drop: Drop): boolean => semester.now > arrivalOf(drop);

  function burstAtKid(frame: string, count: number, time: number, height = 200): void {
    const at = { x: xOf(layout, semester.kid), y: layout.ground - height * layout.scale };
    effects.burst(at, time, { frame, count, speed: 7 * layout.scale, size: 0.8 });
  }

  function showCatch({ kind, column }: Drop, time: number): void {
    if (kind === 'poof') {
      look.ateAt = time;
      burstAtKid('crumb', 7, time, 120);
      return;
    }
    const { points } = ASSIGNMENTS[kind];
    const at = { x: xOf(layout, column), y: layout.line - 40 * layout.scale };
    effects.label(
      at,
      time,
      `+${figure(points)}`,
      Math.max(20, (40 + Math.sqrt(points)) * layout.scale),
      points >= 300 ? '#ffc93c' : undefined,
    );
    if (points >= 300) burstAtKid('spark', points / 100, time);
    look.caughtAt = time;
    if (++look.stack <= FULL_STACK) return;
    Object.assign(look, { stack: 1, handedInAt: time });
    soundtrack.handIn();
  }

  function showCollapse(time: number): void {
    const left = LIVES - semester.livesLost;
    burstAtKid('scrap', 4 + look.stack, time);
    look.stack = 0;
    announce(
      `${cycle(CAST, semester.livesLost - 1).name} is out.${left ? ` ${cycle(CAST, semester.livesLost).name} is next, ${left} left.` : ''}`,
    );
  }

  return {
    fit() {
      layout = layOut(stage.field);
      scaleSheets(
        stage,
        art.sheets.filter((sheet) => sheet !== art.professor),
        layout.scale,
      );
      scaleSheets(stage, [art.professor], layout.scale * PROFESSOR_SIZE);
      placeBackdrop(stage, SCENERY, { x: layout.middle, y: layout.ground }, layout.scale);
    },
    show(cue, time) {
      soundtrack.play(cue);
      if (cue.type === 'catch') showCatch(cue.drop, time);
      if (cue.type === 'land') landed.push(cue.drop);
      if (cue.type === 'collapse') showCollapse(time);
      if (cue.type === 'drain' && semester.strength <= LOW_STRENGTH) burstAtKid('sweat', 2, time, 150);
      if (cue.type === 'level') {
        shockedAt = time;
        announce(`Level ${semester.level}.`);
      }
    },
    tick: soundtrack.tick,
    haunt(rival) {
      ghost = rival;
      return () => {};
    },
    draw(time) {
      drawCatwalk(stage, layout);
      drawProfessor(stage, layout, semester, shockedAt, time);
      landed = landed.filter((drop) => drawDrop(stage, layout, drop, time));
      // What has been missed falls behind the kid.
      for (const drop of semester.falling) if (isMissed(drop)) drawDrop(stage, layout, drop, time);
      if (ghost) drawGhost(stage, layout, ghost, time);
      drawKid(stage, layout, semester, look, time);
      effects.draw(time);
      for (const drop of semester.falling) if (!isMissed(drop)) drawDrop(stage, layout, drop, time);
    },
    control: (act) => createController(semester, (x) => columnAt(layout, x), act),
  };
}
