import type { VNode } from 'preact';
import type { BonusKind } from '../rules/flyers.ts';
import { BONUS_THRESHOLD, type Garden, secondsLeft } from '../rules/rules.ts';
import { Banner, Counters, Pips } from './displays.tsx';

const BONUS_HINTS: Record<BonusKind, string> = {
  flock: 'Swat the flying moles',
  twins: 'Each one splits in two',
  golden: 'It gets faster with every hit',
};

export function Hud({ state }: { state: Garden }): VNode {
  const earned = state.points >= BONUS_THRESHOLD;
  return (
    <>
      <Counters seconds={secondsLeft(state)} points={state.points} />
      <div class={earned ? 'tag paper gauge earned' : 'tag paper gauge'}>
        {earned ? 'Bonus!' : 'Bonus'}
        <Pips
          label="Hits towards the bonus round"
          filled={Math.min(state.points, BONUS_THRESHOLD)}
          of={BONUS_THRESHOLD}
        />
      </div>
      {state.phase === 'announcement' && <Banner title="Bonus round!" hint={BONUS_HINTS[state.bonusKind]} />}
      {state.phase === 'over' && <Banner title={earned && state.flyers.length === 0 ? 'All clear!' : 'Time!'} />}
    </>
  );
}
