import './garden.css';
import type { VNode } from 'preact';
import { cycle, range } from '../../../core/numbers.ts';
import { Demonstration, Hand, KeyCap } from '../../../shell/play/lesson.tsx';
import { Picture } from '../../../shell/stage/picture.tsx';
import type { Sprites } from '../../../shell/stage/sprites.ts';
import { framesOf } from '../../../shell/ui/frames.tsx';
import { formats } from '../../../text/en.ts';
import garden from '../art/garden.svg';
import near from '../art/near.svg';
import { moleText } from '../text/en/whac-a-mole.ts';
import { hole, moles } from './art.ts';
import { HOLE_KEYS } from './controls.ts';
import { HURRY_SECONDS } from './lawn.ts';

const Near = framesOf(near, ['left', 'right', 'middle']);

export function Backdrop(): VNode {
  return (
    <div class="garden">
      <img class="backdrop" src={garden} alt="" />
      <Near name="middle" class="picnic" />
      <Near name="left" class="near" />
      <Near name="right" class="near" />
    </div>
  );
}

export function Counters({ seconds, points }: { seconds: number; points: number }): VNode {
  const hurried = seconds > 0 && seconds <= HURRY_SECONDS;
  return (
    <>
      <p key={hurried && seconds} class={hurried ? 'tag paper clock hurried' : 'tag paper clock'}>
        <span>{moleText.time(<b>{formats.number(seconds)}</b>)}</span>
      </p>
      <p class="tag paper points">
        <span>
          {moleText.points(
            <b key={points} class="bump">
              {formats.number(points)}
            </b>,
          )}
        </span>
      </p>
    </>
  );
}

export function Pips({ label, filled, of }: { label: string; filled: number; of: number }): VNode {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> cannot be drawn as separate pips
    <div class="pips" role="meter" aria-label={label} aria-valuemin={0} aria-valuemax={of} aria-valuenow={filled}>
      {range(of).map((index) => (
        <i key={index} class={index < filled ? 'filled' : ''} />
      ))}
    </div>
  );
}

export function Banner({ title, hint }: { title: string; hint?: string }): VNode {
  return (
    <div class="banner">
      <p class="strip">{title}</p>
      {hint && <p class="tag paper">{hint}</p>}
    </div>
  );
}

export function HowToSwing(): VNode {
  return (
    <>
      <p class="hint with-keys">
        <span class="key-grid" dir="ltr">
          {HOLE_KEYS.map((control) => (
            <KeyCap key={control.id} control={control} />
          ))}
        </span>
        {moleText.withKeys}
      </p>
      <p class="hint with-touch">{moleText.withTouch}</p>
    </>
  );
}

/** Three come up in turn, and a hand taps each. With `spared`, the last is one to leave alone. */
export function Bonking({ label, spared }: { label: string; spared?: Sprites }): VNode {
  return (
    <Demonstration class={spared ? 'bonking sparing' : 'bonking'} label={label}>
      {range(3).map((place) => {
        const sprites = (place === 2 && spared) || cycle(moles, 3 + place * 2);
        return (
          <div key={place} style={{ '--place': place }}>
            <Picture sprites={hole} frame="back" class="rim" />
            <div class="burrow">
              <div>
                <Picture sprites={sprites} frame="idle" />
                {sprites !== spared && <Picture sprites={sprites} frame="hurt" class="hurt" />}
              </div>
            </div>
            <Picture sprites={hole} frame="front" class="rim" />
            <Hand gesture={sprites === spared ? 'avoid' : undefined} />
          </div>
        );
      })}
    </Demonstration>
  );
}
