import type { VNode } from 'preact';
import { placeCup, placeRound } from '../../client/places.ts';
import type { Rules } from '../../core/rules.ts';
import { hostMatchText, showText } from '../../text/en/match.ts';
import { formats } from '../../text/en.ts';
import { titleOf } from '../data/games.ts';
import { figureOf } from '../live/view.ts';
import { Medal } from '../show/parts/labels.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { ShortName } from '../ui/labels.tsx';
import { type Cup, orderIn, placingsOf, playedIn, type Seat } from './cup.ts';

/** The round of the latest turn, and the Cup's points. Places and gains wait until everyone has played it. */
export function Tally({ cup, rules }: { cup: Cup; rules: readonly Rules[] }): VNode {
  const round = Math.max(0, Math.ceil(cup.played.length / cup.seats.length) - 1);
  const ofRound = rules[round] as Rules;
  const played = playedIn(cup, round);
  const isWhole = played.length === cup.seats.length;
  const placings = placeRound(ofRound, played);
  const totals = placeCup(placingsOf(cup, rules));
  return (
    <section class="cup-tally show-chalkboard">
      <h3>
        <span>{titleOf(ofRound.id)}</span> <span>{totals.length > 0 && showText.standings}</span>
      </h3>
      <ol>
        {[...new Set([...placings.map(({ id }) => id), ...orderIn(cup, round)])].map((id) => {
          const { name, avatar } = cup.seats[id] as Seat;
          const placing = placings.find((each) => each.id === id);
          const hasPlayed = played.some((each) => each.id === id);
          const hasPoints = isWhole && placing && placing.points > 0;
          return (
            <li key={id} class={`paper seat-${id}`}>
              {hasPoints && <Medal place={placing.place} />}
              <Avatar face={avatar} mood={hasPoints && placing.place === 1 ? 'cheer' : 'idle'} />
              <p>
                <ShortName name={name} />
                <small>{placing ? figureOf(ofRound.id, placing) : hasPlayed && hostMatchText.noMove}</small>
              </p>
              {hasPoints && <mark dir="ltr">{showText.gain(placing.points)}</mark>}
              {totals.length > 0 && <b>{formats.number(totals.find((each) => each.id === id)?.points ?? 0)}</b>}
            </li>
          );
        })}
      </ol>
    </section>
  );
}
