// Gold Hunt in a match: the board with no control window, down a mine.

import './shaft.css';
import './shaft-layout.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { PlayProps, TurnBased } from '../../../shell/data/games.ts';
import { Toolbar } from '../../../shell/ui/buttons.tsx';
import { announce } from '../../../shell/ui/notices.tsx';
import { isStuck, placesFitting } from '../coach/clues.ts';
import { goldIn, type HuntCue, type HuntView, ROUNDS } from '../rules/rules.ts';
import { huntWords } from '../text/en/common.ts';
import { cornerText, shaftText } from '../text/en/gold-hunt.ts';
import { Board, Still, useTable } from './board.tsx';
import { lightUp } from './hints.ts';
import { Offer } from './offer.tsx';
import { GoldFound, Legend, Miner } from './side-notes.tsx';
import { warmestOf } from './warmth.tsx';
import { BoardWindow, Desk } from './windows.tsx';

function Play({ holder, name, note, rivals, hints, children }: PlayProps<HuntView, HuntCue>): VNode {
  const table = useTable(holder);
  const game = table.game.value;
  const view = game?.view ?? holder.view();
  const { round, clicks, clues } = view;
  const isFound = goldIn(view) !== undefined;
  const hasFallen = isFound && game?.phase !== 'falling';
  // The gold's light waits for the fall, which has no time to spare for painting the whole cavern.
  const light = hasFallen ? 'gold' : (warmestOf(clues)?.[1] ?? 'white');
  const isOn = hints?.isOn;
  const possible = useMemo(() => (isOn && !isFound ? placesFitting(clues) : undefined), [isOn, view]);
  const left = possible && cornerText.left(possible.length);
  const isOffered = useMemo(() => isOn === false && !isFound && isStuck(clues), [isOn, view]);

  // The button that asked for hints goes, and must not take the focus with it.
  useLayoutEffect(() => {
    if (isOn) table.refocus();
  }, [isOn]);
  useLayoutEffect(() => {
    if (left) announce(left);
  }, [left, clicks]);

  return (
    <Desk title={huntWords.modes['gold-hunt'].title} class={`shaft notices-aside lit-${light}`}>
      <Toolbar />
      <div class="workings">
        {note && <p class="shaft-note">{note}</p>}
        <div class="gallery">{rivals}</div>
        <div class="rock-face">
          <BoardWindow round={round} name={name} clicks={clicks} note={left}>
            <p class="gold-count">{shaftText.goldOf(round, ROUNDS)}</p>
            <Board
              table={table}
              isDone={hints && hasFallen && round === ROUNDS}
              possible={possible}
              markings={possible && lightUp(possible, clues)}
            />
          </BoardWindow>
        </div>
        {hints && isOffered && <Offer onAccept={hints.ask} />}
        <Legend />
        <Miner game={game} />
        <GoldFound game={game} />
        <i class="lamp" />
        <i class="lamp" />
      </div>
      {children}
    </Desk>
  );
}

export const turnBased: TurnBased<HuntView, HuntCue> = { Play, Still };
