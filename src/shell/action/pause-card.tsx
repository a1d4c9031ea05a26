import type { VNode } from 'preact';
import { linkTo } from '../router.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/dialog.tsx';
import { Emblem } from '../ui/emblem.tsx';
import { openPanel } from '../ui/panels.tsx';

export function PauseCard({ onResume, onRestart }: { onResume(): void; onRestart(): void }): VNode {
  return (
    <Card title="Paused">
      <Emblem name="pause" class="emblem" />
      <div class="actions">
        <Button primary onClick={onResume}>
          Resume
        </Button>
      </div>
      <div class="actions">
        <Button onClick={onRestart}>Restart</Button>
        <Button onClick={() => openPanel('settings')}>Settings</Button>
        <a class="button" href={linkTo()}>
          Lobby
        </a>
      </div>
    </Card>
  );
}
