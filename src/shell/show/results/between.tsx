import './between.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { BETWEEN_MS, PLACES_SHOWN } from '../../../protocol/constants.ts';
import type { Placing } from '../../../protocol/live.ts';
import { showText } from '../../../text/en/match.ts';
import { formats } from '../../../text/en.ts';
import { playSound, playTune } from '../../audio/audio.ts';
import { cardOf, titleOf } from '../../data/games.ts';
import { useQuizParts } from '../../live/quiz-parts.ts';
import {
  type MatchProps,
  mainFigureOf,
  type Placed,
  tieBreakOf,
  useSecondsToNext,
  withEntrants,
} from '../../live/view.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { useChange, useTimed } from '../../ui/hooks.ts';
import { Crowd } from '../parts/crowd.tsx';
import { GroupScore } from '../parts/group-score.tsx';
import { useRow } from '../parts/hooks.ts';
import { Medal, Names, SimulatedTag, teamClass } from '../parts/labels.tsx';
import { Pile } from '../parts/pile.tsx';
import { showSounds } from '../sound/sounds.ts';
import { waitingTune } from '../sound/waiting.ts';

/** When the points take off, when they land, and when the order changes. */
const BEATS = [2600, 4000, 5200];
const FLYING = 1;
const LANDED = 2;
const SORTED = 3;

interface RowProps {
  placing: Placed;
  /** The whole list. Any who are beyond its last row share the place of that one, and stand in it. */
  among: Placed[];
  row: number;
  figure: string;
  tieBreak?: string;
  hasClimbed?: boolean;
}

function Row({ placing, among, row, figure, tieBreak, hasClimbed }: RowProps): VNode {
  const { who, place } = placing;
  return (
    <li ref={useRow(row)} class={teamClass(who)} value={place}>
      <div class={hasClimbed ? 'slip climbed' : 'slip'}>
        <Medal place={place} />
        <Avatar face={who.avatar} mood={hasClimbed || place === 1 ? 'cheer' : 'idle'} />
        <p>
          <Names of={row === PLACES_SHOWN - 1 ? among.slice(row) : [placing]} />
          <SimulatedTag who={who} />
        </p>
        <b key={figure}>
          {figure} {tieBreak && <small>{tieBreak}</small>}
        </b>
      </div>
    </li>
  );
}

function NextUp({ live, match }: MatchProps): VNode {
  const seconds = useSecondsToNext({ live, match }) ?? 0;
  const set = match.sets[match.round];
  const quiz = useQuizParts(match);
  return (
    <div class="next-up paper">
      <img src={cardOf(match.modes[match.round])} alt="" />
      <p>
        {showText.next} {seconds > 0 && showText.startsIn(seconds)}
        <b>{set && quiz ? <quiz.SetTitle set={set} /> : titleOf(match.modes[match.round])}</b>
      </p>
    </div>
  );
}

/** A Cup's round is over: its points fly across to the standings, which then change order. */
export function Between({ live, match }: MatchProps): VNode {
  const { modes, round, nextAt, lastRound, standings, before, entrants } = match;
  const [since] = useState(() => Math.min(live.now(), (nextAt ?? Infinity) - BETWEEN_MS));
  const beat = useTimed(() => BEATS.filter((time) => live.now() - since >= time).length);
  useLayoutEffect(() => playTune(waitingTune, { intensity: 1 }), []);
  useChange(beat, () =>
    playSound(beat === SORTED ? showSounds.lead : beat === FLYING ? showSounds.overtake : showSounds.points),
  );

  const played = modes[round - 1] ?? '';
  const results = withEntrants(match, lastRound?.top);
  const after = withEntrants(match, standings?.top);
  const earlier = before?.top.length ? withEntrants(match, before.top) : after.map((each) => ({ ...each, points: 0 }));
  const find = (list: Placing[], id: number): Placing | undefined => list.find((each) => each.id === id);
  const landed = ({ id, points }: Placing): number =>
    find(after, id)?.points ?? points + (find(results, id)?.points ?? 0);
  const rows = new Map(earlier.map(({ id }, row) => [id, Math.min(PLACES_SHOWN - 1, row)]));
  const rowOf = (id: number): number => rows.get(id) ?? PLACES_SHOWN + 1;
  const cup = beat < SORTED ? earlier : after;

  return (
    <div class="show-phase show-wall show-between">
      <header>
        <h1 class="show-title">{showText.roundResult(round)}</h1>
        <NextUp live={live} match={match} />
      </header>
      <div class="slates show-chalkboard">
        <section>
          <h2>{titleOf(played)}</h2>
          <ol>
            {results.slice(0, PLACES_SHOWN).map((placing, row) => (
              <Row
                key={placing.id}
                placing={placing}
                row={row}
                among={results}
                figure={mainFigureOf(played, placing)}
                tieBreak={tieBreakOf(played, placing)}
              />
            ))}
          </ol>
          <div class="gains">
            {results.slice(0, PLACES_SHOWN).map(({ id, points }, row) => (
              <b key={id} style={{ '--from': row, '--to': rowOf(id) }}>
                <span>{showText.gain(points)}</span>
                {beat === FLYING && <span class="flying">{showText.gain(points)}</span>}
              </b>
            ))}
          </div>
        </section>
        <section class="cup">
          <h2>{showText.standings}</h2>
          <ol>
            {cup.slice(0, PLACES_SHOWN).map((placing, row) => (
              <Row
                key={placing.id}
                placing={placing}
                row={row}
                among={cup}
                figure={formats.number(beat === LANDED ? landed(placing) : placing.points)}
                hasClimbed={beat === SORTED && row < rowOf(placing.id)}
              />
            ))}
          </ol>
        </section>
      </div>
      <footer>
        <GroupScore tally={beat < LANDED && before ? before : standings} isShare />
        <Pile count={lastRound?.further} />
      </footer>
      <Crowd entrants={entrants} isCheering={beat === SORTED} />
    </div>
  );
}
