import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Seed } from '../../../core/random.ts';
import { localTurn, Playfield } from '../../../shell/action/playfield.tsx';
import type { Mode } from '../../../shell/data/games.ts';
import { freshSeed, playerNamed, seatFirst } from '../../../shell/data/players.ts';
import { finishRun, ordinary } from '../../../shell/data/playing.ts';
import type { KeptRun } from '../../../shell/data/records.ts';
import { settings } from '../../../shell/data/settings.ts';
import { useStandIn } from '../../../shell/play/lesson.tsx';
import { bonusKindOf } from '../rules/flyers.ts';
import { duelText } from '../text/en/whac-a-mole.ts';
import { Entrants, HandOver, Outcome } from './duel-cards.tsx';
import { game } from './game.tsx';

/** Another schedule, since the second player has watched the first, but the same kind of bonus round. */
export function seedLike(first: Seed): number {
  const seed = freshSeed();
  return seed !== first && bonusKindOf(seed) === bonusKindOf(first) ? seed : seedLike(first);
}

export function Duel({ mode, onLeave }: { mode: Mode; onLeave(): void }): VNode {
  const [names, setNames] = useState<[string, string]>(['', '']);
  const [turn, setTurn] = useState(() => localTurn(mode, game, ordinary(), true));
  const [first, setFirst] = useState<KeptRun>();
  const [second, setSecond] = useState<KeptRun>();
  const name = names[first && first.seed !== turn.setup.seed ? 1 : 0];
  useStandIn(name ? playerNamed(name) : undefined);

  function startDuel(): void {
    setFirst(undefined);
    setSecond(undefined);
    setTurn({ ...localTurn(mode, game, ordinary()), speed: settings.speed.current.value });
  }

  function startSecondTurn({ seed, speed }: KeptRun): void {
    setTurn({ ...localTurn(mode, game, { seed: seedLike(seed), origin: 'fresh' }), speed });
  }

  function enter(entered: [string, string]): void {
    seatFirst(entered[0]);
    setNames(entered);
    startDuel();
  }

  return (
    <Playfield
      mode={mode}
      game={game}
      turn={turn}
      note={name}
      beforeLeaving={first && !second ? duelText.leave : undefined}
      onRestart={() => (first ? startSecondTurn(first) : startDuel())}
      onFinish={(speed) =>
        (first ? setSecond : setFirst)(
          finishRun(turn.run, turn.setup, speed, { who: playerNamed(names[first ? 1 : 0]) }),
        )
      }
      before={() => <Entrants onEnter={enter} onLeave={onLeave} />}
      after={
        first &&
        (second ? (
          <Outcome results={[first, second]} onAgain={startDuel} onLeave={onLeave} />
        ) : (
          <HandOver first={first} next={names[1]} onReady={() => startSecondTurn(first)} />
        ))
      }
    />
  );
}
