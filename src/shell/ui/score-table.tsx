import type { VNode } from 'preact';
import type { Board, Standing } from '../../core/api.ts';
import { figure } from '../format.ts';
import type { Mode } from '../game.ts';
import { linkTo } from '../router.ts';
import { Emblem } from './emblem.tsx';
import { Icon } from './icon.tsx';

interface Props {
  mode: Mode;
  board: Board | undefined;
  rows?: number;
  watchable?: boolean;
}

function WatchCell({ name, run }: Pick<Standing, 'name' | 'run'>): VNode {
  return (
    <td class="watch">
      {run ? (
        <a href={linkTo('replay', run)} aria-label={`Watch ${name}`}>
          <Icon name="play" />
        </a>
      ) : (
        <span class="hint" title="From scores.txt, with no replay">
          file
        </span>
      )}
    </td>
  );
}

/** The top rows, and the player's own wherever it ranks. */
export function ScoreTable({ mode, board, rows, watchable }: Props): VNode {
  if (!board) return <div class="scores-empty" />;
  if (board.top.length === 0) {
    return (
      <div class="scores-empty">
        <Emblem name="empty" />
        <p>No scores yet. The top spot is free.</p>
      </div>
    );
  }
  const { you } = board;
  const top = board.top.slice(0, rows);
  const shown: Standing[] = you && you.rank > top.length ? [...top.slice(0, rows && rows - 1), you] : top;

  return (
    <table class="scores" aria-label={`Top scores: ${mode.title}`}>
      <thead>
        <tr>
          <th scope="col" aria-label="Rank">
            #
          </th>
          <th scope="col">Player</th>
          <th scope="col">{mode.unit}</th>
          {watchable && (
            <th scope="col" class="watch">
              Replay
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {shown.map(({ rank, name, score, run }) => (
          <tr key={name} aria-current={rank === you?.rank || undefined}>
            <td>
              <span class={`rank rank-${rank}`}>{figure(rank)}</span>
            </td>
            <th scope="row">
              <bdi class="shortened">{name}</bdi>
            </th>
            <td>{figure(score)}</td>
            {watchable && <WatchCell name={name} run={run} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function TallyLine({ board }: { board: Board | undefined }): VNode {
  const you = board?.you;
  const facts = { Games: you?.games ?? 0, Best: you?.best, Average: you?.average };
  return (
    <dl class="tally">
      {Object.entries(facts).map(([term, value]) => (
        <div key={term}>
          <dt>{term}</dt>
          <dd>{value === undefined ? '–' : figure(value)}</dd>
        </div>
      ))}
    </dl>
  );
}
