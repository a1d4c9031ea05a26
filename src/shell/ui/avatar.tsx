import { joinText } from '../../text/en/menus.ts';
import './avatar.css';
import type { VNode } from 'preact';
import { useId, useMemo, useState } from 'preact/hooks';
import { range } from '../../core/numbers.ts';
import { FACES } from '../../protocol/constants.ts';
import { hatOf, withHat } from '../data/hats.ts';
import { drawFace, drawOpenEyes, type Mood } from './avatar-drawing.ts';
import { looksOf } from './avatar-looks.ts';
import { IconButton } from './buttons.tsx';

const OFFERED = 5;

interface Props {
  face: number;
  mood?: Mood;
  class?: string;
}

export function Avatar({ face, mood = 'idle', class: extra = '' }: Props): VNode {
  // A crowd is drawn again for a change to one of its faces.
  return useMemo(() => {
    const looks = looksOf(face % FACES);
    const picture = { __html: drawFace(looks, mood, hatOf(face)) };
    const eyes = { __html: drawOpenEyes(looks) };
    const rhythm = {
      animationDuration: `${3700 + ((face * 613) % 2600)}ms`,
      animationDelay: `-${(face * 977) % 3700}ms`,
    };
    return (
      <span class={`avatar ${extra}`} aria-hidden="true">
        <svg viewBox="-74 -79 148 148" aria-hidden="true" dangerouslySetInnerHTML={picture} />
        {mood === 'idle' && (
          <span class="avatar-eyes" style={rhythm}>
            <svg viewBox="-37 -16 74 37" aria-hidden="true" dangerouslySetInnerHTML={eyes} />
          </span>
        )}
      </span>
    );
  }, [face, mood, extra]);
}

export const randomFace = (): number => Math.floor(Math.random() * FACES);

/** A face and its neighbours, which differ from it and from each other in head and colour. */
const rowFrom = (first: number): number[] => range(OFFERED).map((step) => (first + step) % FACES);

interface PickerProps {
  value: number;

  onChange(face: number): void;
}

export function AvatarPicker({ value: avatar, onChange }: PickerProps): VNode {
  const value = avatar % FACES;
  const hat = hatOf(avatar);
  const group = useId();
  const [dealt, setDealt] = useState(() => rowFrom(value));
  const faces = dealt.includes(value) ? dealt : rowFrom(value);

  function choose(face: number): void {
    setDealt(faces);
    onChange(withHat(face, hat));
  }

  function deal(): void {
    const shown = faces.map((face) => looksOf(face).head);
    let row: number[];
    do row = rowFrom(randomFace());
    while (row.some((face) => shown.includes(looksOf(face).head)));
    setDealt(row.with(faces.indexOf(value), value));
  }

  return (
    <div class="avatar-picker">
      <span id={group}>{joinText.face}</span>
      <div role="radiogroup" aria-labelledby={group}>
        {faces.map((face, index) => (
          <label key={index}>
            <input
              class="over-label"
              type="radio"
              name={group}
              aria-label={`${joinText.face} ${index + 1}`}
              checked={face === value}
              onChange={() => choose(face)}
            />
            <Avatar face={withHat(face, hat)} />
          </label>
        ))}
      </div>
      <IconButton icon="dice" label={joinText.moreFaces} onClick={deal} />
    </div>
  );
}
