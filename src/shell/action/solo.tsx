import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { freshSeed } from '../chance.ts';
import { player } from '../player.ts';
import { finishRun } from '../store/finish.ts';
import type { KeptRun } from '../store/records.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/dialog.tsx';
import { GameOver } from '../ui/game-over.tsx';
import { openPanel } from '../ui/panels.tsx';
import type { ActionGame } from './action-game.ts';
import { Playfield, type Turn } from './playfield.tsx';

interface Props<State, Cue> {
  game: ActionGame<State, Cue>;
  /** How to play, in a glance. */
  children: ComponentChildren;
  /** Other ways to play, offered before and after a game. */
  choices?: ComponentChildren;
  epitaph?(state: State): string;
}

/** A real-time game for one player: how to play, the game, the result, and again. */
export function Solo<State, Cue>({ game, children, choices, epitaph }: Props<State, Cue>): VNode {
  const [turn, setTurn] = useState<Turn>(() => ({ seed: freshSeed(), waits: true }));
  const [result, setResult] = useState<{ kept: KeptRun; remark: string | undefined }>();
  const again = (): void => setTurn({ seed: freshSeed(), waits: false });

  return (
    <Playfield
      game={game}
      turn={turn}
      onRestart={again}
      onFinish={(run, speed) =>
        setResult({
          kept: finishRun(run, { name: player.value, speed, origin: 'fresh' }),
          remark: epitaph?.(run.state),
        })
      }
      before={(play) => (
        <Card title={game.mode.title}>
          {children}
          <div class="actions">
            <Button primary onClick={play}>
              Play
            </Button>
          </div>
          <div class="actions minor">
            {choices}
            <Button onClick={() => openPanel('scores', game.mode)}>Top scores</Button>
          </div>
        </Card>
      )}
      after={
        result && (
          <GameOver mode={game.mode} run={result.kept} remark={result.remark} onAgain={again} withTable>
            {choices}
          </GameOver>
        )
      }
    />
  );
}
