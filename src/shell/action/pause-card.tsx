import type { VNode } from 'preact';
import { linkTo } from '../router.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/dialog.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { openPanel } from '../ui/panels.tsx';

interface Props {
  /** The daily game cannot be started again, only given up for an ordinary one. */
  isDaily: boolean;
  onResume(): void;
  onRestart(): void;
}

export function PauseCard({ isDaily, onResume, onRestart }: Props): VNode {
  return (
    <Card title="Paused">
      <Emblem name="pause" class="emblem" />
      <div class="actions">
        <Button primary onClick={onResume}>
          Resume
        </Button>
      </div>
      <div class="actions">
        <Button onClick={onRestart}>{isDaily ? "Give up today's game" : 'Restart'}</Button>
        <Button onClick={() => openPanel('settings')}>Settings</Button>
        <a class="button" href={linkTo()}>
          Lobby
        </a>
      </div>
    </Card>
  );
}
