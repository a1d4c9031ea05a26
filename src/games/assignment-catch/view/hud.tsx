import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { cycle, range } from '../../../core/numbers.ts';
import { figure } from '../../../shell/format.ts';
import { Picture } from '../../../shell/stage/picture.tsx';
import { CAST } from '../cast.ts';
import { levelStart } from '../rules/levels.ts';
import { FULL_STRENGTH, LIVES, type Semester } from '../rules/rules.ts';
import * as art from './art.ts';
import { LOW_STRENGTH } from './kid.ts';
import './semester.css';

/** The last scene lies under this one while it fades in, and the next is fetched ahead. */
export function Backdrop({ state: { level, now } }: { state: Semester }): VNode {
  const shown = [level - 1, level, level + 1].filter((each) => each >= 1 && (each <= level || now > 0));
  return (
    <div>
      {shown.map((each) => (
        <img
          key={each}
          class={`backdrop scene light-${Math.floor((each - 1) / art.scenes.length) % 3}`}
          hidden={each > level}
          src={cycle(art.scenes, each - 1)}
          alt=""
        />
      ))}
    </div>
  );
}

function Strength({ bars }: { bars: number }): VNode {
  const change = useRef({ from: bars, to: bars });
  if (change.current.to !== bars) change.current = { from: change.current.to || FULL_STRENGTH, to: bars };
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be drawn as separate bars
    <div
      class={bars <= LOW_STRENGTH ? 'strength low' : 'strength'}
      role="meter"
      aria-label="Strength"
      aria-valuemin={0}
      aria-valuemax={FULL_STRENGTH}
      aria-valuenow={bars}
    >
      {range(FULL_STRENGTH).map((bar) => (
        <i
          key={bar}
          class={bar < bars ? 'filled' : ''}
          style={{ '--turn': bar < bars ? Math.max(0, bar + 1 - change.current.from) : 0 }}
        />
      ))}
    </div>
  );
}

export function Hud({ state: { score, level, strength, livesLost } }: { state: Semester }): VNode {
  const [from, to] = [levelStart(level), levelStart(level + 1)];
  return (
    <>
      <div class="tag paper marks">
        <p>
          Score:{' '}
          <b key={score} class="bump">
            {figure(score)}
          </b>
        </p>
        <p key={level} class={level > 1 ? 'level risen' : 'level'}>
          Level: {level}
        </p>
        <progress aria-label={`Progress to level ${level + 1}`} value={score - from} max={to - from} />
      </div>
      <div class="tag paper vitals">
        <Strength bars={strength} />
        <ul class="lives" aria-label={`Lives: ${LIVES - livesLost}`}>
          {CAST.map(({ name }, life) => (
            <li key={name} class={life < livesLost ? 'out' : life === livesLost ? 'up' : ''}>
              <Picture sheet={cycle(art.kids, life)} frame="face" label={life < livesLost ? `${name}, out` : name} />
            </li>
          ))}
        </ul>
        <p class="whose">{CAST[Math.min(livesLost, LIVES - 1)]?.name}</p>
      </div>
    </>
  );
}
