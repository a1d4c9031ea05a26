import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { cycle } from '../../core/numbers.ts';
import { Solo, viewerOf } from '../../shell/action/solo.tsx';
import type { ScreenProps } from '../../shell/data/games.ts';
import { Picture } from '../../shell/stage/picture.tsx';
import { Button, LinkButton } from '../../shell/ui/buttons.tsx';
import { duelText, moleText } from '../../text/en.ts';
import { game } from './classic/game.tsx';
import { Match } from './classic/match.tsx';
import { MOLE_MARATHON } from './rules/mode.ts';
import { BONUS_THRESHOLD } from './rules/rules.ts';
import * as art from './view/art.ts';
import { HowToSwing } from './view/displays.tsx';

export { game };
export const { versions } = game;
export const loadViewer = viewerOf(game);

const LINE_UP = ['right', 'hurt', 'taunt'];

export function Screen(props: ScreenProps): VNode {
  const [isMatch, setIsMatch] = useState(false);
  if (isMatch) return <Match mode={props.mode} onLeave={() => setIsMatch(false)} />;
  return (
    <Solo
      {...props}
      game={game}
      choices={
        <>
          <Button onClick={() => setIsMatch(true)}>{duelText.twoPlayers}</Button>
          <LinkButton to={[MOLE_MARATHON.id]}>{moleText.marathon}</LinkButton>
        </>
      }
    >
      <div class="how">
        <div class="line-up">
          {LINE_UP.map((frame, index) => (
            <Picture key={frame} sprites={cycle(art.moles, 3 + index * 2)} frame={frame} />
          ))}
        </div>
        <p>{moleText.howToPlay(BONUS_THRESHOLD)}</p>
        <HowToSwing />
      </div>
    </Solo>
  );
}
