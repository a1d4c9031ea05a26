// What both modes show around the canvas.

import './semester.css';
import type { VNode } from 'preact';
import { cycle } from '../../../core/numbers.ts';
import { Demonstration, Hand, KeyCap } from '../../../shell/play/lesson.tsx';
import { Picture } from '../../../shell/stage/picture.tsx';
import { formats } from '../../../text/en.ts';
import classroom from '../art/scenes/classroom.svg';
import lab from '../art/scenes/lab.svg';
import library from '../art/scenes/library.svg';
import slopes from '../art/scenes/slopes.svg';
import summit from '../art/scenes/summit.svg';
import type { Falling } from '../rules/field.ts';
import { catchText } from '../text/en/assignment-catch.ts';
import * as art from './art.ts';
import { LEFT, RIGHT } from './controls.ts';

/** One for each day of Finals Week. In Assignment Catch they follow the town. */
export const WEEK_SCENES = [classroom, library, lab, slopes, summit];

/** The last scene lies under this one while it fades in, and the next is made ready ahead. */
export function Scenery({ scenes, level, hasBegun }: { scenes: string[]; level: number; hasBegun: boolean }): VNode {
  const shown = [level - 1, level, level + 1].filter((each) => each >= 1 && (each <= level || hasBegun));
  return (
    <div>
      {shown.map((each) => (
        <img
          key={each}
          class={`backdrop scene light-${Math.floor((each - 1) / scenes.length) % 3}`}
          hidden={each > level}
          src={cycle(scenes, each - 1)}
          alt=""
        />
      ))}
    </div>
  );
}

export const Score = ({ score }: { score: number }): VNode => (
  <p>
    {catchText.score(
      <b key={score} class="bump">
        {formats.number(score)}
      </b>,
    )}
  </p>
);

interface DemoProps {
  label: string;
  who: number;
  /** Each lands this many percent across, and this many percent of the way through the loop. */
  drops: [kind: Falling['kind'], across: number, when: number][];
}

/** The kid follows a hand from a quarter of the way across, at the loop's start, to three quarters at its middle. */
export const CatchDemo = ({ label, who, drops }: DemoProps): VNode => (
  <Demonstration class="catching" label={label}>
    <div class="runner">
      <Picture sprites={cycle(art.kids, who)} frame="happy" />
      <Hand />
    </div>
    {drops.map(([kind, across, when]) => (
      <div key={when} style={{ left: `${across}%`, '--when': when }}>
        <Picture sprites={art.drops} frame={kind} />
        {kind === 'f' && <Hand gesture="avoid" />}
      </div>
    ))}
  </Demonstration>
);

export const HowToRun = (): VNode => (
  <>
    <p class="hint with-keys">{catchText.withKeys(<KeyCap control={LEFT} />, <KeyCap control={RIGHT} />)}</p>
    <p class="hint with-touch">{catchText.withTouch}</p>
  </>
);
