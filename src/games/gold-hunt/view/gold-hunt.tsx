import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import clutter from '../../../shell/art/clutter.svg';
import type { ScreenProps } from '../../../shell/game.ts';
import { begin, describe, leaveOccasion, type Occasion, ordinary } from '../../../shell/occasion.ts';
import { player, setPlayer, suggestName } from '../../../shell/player.ts';
import { goTo } from '../../../shell/router.ts';
import { IconButton } from '../../../shell/ui/button.tsx';
import { GameOver } from '../../../shell/ui/game-over.tsx';
import { openPanel } from '../../../shell/ui/panels.tsx';
import { SettingsButton, Toolbar } from '../../../shell/ui/toolbar.tsx';
import { mode } from '../entry.ts';
import { markingsOf } from '../review/markings.ts';
import { hintOf, useAdvice } from '../review/practice.ts';
import { Board } from './board.tsx';
import { BoardWindow } from './board-window.tsx';
import { ControlWindow } from './control-window.tsx';
import { Desk } from './desk.tsx';
import { Haul, Ledger, Legend } from './side-notes.tsx';
import { createTable } from './table.ts';
import { Welcome } from './welcome.tsx';

export { goldHunt as rules } from '../rules/rules.ts';

function labelOf({ origin, day, rival }: Occasion): string | undefined {
  if (rival) return `To beat: ${rival.score}`;
  return day ? 'Daily game' : origin === 'practice' ? 'Practice' : undefined;
}

export function Screen({ occasion: invitation }: ScreenProps): VNode {
  const [table] = useState(() => createTable(invitation));
  useLayoutEffect(() => table.leave, [table]);
  const game = table.game.value;
  const advice = useAdvice(game);

  /** The first game here is the one the player was invited to. A board is no puzzle twice, so the next is fresh. */
  function start(): void {
    // A double click must not throw away the one daily try.
    if (game?.occasion.seed === invitation?.seed && game?.run.state.clicks === 0) return;
    if (game) leaveOccasion(mode);
    table.start(invitation && !game ? begin(invitation, player.value) : ordinary());
  }

  function practise(): void {
    if (!player.value) setPlayer(suggestName());
    table.start({ ...ordinary(), origin: 'practice' });
  }

  function exit(): void {
    table.abandon();
    goTo();
  }

  return (
    <Desk title={mode.title}>
      <Toolbar>
        <IconButton icon="trophy" label="Top scores" onClick={() => openPanel('scores', { mode })} />
        <SettingsButton />
      </Toolbar>
      <div class="desktop">
        <div class="spread">
          <ControlWindow playing={game !== undefined && game.phase !== 'over'} onNewGame={start} onExit={exit} />
          <BoardWindow
            round={game?.run.state.round ?? 0}
            name={player.value}
            clicks={game?.run.state.clicks ?? 0}
            note={advice ? hintOf(advice) : game && labelOf(game.occasion)}
          >
            <Board table={table} markings={advice && markingsOf(advice, { heat: false })} />
            {!game && <Welcome brief={describe(invitation, mode, player.value)} onPractice={practise} />}
            {game?.phase === 'over' && game.kept && (
              <GameOver
                mode={mode}
                run={game.kept}
                rival={game.occasion.rival}
                onAgain={game.occasion.origin === 'practice' ? practise : start}
              />
            )}
          </BoardWindow>
          <div class="side-notes">
            <Legend />
            <Haul game={game} />
          </div>
          <Ledger day={(game?.occasion ?? invitation)?.day} />
          <img class="stray" src={`${clutter}#cocoa`} alt="" loading="lazy" />
        </div>
      </div>
    </Desk>
  );
}
