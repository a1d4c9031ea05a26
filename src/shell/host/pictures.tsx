import type { ComponentChildren, VNode } from 'preact';
import { CUP } from '../../protocol/constants.ts';
import quizBadge from '../art/badge-quiz.svg';
import { findMode } from '../data/games.ts';
import { Avatar } from '../ui/avatar.tsx';
import type { Mood } from '../ui/avatar-drawing.ts';
import { Emblem } from '../ui/icons.tsx';
import { ShortName } from '../ui/labels.tsx';

/** Of a mode or the Cup. Anything else is a quiz. */
export const Badge = ({ mode, class: extra = '' }: { mode: string; class?: string }): VNode =>
  mode === CUP ? (
    <Emblem name="trophy" class="host-badge" />
  ) : (
    <img class={`host-badge ${extra}`} src={findMode(mode)?.badge ?? quizBadge} alt="" />
  );

interface FaceProps {
  name: string;
  /** A player of the open room has one only once they have been in a match. */
  avatar?: number;
  mood?: Mood;
  children?: ComponentChildren;
}

export const Face = ({ name, avatar, mood = 'focus', children }: FaceProps): VNode => (
  <>
    {avatar === undefined ? (
      <span class="avatar initial" data-letter={[...name][0]} aria-hidden="true" />
    ) : (
      <Avatar face={avatar} mood={mood} />
    )}
    <ShortName name={name} />
    <span class="hint">{children}</span>
  </>
);
