import type { ComponentChildren, VNode } from 'preact';
import { Window } from './window.tsx';

interface Props {
  round: number;
  name: string;
  clicks: number;
  /** A few words in the title bar. */
  note?: string;
  children: ComponentChildren;
}

export function BoardWindow({ round, name, clicks, note, children }: Props): VNode {
  return (
    <Window title="GoldHunt" class="board-window">
      {note && <p class="window-note">{note}</p>}
      <div class="pane">
        <div class="score-banner">
          <span>Round: {round}</span>
          <bdi>{name}</bdi>
          <span>Clicks: {clicks}</span>
        </div>
        {children}
      </div>
    </Window>
  );
}
