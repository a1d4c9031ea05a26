import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cycle } from '../../../core/numbers.ts';
import { Solo } from '../../../shell/action/solo.tsx';
import type { ScreenProps } from '../../../shell/game.ts';
import { Picture } from '../../../shell/stage/picture.tsx';
import { Button } from '../../../shell/ui/button.tsx';
import { LinkButton } from '../../../shell/ui/link-button.tsx';
import { marathon } from '../entry.ts';
import { BONUS_THRESHOLD } from '../rules/rules.ts';
import * as art from './art.ts';
import { HowToSwing } from './displays.tsx';
import { game } from './game.ts';
import { Match } from './match.tsx';

export const { rules } = game;

const LINE_UP = ['right', 'hurt', 'taunt'];

export function Screen({ occasion }: ScreenProps): VNode {
  const [isMatch, setIsMatch] = useState(false);
  if (isMatch) return <Match onLeave={() => setIsMatch(false)} />;
  return (
    <Solo
      game={game}
      occasion={occasion}
      choices={
        <>
          <Button onClick={() => setIsMatch(true)}>Two players</Button>
          <LinkButton to={[marathon.id]}>Marathon</LinkButton>
        </>
      }
    >
      <div class="how">
        <div class="line-up">
          {LINE_UP.map((frame, index) => (
            <Picture key={frame} sheet={cycle(art.moles, 3 + index * 2)} frame={frame} />
          ))}
        </div>
        <p>Bonk the moles for ten seconds. Hit {BONUS_THRESHOLD} to earn a bonus round.</p>
        <HowToSwing />
      </div>
    </Solo>
  );
}
