import type { VNode } from 'preact';
import { range } from '../../../core/numbers.ts';
import { counted } from '../../../shell/format.ts';
import { player } from '../../../shell/player.ts';
import { useBoard } from '../../../shell/store/boards.ts';
import { ScoreTable, TallyLine } from '../../../shell/ui/score-table.tsx';
import nugget from '../art/nugget.svg';
import { mode } from '../entry.ts';
import { isFound, NEXT_ROUND, ROUNDS } from '../rules/rules.ts';
import type { Game } from './table.ts';

const LEGEND = { gold: 'The gold', tan: '1 step away', grey: '2 steps away', white: '3 or more' };

export function Legend(): VNode {
  return (
    <ul class="legend paper" aria-label="What the clues mean">
      {Object.entries(LEGEND).map(([clue, meaning]) => (
        <li key={clue}>
          <i class={`circle ${clue}`} role="img" aria-label={clue} /> {meaning}
        </li>
      ))}
    </ul>
  );
}

/** The clicks that each gold found so far has cost. */
function haulOf({ run }: Game): number[] {
  const costs = [0];
  for (const { action } of run.moves) costs.push(action === NEXT_ROUND ? 0 : (costs.pop() ?? 0) + 1);
  return isFound(run.state) ? costs : costs.slice(0, -1);
}

export function Haul({ game }: { game: Game | undefined }): VNode {
  const costs = game ? haulOf(game) : [];
  return (
    <ol class="haul paper" aria-label="Gold found">
      {range(ROUNDS).map((round) => {
        const cost = costs[round];
        return (
          <li key={round} aria-label={`Round ${round + 1}: ${cost ? counted(cost, 'clicks') : 'not found yet'}`}>
            {cost ? <img src={`${nugget}#${round === costs.length - 1 ? 'cheer' : 'idle'}`} alt="" /> : <i />}
            <span aria-hidden="true">{cost ?? '?'}</span>
          </li>
        );
      })}
    </ol>
  );
}

/** The all-time table, or that of the daily game being played. */
export function Ledger({ day }: { day: string | undefined }): VNode {
  const board = useBoard(mode, player.value, day ? 'daily' : 'all', day);
  return (
    <section class="ledger" aria-label="Top scores">
      <div class="paper">
        <h2>{day ? 'Daily game' : 'Top scores'}</h2>
        <div class="ruled">
          <ScoreTable mode={mode} board={board} />
        </div>
        {board?.unread && board.unread.count > 0 && (
          <p class="problem hint">{counted(board.unread.count, 'lines')} of scores.txt could not be read.</p>
        )}
        <TallyLine board={board} />
      </div>
    </section>
  );
}
