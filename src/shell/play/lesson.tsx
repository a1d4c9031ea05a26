// Showing how a mode is played with no words: a drawn hand, in a demonstration and then in a player's first game.

import './lesson.css';
import type { ComponentChildren, CSSProperties, VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Control } from '../data/games.ts';
import { atControls, standIn } from '../data/players.ts';
import type { Player } from '../data/records.ts';
import { runs } from '../data/runs.ts';
import { keyLabel, keyOf } from '../input/keys.ts';

/** Gives `who` their own lessons and hammer. It is told while rendering, since a scene is made in a child's effect. */
export function useStandIn(who: Player | undefined): void {
  useMemo(() => (standIn.value = who), [who?.id]);
  useLayoutEffect(() => () => (standIn.value = undefined), []);
}

/** Whether whoever is playing has yet to finish a game of any of these modes. */
export const isNewTo = (...modes: string[]): boolean =>
  !runs.value.some((run) => run.player === atControls()?.id && modes.includes(run.game));

/** `avoid` is an open ring with a bar, and no hand. */
export type Gesture = 'tap' | 'slide' | 'avoid';

interface HandProps {
  gesture?: Gesture;
  style?: CSSProperties;
  /** A key that does the same. */
  children?: ComponentChildren;
}

/** It has no size of its own, and points at wherever its `left` and `top` are. */
export function Hand({ gesture, style, children }: HandProps): VNode {
  return (
    <div class={`hand ${gesture ?? ''}`} style={style} aria-hidden="true">
      <svg viewBox="-30 -5 85 100" aria-hidden="true">
        <path d="M-8 8a8 8 0 0 1 16 0v22q12-6 16 4q11-4 14 6q11-2 11 9v12q0 12-8 20H4q-10-6-25-28q-3-9 5-9q4 1 8 6zM8 30v14M24 34v11M38 40v7" />
        <path fill="#3b6fc9" d="M1 80h43v11H1z" />
      </svg>
      {children && <span class="with-keys">{children}</span>}
    </div>
  );
}

export const KeyCap = ({ control }: { control: Control }): VNode => <kbd>{keyLabel(keyOf(control))}</kbd>;

/** A few seconds of play in a loop, moved by its mode's style sheet. With motion reduced, its still must tell the same. */
export function Demonstration(props: { class: string; label: string; children: ComponentChildren }): VNode {
  return (
    <div class={`demo ${props.class}`} role="img" aria-label={props.label} dir="ltr">
      {props.children}
    </div>
  );
}
