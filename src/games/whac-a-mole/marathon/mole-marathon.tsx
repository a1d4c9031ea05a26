import type { VNode } from 'preact';
import { cycle } from '../../../core/numbers.ts';
import { Solo } from '../../../shell/action/solo.tsx';
import type { ScreenProps } from '../../../shell/game.ts';
import { Picture } from '../../../shell/stage/picture.tsx';
import { LinkButton } from '../../../shell/ui/link-button.tsx';
import { classic } from '../entry.ts';
import { STREAK_STEP, VISITORS } from '../rules/marathon.ts';
import { moles } from '../view/art.ts';
import { HowToSwing } from '../view/displays.tsx';
import { guests } from './art.ts';
import { game } from './game.tsx';

export const { rules } = game;

const ROLL_CALL = [
  { sheet: cycle(moles, 4), points: VISITORS.plain.points, hint: 'Any mole' },
  { sheet: guests.helmet, points: VISITORS.helmet.points, alt: 'A helmeted mole', hint: 'Hit twice' },
  { sheet: guests.golden, points: VISITORS.golden.points, alt: 'A golden mole', hint: 'Be quick' },
  { sheet: guests.kitten, points: VISITORS.kitten.points, alt: 'The kitten', hint: 'Never!' },
];

export function Screen({ occasion }: ScreenProps): VNode {
  return (
    <Solo game={game} occasion={occasion} choices={<LinkButton to={[classic.id]}>Ten seconds</LinkButton>}>
      <ul class="price-list four" aria-label="Who comes up">
        {ROLL_CALL.map(({ sheet, points, alt, hint }) => (
          <li key={hint}>
            <Picture sheet={sheet} frame="idle" label={alt} />
            <b>{points > 0 ? `+${points}` : `−${-points}`}</b> <span>{hint}</span>
          </li>
        ))}
      </ul>
      <p>Sixty seconds. Every {STREAK_STEP} hits without a miss raise your multiplier.</p>
      <div class="roomy-only">
        <HowToSwing />
      </div>
    </Solo>
  );
}
