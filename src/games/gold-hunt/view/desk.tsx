import type { ComponentChildren, VNode } from 'preact';
import { marks } from '../entry.ts';

/** The screen under a game or its review. */
export function Desk({ title, children }: { title: string; children: ComponentChildren }): VNode {
  return (
    <main class={marks.current.value ? 'hunt screen desk marked' : 'hunt screen desk'}>
      <h1 class="unseen">{title}</h1>
      {children}
    </main>
  );
}
