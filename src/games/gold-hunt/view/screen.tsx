import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { freshSeed } from '../../../shell/chance.ts';
import { player } from '../../../shell/player.ts';
import { goTo } from '../../../shell/router.ts';
import { settings } from '../../../shell/settings.ts';
import { IconButton } from '../../../shell/ui/button.tsx';
import { GameOver } from '../../../shell/ui/game-over.tsx';
import { openPanel } from '../../../shell/ui/panels.tsx';
import { Prop } from '../../../shell/ui/prop.tsx';
import { SettingsButton, Toolbar } from '../../../shell/ui/toolbar.tsx';
import { mode } from '../entry.ts';
import { Board } from './board.tsx';
import { BoardWindow } from './board-window.tsx';
import { ControlWindow } from './control-window.tsx';
import { Haul, Ledger, Legend } from './side-notes.tsx';
import { createTable } from './table.ts';
import './desk.css';
import './windows.css';

export function Screen(): VNode {
  const [table] = useState(createTable);
  useLayoutEffect(() => table.leave, [table]);
  const game = table.game.value;
  const start = (): void => table.start(freshSeed(), 'fresh');

  function exit(): void {
    table.abandon();
    goTo();
  }

  return (
    <main class={settings.marks.current.value ? 'hunt screen desk marked' : 'hunt screen desk'}>
      <h1 class="unseen">{mode.title}</h1>
      <Toolbar>
        <IconButton icon="trophy" label="Top scores" onClick={() => openPanel('scores', mode)} />
        <SettingsButton />
      </Toolbar>
      <div class="desktop">
        <div class="spread">
          <ControlWindow playing={game !== undefined && game.phase !== 'over'} onNewGame={start} onExit={exit} />
          <BoardWindow round={game?.run.state.round ?? 0} name={player.value} clicks={game?.run.state.clicks ?? 0}>
            <Board table={table} />
            {game?.phase === 'over' && game.kept && <GameOver mode={mode} run={game.kept} onAgain={start} />}
          </BoardWindow>
          <div class="side-notes">
            <Legend />
            <Haul game={game} />
          </div>
          <Ledger />
          <Prop name="cocoa" class="stray" />
        </div>
      </div>
    </main>
  );
}
