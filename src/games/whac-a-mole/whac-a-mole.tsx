import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Solo, viewerOf } from '../../shell/action/solo.tsx';
import type { ModeCode, ScreenProps } from '../../shell/data/games.ts';
import { Button, LinkButton } from '../../shell/ui/buttons.tsx';
import { Duel } from './classic/duel.tsx';
import { game } from './classic/game.tsx';
import { MOLE_MARATHON } from './rules/mode.ts';
import { reactionIn } from './rules/reaction.ts';
import { BONUS_THRESHOLD } from './rules/rules.ts';
import { duelText, moleText } from './text/en/whac-a-mole.ts';
import { Bonking, HowToSwing } from './view/displays.tsx';

export { seedLike } from './classic/duel.tsx';
export { game };
export const { versions } = game;
export const { howTo } = moleText;
export const loadViewer = viewerOf(game);

export const tieBreakIn: ModeCode['tieBreakIn'] = async ({ state }) => {
  const reaction = reactionIn(state.moles);
  return reaction === undefined ? {} : { reaction };
};

export const Demo = (): VNode => <Bonking label={moleText.demo} />;

export function Screen(props: ScreenProps): VNode {
  const [isDuel, setIsDuel] = useState(false);
  if (isDuel) return <Duel mode={props.mode} onLeave={() => setIsDuel(false)} />;
  return (
    <Solo
      {...props}
      game={game}
      choices={
        <>
          <Button onClick={() => setIsDuel(true)}>{duelText.twoPlayers}</Button>
          <LinkButton to={[MOLE_MARATHON.id]}>{moleText.marathon}</LinkButton>
        </>
      }
    >
      <div class="how">
        <Demo />
        <p>{moleText.howToPlay(BONUS_THRESHOLD)}</p>
        <HowToSwing />
      </div>
    </Solo>
  );
}
