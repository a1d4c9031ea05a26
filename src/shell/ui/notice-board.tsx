import type { VNode } from 'preact';
import { dismiss, notices } from '../notices.ts';
import { IconButton } from './button.tsx';
import { Emblem } from './emblem.tsx';

export function NoticeBoard(): VNode {
  return (
    <div class="notices" aria-live="polite">
      {Object.entries(notices.value).map(([topic, message]) => (
        <div key={topic} class="notice paper">
          <Emblem name="oops" />
          <p>{message}</p>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(topic)} />
        </div>
      ))}
    </div>
  );
}
