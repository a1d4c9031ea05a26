import type { ComponentChildren, VNode } from 'preact';
import { linkTo } from '../router.ts';
import { Card } from '../ui/dialog.tsx';
import { Emblem } from '../ui/emblem.tsx';

export function Trouble({
  title,
  message,
  children,
}: {
  title: string;
  message: string;
  children?: ComponentChildren;
}): VNode {
  return (
    <main class="screen desk">
      <h1 class="unseen">Study Break</h1>
      <Card title={title}>
        <Emblem name="oops" class="emblem" />
        <p>{message}</p>
        <div class="actions">
          {children}
          <a class="button primary" href={linkTo()} data-first="">
            Lobby
          </a>
        </div>
      </Card>
    </main>
  );
}
