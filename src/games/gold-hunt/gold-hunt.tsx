import type { FunctionComponent, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { today } from '../../shell/data/clock.ts';
import type { ModeCode, ScreenProps, SlipProps, Viewing } from '../../shell/data/games.ts';
import { playerName } from '../../shell/data/players.ts';
import { classId } from '../../shell/data/room.ts';
import { runWithId } from '../../shell/data/runs.ts';
import { GameOver } from '../../shell/play/game-over.tsx';
import { isNewTo } from '../../shell/play/lesson.tsx';
import { useSession } from '../../shell/turn-based/session.ts';
import { IconButton, SettingsButton, Toolbar } from '../../shell/ui/buttons.tsx';
import { Loading } from '../../shell/ui/loading.tsx';
import { openPanel } from '../../shell/ui/router.ts';
import { commonText } from '../../text/en.ts';
import { goldHuntVersions, ROUNDS } from './rules/rules.ts';
import { tune } from './sound/tune.ts';
import { huntText, reviewText } from './text/en/gold-hunt.ts';
import { Board, useTable } from './view/board.tsx';
import { ControlWindow, type NameCheck } from './view/control-window.tsx';
import { Rulers } from './view/grid.tsx';
import { hintOf, markingsOf, useAdvice } from './view/hints.ts';
import { labelOf } from './view/label.ts';
import { Pointers } from './view/lesson.tsx';
import { Fossil, GoldFound, Legend, Miner, TopScores, Welcome } from './view/side-notes.tsx';
import { BoardWindow, Desk } from './view/windows.tsx';

export { Demo } from './view/lesson.tsx';
export { turnBased } from './view/turn-based.tsx';
export const versions = goldHuntVersions;
export const { howTo } = huntText;
export const loadViewer = async (): Promise<FunctionComponent<{ viewing: Viewing }>> =>
  (await import('./review/viewer.tsx')).Viewer;
export const loadSlipPicture = async (): Promise<FunctionComponent<SlipProps>> =>
  (await import('./review/slip.tsx')).SlipPicture;

export const tieBreakIn: ModeCode['tieBreakIn'] = async (run) => (await import('./coach/ask.ts')).askChoices(run);

export function Screen({ mode, invitation }: ScreenProps): VNode {
  const session = useSession({ mode, invitation, versions, tune, isPerTab: true, hasNameBox: !classId });
  const nameCheck = useRef<NameCheck>(null);
  const holder = session.game.value?.holder;
  const setup = session.game.value?.setup.value;
  const result = session.result.value;
  const table = useTable(holder);
  const game = table.game.value;

  useLayoutEffect(() => {
    if (game?.phase === 'over') session.showResult();
  }, [game?.phase]);
  useLayoutEffect(() => result && table.end(), [result]);

  const finished = result && runWithId(result.id);
  const isPractice = (setup ?? finished)?.origin === 'practice';
  const advice = useAdvice(game, isPractice);
  const isHintComing = isPractice && game?.phase === 'hunting';
  const isPlaying = game !== undefined && game.phase !== 'over';
  const isNew = isNewTo(mode.id);

  function playAgain(): void {
    if (!nameCheck.current?.requireName()) return;
    if (isPractice && !classId) session.practise();
    else session.start();
  }

  return (
    <Desk title={mode.title} class="hunt desk notices-below notices-aside">
      <Toolbar>
        <IconButton icon="trophy" label={commonText.topScores} onClick={() => openPanel('scores', { mode })} />
        <SettingsButton />
      </Toolbar>
      <div class="desktop">
        <div class={isPlaying ? 'spread playing' : 'spread'}>
          <Fossil />
          <ControlWindow
            nameCheck={nameCheck}
            playing={isPlaying}
            guided={isNew && !game}
            onNewGame={session.start}
            onExit={session.exit}
          />
          <BoardWindow
            round={game?.view.round ?? (finished ? ROUNDS : 0)}
            name={finished?.name ?? playerName.value}
            clicks={game?.view.clicks ?? finished?.score ?? 0}
            note={advice ? hintOf(advice) : isHintComing ? reviewText.thinking : setup && labelOf(setup)}
          >
            <Board table={table} possible={advice?.possible} markings={advice && markingsOf(advice, { heat: false })}>
              {advice && <Rulers choice={advice.choice} />}
              {isNew && !isPractice && game?.phase === 'hunting' && <Pointers view={game.view} />}
            </Board>
            {!holder && !finished && <Welcome mode={mode} invitation={invitation} onPractice={session.practise} />}
            {result && <GameOver mode={mode} result={result} heading={huntText.won} onAgain={playAgain} />}
          </BoardWindow>
          <div class="side-notes">
            <Legend />
            <GoldFound game={game} />
          </div>
          <TopScores mode={mode} day={setup ? setup.day : invitation?.day && today()} />
          <Miner game={game} />
        </div>
      </div>
      {session.isStarting.value && <Loading class="loading-note paper" />}
    </Desk>
  );
}
