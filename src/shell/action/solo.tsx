import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { verdictOn } from '../../core/counting.ts';
import { actionText, commonText, resultText } from '../../text/en.ts';
import { ear } from '../audio/ear.ts';
import { today } from '../data/clock.ts';
import type { ScreenProps, Viewing } from '../data/games.ts';
import { pace, player } from '../data/players.ts';
import { daily, finishRun, ordinary, takeUp } from '../data/playing.ts';
import { bestRun } from '../data/runs.ts';
import { briefFor, GameOver, type Result } from '../play/game-over.tsx';
import { Button, LinkButton } from '../ui/buttons.tsx';
import { Card } from '../ui/dialog.tsx';
import { openPanel, showAddress, useKeptState } from '../ui/router.ts';
import type { ActionGame, Timed } from './action-game.ts';
import { localTurn, Playfield } from './playfield.tsx';

interface Props<View extends Timed, Cue> extends ScreenProps {
  game: ActionGame<View, Cue>;
  /** How to play, in a glance. */
  children: ComponentChildren;
  /** The game's other ways to play. */
  choices?: ComponentChildren;
  remarkOn?(lastView: View): string | VNode;
}

/** A real-time game for one player: how to play, the game, the result, and again. */
export function Solo<View extends Timed, Cue>({
  mode,
  invitation,
  game,
  children,
  choices,
  remarkOn,
}: Props<View, Cue>): VNode {
  const [turn, setTurn] = useState(() => localTurn(mode, game, invitation ?? ordinary(), true));
  const [result, setResult] = useKeptState<Result>();
  const brief = briefFor(mode, invitation);
  const { rival } = turn.setup;

  /** A race can be run again. After a daily game, or giving one up, comes an ordinary one. */
  function again(): void {
    setResult(undefined);
    if (!rival) showAddress(mode.id);
    setTurn(localTurn(mode, game, rival ? turn.setup : ordinary()));
  }

  /** The daily game is that of this moment, however long its page has been open. */
  function start(play: () => void): void {
    if (!turn.setup.day || turn.setup.day === today()) play();
    else setTurn(localTurn(mode, game, daily(mode)));
  }

  const outcome = result && <GameOver mode={mode} result={result} onAgain={again} withTable />;

  return (
    <Playfield
      mode={mode}
      game={game}
      turn={turn}
      onRestart={again}
      onBegin={() => {
        turn.setup = takeUp(mode, turn.setup);
      }}
      onFinish={(slowest) =>
        setResult({ id: finishRun(turn.run, turn.setup, slowest).id, rival, remark: remarkOn?.(turn.holder.view()) })
      }
      before={(play) =>
        outcome ?? (
          <Card title={mode.title}>
            {children}
            {brief && <mark>{brief}</mark>}
            {verdictOn(mode, { ...turn.setup, ...pace.value }).reason === 'slowed' && (
              <p class="problem">{actionText.slowed(pace.value.speed)}</p>
            )}
            <Button primary onClick={() => start(play)}>
              {actionText.play}
            </Button>
            {ear.value?.help(mode.id)}
            {!brief && (
              <div class="actions minor">
                {choices}
                <LinkButton to={[mode.id, 'daily']}>{resultText.dailyGame}</LinkButton>
                {bestRun(mode.id, player.value?.id) && (
                  <LinkButton to={[mode.id, 'ghost']}>{actionText.raceYourBest}</LinkButton>
                )}
                <Button onClick={() => openPanel('scores', { mode })}>{commonText.topScores}</Button>
              </div>
            )}
          </Card>
        )
      }
      after={outcome}
      isRevisited={!!outcome}
    />
  );
}

/** Fetched only when a replay is opened. */
export const viewerOf =
  <View extends Timed, Cue>(game: ActionGame<View, Cue>) =>
  async (): Promise<FunctionComponent<{ viewing: Viewing }>> => {
    const { Watch } = await import('./watch.tsx');
    return ({ viewing }) => <Watch game={game} viewing={viewing} />;
  };
