import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { begin, describe, leaveOccasion, type Occasion, ordinary } from '../occasion.ts';
import { player } from '../player.ts';
import { settings } from '../settings.ts';
import { finishRun } from '../store/finish.ts';
import type { KeptRun } from '../store/records.ts';
import { bestRun } from '../store/runs.ts';
import { Button } from '../ui/button.tsx';
import { Card } from '../ui/dialog.tsx';
import { GameOver } from '../ui/game-over.tsx';
import { LinkButton } from '../ui/link-button.tsx';
import { openPanel } from '../ui/panels.tsx';
import type { ActionGame } from './action-game.ts';
import { Playfield, type Turn } from './playfield.tsx';

interface Props<State, Cue> {
  game: ActionGame<State, Cue>;
  occasion: Occasion | undefined;
  /** How to play, in a glance. */
  children: ComponentChildren;
  /** The game's other ways to play. */
  choices?: ComponentChildren;
  epitaph?(state: State): string;
}

/** A real-time game for one player: how to play, the game, the result, and again. */
export function Solo<State, Cue>({ game, occasion, children, choices, epitaph }: Props<State, Cue>): VNode {
  const { mode } = game;
  const [turn, setTurn] = useState<Turn & Occasion>(() => ({ ...(occasion ?? ordinary()), waits: true }));
  const begun = useRef<Occasion>(turn);
  const [result, setResult] = useState<{ kept: KeptRun; remark: string | undefined }>();
  const brief = describe(occasion, mode, player.value);
  const speed = settings.speed.current.value;

  /** A race can be run again. After a daily game, or giving one up, comes an ordinary one. */
  function again(): void {
    if (!turn.rival) leaveOccasion(mode);
    begun.current = turn.rival ? turn : ordinary();
    setTurn({ ...begun.current, waits: false });
  }

  function start(play: () => void): void {
    begun.current = begin(turn, player.value);
    play();
  }

  return (
    <Playfield
      game={game}
      turn={turn}
      onRestart={again}
      onFinish={(run, speed) =>
        setResult({ kept: finishRun(run, begun.current, player.value, speed), remark: epitaph?.(run.state) })
      }
      before={(play) => (
        <Card title={mode.title}>
          {children}
          {brief && <mark>{brief}</mark>}
          {speed < 100 && <p class="problem">The game speed is set to {speed}%, so this will not be ranked.</p>}
          <Button primary onClick={() => start(play)}>
            Play
          </Button>
          {!brief && (
            <div class="actions minor">
              {choices}
              <LinkButton to={[mode.id, 'daily']}>Daily game</LinkButton>
              {bestRun(mode.id, player.value) && <LinkButton to={[mode.id, 'ghost']}>Race your best</LinkButton>}
              <Button onClick={() => openPanel('scores', { mode })}>Top scores</Button>
            </div>
          )}
        </Card>
      )}
      after={
        result && (
          <GameOver mode={mode} run={result.kept} rival={turn.rival} remark={result.remark} onAgain={again} withTable />
        )
      }
    />
  );
}
