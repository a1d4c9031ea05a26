import type { VNode } from 'preact';
import { player } from '../../../shell/player.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { LinkButton } from '../../../shell/ui/link-button.tsx';
import nugget from '../art/nugget.svg';
import { mode } from '../entry.ts';

/** How to play, on the board before a game. `brief` is there for a challenge or the daily game. */
export function Welcome({ brief, onPractice }: { brief: string | undefined; onPractice(): void }): VNode {
  return (
    <div class="message paper middle">
      <img src={`${nugget}#think`} alt="" />
      <div>
        <h3>One circle is gold</h3>
        <p>Each click tells you how near it is. Find five in as few clicks as you can.</p>
        <p class="hint">{player.value ? 'Press NEW GAME to start.' : 'Give a name, then press NEW GAME.'}</p>
      </div>
      {brief ? (
        <mark>{brief}</mark>
      ) : (
        <div class="actions minor">
          <Button onClick={onPractice}>Practice with hints</Button>
          <LinkButton to={[mode.id, 'daily']}>Daily game</LinkButton>
        </div>
      )}
    </div>
  );
}
