import './desk.css';
import './desk-layout.css';
import './windows.css';
import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import { huntText } from '../text/en/gold-hunt.ts';
import { marks } from './controls.ts';

interface DeskProps {
  title: string;
  class?: string;
  children: ComponentChildren;
}

/** The screen under a game or its review. */
export function Desk({ title, class: scene = 'hunt desk', children }: DeskProps): VNode {
  return (
    <main class={`${scene} screen ${marks.current.value ? 'marked' : ''}`}>
      <h1 class="unseen">{title}</h1>
      {children}
    </main>
  );
}

interface WindowProps {
  title: string;
  class: string;
  children: ComponentChildren;
}

export function Window({ title, class: name, children }: WindowProps): VNode {
  const titleId = useId();
  return (
    <section class={`window ${name}`} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </section>
  );
}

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
    <Window title={huntText.boardWindow} class="board-window">
      {note && <p class="window-note">{note}</p>}
      <div class="pane">
        <div class="score-banner">
          <span>{huntText.round(round)}</span>
          <bdi translate={false}>{name}</bdi>
          <span>{huntText.clicks(clicks)}</span>
        </div>
        {children}
      </div>
    </Window>
  );
}
