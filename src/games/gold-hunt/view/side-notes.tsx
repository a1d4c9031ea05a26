import type { VNode } from 'preact';
import { range } from '../../../core/numbers.ts';
import { useBoard } from '../../../shell/data/boards.ts';
import type { Mode, ScreenProps } from '../../../shell/data/games.ts';
import { player } from '../../../shell/data/players.ts';
import { briefFor } from '../../../shell/play/game-over.tsx';
import { Button, LinkButton } from '../../../shell/ui/buttons.tsx';
import { framesOf } from '../../../shell/ui/frames.tsx';
import { ScoreTable, TotalsLine } from '../../../shell/ui/score-table.tsx';
import { commonText, formats, resultText } from '../../../text/en.ts';
import mine from '../art/mine.svg';
import { CLUES } from '../rules/grid.ts';
import { goldIn, NEXT_ROUND, ROUNDS } from '../rules/rules.ts';
import { huntText } from '../text/en/gold-hunt.ts';
import { Demo } from './lesson.tsx';
import { Nugget } from './nugget.tsx';
import type { Game } from './table.ts';

export const Mine = framesOf(mine, ['cart', 'tunnel', 'fossil']);

export const Fossil = (): VNode => <Mine name="fossil" class="fossil" />;

const POSES = { gold: 'cheer', tan: 'cheer', grey: 'think', white: 'idle' } as const;

/** Answers each click from the mouth of a tunnel. The table has already told a screen reader the same. */
export function Miner({ game }: { game: Pick<Game, 'view'> | undefined }): VNode {
  const clue = game?.view.clues.at(-1)?.[1];
  return (
    <div class={`miner on-${clue}`} aria-hidden="true">
      <Mine name="tunnel" />
      <Nugget key={game?.view.clicks} name={clue ? POSES[clue] : 'idle'} />
      {game && (
        <p key={`${game.view.clicks}${clue}`} class="paper">
          {huntText.calls[clue ?? 'hidden']}
        </p>
      )}
    </div>
  );
}

export function Legend(): VNode {
  return (
    <ul class="legend paper" aria-label={huntText.legendTitle}>
      {CLUES.map((clue) => (
        <li key={clue}>
          <i class={`circle ${clue}`} role="img" aria-label={huntText.clues[clue]} /> {huntText.legend[clue]}
        </li>
      ))}
    </ul>
  );
}

/** The clicks that each gold found so far has cost. */
function costsOf({ holder, view }: Game): number[] {
  const costs = [0];
  for (const { action } of holder.moves()) costs.push(action === NEXT_ROUND ? 0 : (costs.pop() ?? 0) + 1);
  return goldIn(view) !== undefined ? costs : costs.slice(0, -1);
}

export function GoldFound({ game }: { game: Game | undefined }): VNode {
  const costs = game ? costsOf(game) : [];
  return (
    <ol class="gold-found" aria-label={huntText.goldFound}>
      {range(ROUNDS).map((round) => {
        const cost = costs[round];
        return (
          <li key={round} aria-label={huntText.roundCost(round + 1, cost)}>
            {cost && <Nugget name={round === costs.length - 1 ? 'cheer' : 'idle'} class="rider" />}
            <Mine name="cart" />
            <span aria-hidden="true">{cost ? formats.number(cost) : '?'}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** The all-time table, or that of the daily game being played. */
export function TopScores({ mode, day }: { mode: Mode; day: string | undefined }): VNode {
  const board = useBoard(mode, player.value, day ? 'daily' : 'all', day);
  return (
    <section class="top-scores" aria-label={commonText.topScores}>
      <div class="paper">
        <h2>{day ? resultText.dailyGame : commonText.topScores}</h2>
        <div class="ruled">
          <ScoreTable mode={mode} board={board} />
        </div>
        {board?.unread && board.unread.count > 0 && <p class="problem hint">{huntText.unread(board.unread.count)}</p>}
        <TotalsLine board={board} name={player.value?.name} />
      </div>
    </section>
  );
}

/** How to play, on the board before a game. `brief` is there for a challenge or the daily game. */
export function Welcome({ mode, invitation, onPractice }: ScreenProps & { onPractice(): void }): VNode {
  const brief = briefFor(mode, invitation);
  return (
    <div class="message paper middle">
      <h3>{huntText.welcome}</h3>
      <Demo />
      <div>
        <p>{huntText.howToPlay}</p>
        <p class="hint">{player.value ? huntText.pressNewGame : huntText.giveName}</p>
      </div>
      {brief ? (
        <mark>{brief}</mark>
      ) : (
        <div class="actions minor">
          <Button onClick={onPractice}>{huntText.practise}</Button>
          <LinkButton to={[mode.id, 'daily']}>{resultText.dailyGame}</LinkButton>
        </div>
      )}
    </div>
  );
}
