import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Playfield, type Turn } from '../../../shell/action/playfield.tsx';
import { freshSeed } from '../../../shell/chance.ts';
import { player, setPlayer } from '../../../shell/player.ts';
import { finishRun } from '../../../shell/store/finish.ts';
import type { KeptRun } from '../../../shell/store/records.ts';
import { bonusKindOf } from '../rules/flyers.ts';
import { game } from './game.ts';
import { Entrants, HandOver, Verdict } from './match-cards.tsx';

/** Another schedule, since the second player has watched the first, but the same kind of bonus round. */
function seedLike(first: number): number {
  const seed = freshSeed();
  return seed !== first && bonusKindOf(seed) === bonusKindOf(first) ? seed : seedLike(first);
}

export function Match({ onLeave }: { onLeave(): void }): VNode {
  const [names, setNames] = useState<[string, string]>(['', '']);
  const [turn, setTurn] = useState<Turn>(() => ({ seed: freshSeed(), waits: true }));
  const [first, setFirst] = useState<KeptRun>();
  const [second, setSecond] = useState<KeptRun>();

  function startMatch(): void {
    setFirst(undefined);
    setSecond(undefined);
    setTurn({ seed: freshSeed(), waits: false });
  }

  function startSecondTurn({ seed }: KeptRun): void {
    setTurn({ seed: seedLike(seed), waits: false });
  }

  function enter(entered: [string, string]): void {
    if (!player.value) setPlayer(entered[0]);
    setNames(entered);
    startMatch();
  }

  return (
    <Playfield
      game={game}
      turn={turn}
      note={names[first && first.seed !== turn.seed ? 1 : 0]}
      onRestart={() => (first ? startSecondTurn(first) : startMatch())}
      onFinish={(run, speed) =>
        (first ? setSecond : setFirst)(finishRun(run, { origin: 'fresh' }, names[first ? 1 : 0], speed))
      }
      before={() => <Entrants onEnter={enter} onLeave={onLeave} />}
      after={
        first &&
        (second ? (
          <Verdict results={[first, second]} onAgain={startMatch} onLeave={onLeave} />
        ) : (
          <HandOver first={first} next={names[1]} onReady={() => startSecondTurn(first)} />
        ))
      }
    />
  );
}
