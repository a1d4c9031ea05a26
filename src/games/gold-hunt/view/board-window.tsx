import type { ComponentChildren, VNode } from 'preact';
import { Window } from './window.tsx';

interface Props {
  round: number;
  name: string;
  clicks: number;
  children: ComponentChildren;
}

export function BoardWindow({ round, name, clicks, children }: Props): VNode {
  return (
    <Window title="GoldHunt" class="board-window">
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
