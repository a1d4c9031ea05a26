import type { ComponentChildren, VNode } from 'preact';
import type { Standing } from '../../core/ranking.ts';
import { formats, tableText } from '../../text/en.ts';
import { placeOf, type ShownBoard } from '../data/boards.ts';
import type { Mode } from '../data/games.ts';
import { Emblem, Icon } from './icons.tsx';
import { Rank, ShortName } from './labels.tsx';
import { Loading } from './loading.tsx';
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

/** A table of a set length gives these up to a caveat, so that nothing below it moves. */
const CAVEAT_ROWS = 2;

/** The top rows, and the player's own wherever it ranks, with a word if they are not what they would seem. */
export function ScoreTable(props: Props): VNode {
  const caveat = (['isLocal', 'isStale', 'isHidden', 'isEarlier'] as const).find((flag) => props.board?.[flag]);
  return (
    <>
      <Rows {...props} rows={caveat && props.rows ? props.rows - CAVEAT_ROWS : props.rows} />
      {caveat && <p class="caveat hint">{tableText[caveat]}</p>}
    </>
  );
}

function Rows({ mode, board, rows, watchable }: Props): VNode {
  if (!board) return <Loading class="scores-empty" />;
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
              <Rank place={row.rank} />
            </td>
            <th scope="row">
              <ShortName name={row.name} />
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
export function Whose({ name, board }: { name: string; board: Omit<ShownBoard, 'top'> | undefined }): VNode {
  const words = tableText.whose[board?.isEarlier ? 'earlier' : placeOf(board)];
  return <span class="whose-best hint">{words(<bdi translate={false}>{name}</bdi>)}</span>;
}

interface TotalsProps {
  /** What kind of game is counted. */
  label?: string;
  /** Absent while they are on their way. */
  figures: { games: number; best?: number; average?: number } | undefined;
  children?: ComponentChildren;
}

export function Totals({ label = tableText.games, figures, children }: TotalsProps): VNode {
  const facts = { [label]: figures?.games, [tableText.best]: figures?.best, [tableText.average]: figures?.average };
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
      {children}
    </div>
  );
}

type LineProps = Pick<TotalsProps, 'label'> & { board: ShownBoard | undefined; name: string | undefined };

/** A player's own figures on a board. It says whose and where from the start, so that nothing moves as they come. */
export function TotalsLine({ board, name, label }: LineProps): VNode {
  return (
    <Totals label={label} figures={board && (board.you ?? { games: 0 })}>
      {name && <Whose name={board?.you?.name ?? name} board={board} />}
    </Totals>
  );
}
