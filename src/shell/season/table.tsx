// A season's table, and a mode's latest round, on a player's or the host's own screen.

import { Rank, ShortName } from '../ui/labels.tsx';
import './table.css';
import type { VNode } from 'preact';
import type { RoundRow, Season, SeasonRow } from '../../protocol/season.ts';
import { seasonText } from '../../text/en/menus.ts';
import { formats, tableText, units } from '../../text/en.ts';
import type { Mode } from '../data/games.ts';
import { mainFigureOf } from '../live/view.ts';
import { Avatar } from '../ui/avatar.tsx';

interface Props<Row> {
  label: string;
  rows: readonly Row[];
  you: number | undefined;
  columns: [heading: string, figureOf: (row: Row) => string][];
}

function Faces<Row extends SeasonRow | RoundRow>({ label, rows, you, columns }: Props<Row>): VNode {
  return (
    <table class="scores faces" aria-label={label}>
      <thead>
        <tr>
          <th scope="col" aria-label={tableText.rank}>
            #
          </th>
          {[tableText.player, ...columns.map(([heading]) => heading)].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.id} aria-current={row.id === you || undefined}>
            <td>
              <Rank place={row.place} />
            </td>
            <th scope="row">
              <div>
                <Avatar face={row.avatar} />
                <ShortName name={row.name} />
              </div>
            </th>
            {columns.map(([heading, figureOf]) => (
              <td key={heading}>{figureOf(row)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function SeasonTable({ rows, you }: { rows: readonly SeasonRow[]; you?: Season['you'] }): VNode {
  return (
    <>
      <div class="ruled">
        <Faces
          label={seasonText.title}
          rows={rows}
          you={you?.id}
          columns={[
            [seasonText.matches, ({ matches }) => formats.number(matches)],
            [units.points.heading, ({ points }) => formats.number(points)],
          ]}
        />
      </div>
      {you && <mark class="season-own">{seasonText.own(units.points.count(you.points), you.place)}</mark>}
      <p class="hint">{seasonText.rule}</p>
    </>
  );
}

export const LatestRound = ({ mode, season }: { mode: Mode; season: Season }): VNode => (
  <Faces
    label={seasonText.latest}
    rows={season.latest[mode.id] ?? []}
    you={season.you?.id}
    columns={[[seasonText.latest, (row) => mainFigureOf(mode.id, row)]]}
  />
);
