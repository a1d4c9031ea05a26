import type { VNode } from 'preact';
import type { Standing } from '../../core/ranking.ts';
import { formats, tableText } from '../../text/en.ts';
import { type Place, placeOf, type ShownBoard } from '../data/boards.ts';
import type { Mode } from '../data/games.ts';
import { Emblem, Icon } from './icons.tsx';
import { linkTo } from './router.ts';

interface Props {
  mode: Mode;
  board: ShownBoard | undefined;
  rows?: number;
  watchable?: boolean;
}

function WatchCell({ name, run }: Pick<Standing, 'name' | 'run'>): VNode {
  return (
    <td class="watch">
      {run ? (
        <a href={linkTo('replay', run)} aria-label={tableText.watch(name)}>
          <Icon name="play" />
        </a>
      ) : (
        <span class="hint" title={tableText.fileHint}>
          {tableText.file}
        </span>
      )}
    </td>
  );
}

/** The top rows, and the player's own wherever it ranks, with a word if they are not what they would seem. */
export function ScoreTable(props: Props): VNode {
  const caveat = (['isLocal', 'isStale', 'isHidden'] as const).find((flag) => props.board?.[flag]);
  return (
    <>
      <Rows {...props} />
      {caveat && <p class="caveat hint">{tableText[caveat]}</p>}
    </>
  );
}

function Rows({ mode, board, rows, watchable }: Props): VNode {
  if (!board) return <div class="scores-empty" />;
  if (board.top.length === 0) {
    return (
      <div class="scores-empty">
        <Emblem name="empty" />
        <p>{tableText.empty}</p>
      </div>
    );
  }
  const { you } = board;
  const top = board.top.slice(0, rows);
  const shown: Standing[] = you && you.rank > top.length ? [...top.slice(0, rows && rows - 1), you] : top;
  return <Standings mode={mode} shown={shown} isYours={({ rank }) => rank === you?.rank} watchable={watchable} />;
}

interface StandingsProps extends Pick<Props, 'mode' | 'watchable'> {
  shown: readonly Standing[];
  isYours(row: Standing): boolean;
}

export function Standings({ mode, shown, isYours, watchable }: StandingsProps): VNode {
  const [least, most] = mode.scoreRange ?? [-Infinity, Infinity];
  const isOdd = ({ score }: Standing): boolean => score < least || score > most;

  return (
    <table class="scores" aria-label={tableText.title(mode.title)}>
      {shown.some(isOdd) && <caption class="caveat hint">{tableText.oddScores(least, most)}</caption>}
      <thead>
        <tr>
          <th scope="col" aria-label={tableText.rank}>
            #
          </th>
          <th scope="col">{tableText.player}</th>
          <th scope="col">{mode.unit.heading}</th>
          {watchable && (
            <th scope="col" class="watch">
              {tableText.replay}
            </th>
          )}
        </tr>
      </thead>
      <tbody>
        {shown.map((row) => (
          <tr key={row.rank} aria-current={isYours(row) || undefined}>
            <td>
              <span class={`rank rank-${row.rank}`}>{formats.number(row.rank)}</span>
            </td>
            <th scope="row">
              <bdi class="shortened" translate={false}>
                {row.name}
              </bdi>
            </th>
            <td class={isOdd(row) ? 'problem' : undefined}>
              {isOdd(row) ? tableText.odd(row.score) : formats.number(row.score)}
            </td>
            {watchable && <WatchCell name={row.name} run={row.run} />}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Goes with any best. */
export const Whose = ({ name, place }: { name: string; place: Place }): VNode => (
  <span class="whose-best hint">{tableText.whose[place](<bdi translate={false}>{name}</bdi>)}</span>
);

export function TallyLine({ board }: { board: ShownBoard | undefined }): VNode {
  const you = board?.you;
  const facts = { [tableText.games]: you?.games ?? 0, [tableText.best]: you?.best, [tableText.average]: you?.average };
  return (
    <div>
      <dl class="tally">
        {Object.entries(facts).map(([term, value]) => (
          <div key={term}>
            <dt>{term}</dt>
            <dd>{value === undefined ? '–' : formats.number(value)}</dd>
          </div>
        ))}
      </dl>
      {you && <Whose name={you.name} place={placeOf(board)} />}
    </div>
  );
}
