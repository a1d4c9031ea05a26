import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cycle } from '../../../core/numbers.ts';
import { Solo } from '../../../shell/action/solo.tsx';
import type { ScreenProps } from '../../../shell/game.ts';
import { allLoaded, frameUrl } from '../../../shell/stage/sheet.ts';
import { Button } from '../../../shell/ui/button.tsx';
import { LinkButton } from '../../../shell/ui/link-button.tsx';
import { marathon } from '../entry.ts';
import { BONUS_THRESHOLD } from '../rules/rules.ts';
import * as art from './art.ts';
import { game } from './game.ts';
import { HowToSwing } from './how.tsx';
import { Match } from './match.tsx';

export const { rules } = game;
export const ready = allLoaded(art.sheets);

const LINE_UP = ['right', 'hurt', 'taunt'].map((frame, index) => frameUrl(cycle(art.moles, 4 + index * 2), frame));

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
          {LINE_UP.map((src) => (
            <img key={src} src={src} alt="" />
          ))}
        </div>
        <p>Bonk the moles for ten seconds. Hit {BONUS_THRESHOLD} to earn a bonus round.</p>
        <HowToSwing />
      </div>
    </Solo>
  );
}
