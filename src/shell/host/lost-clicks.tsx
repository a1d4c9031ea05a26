// Each pupil's clicks lost to choices, as a small line. All have one scale, so that they can be compared at a glance.

import { ShortName } from '../ui/labels.tsx';
import { Plot } from '../ui/plot.tsx';
import './lost-clicks.css';
import type { VNode } from 'preact';
import { sum } from '../../core/numbers.ts';
import { messageOf } from '../../core/problems.ts';
import type { LostClicks as Pupils } from '../../protocol/results.ts';
import { reportText } from '../../text/en/quiz-reports.ts';
import { formats } from '../../text/en.ts';
import { useAnswer } from '../data/server.ts';

type Games = Pupils[number]['games'];

const OF_EVERY = 10;
/** One game is partly chance, so a pupil's figure is that of a few. */
const LATELY = 3;
const NOTABLE = 0.5;

/** A share, so that a game that was not finished compares with a whole one. */
const rateOf = (games: Games): number =>
  Math.min(OF_EVERY, (OF_EVERY * sum(games.map(({ lost }) => lost))) / sum(games.map(({ clicks }) => clicks)));

function Pupil({ name, games }: Pupils[number]): VNode {
  const few = Math.min(LATELY, Math.ceil(games.length / 2));
  const [before, lately] = [rateOf(games.slice(0, few)), rateOf(games.slice(-few))];
  const trend = lately <= before - NOTABLE ? 'better' : lately >= before + NOTABLE ? 'worse' : undefined;

  const readings = games.map((game) => `${formats.shortDate(game.playedAt)}: ${formats.number(rateOf([game]), 1)}`);
  const dates = [games[0], games.at(-1)].map((game) => formats.shortDate(game?.playedAt ?? 0));
  return (
    <li class={trend}>
      <ShortName name={name} />
      <p dir="ltr">
        {trend && <small>{formats.number(before, 1)} → </small>}
        <b>{formats.number(lately, 1)}</b>
      </p>
      <Plot values={games.map((game) => rateOf([game]))} top={OF_EVERY} label={readings.join('\n')} />
      <p class="dates" dir="ltr" aria-hidden="true">
        {[...new Set(dates)].map((date) => (
          <bdi key={date}>{date}</bdi>
        ))}
      </p>
    </li>
  );
}

/** Nothing, until somebody has played. */
export function LostClicks(): VNode | undefined {
  const { answer, error } = useAnswer('GET /api/host/lost-clicks');
  if (!answer?.[0] && !error) return undefined;
  return (
    <section class="paper across lost-clicks" aria-label={reportText.lostClicks}>
      <h2>{reportText.lostClicks}</h2>
      <p class={answer ? 'hint' : 'problem'}>{answer ? reportText.lostHint : messageOf(error)}</p>
      <ul>
        {answer?.map((pupil) => (
          <Pupil key={pupil.id} {...pupil} />
        ))}
      </ul>
    </section>
  );
}
