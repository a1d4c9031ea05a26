import './podium.css';
import type { VNode } from 'preact';
import { cycle } from '../../../core/numbers.ts';
import type { Entrant, Placing } from '../../../protocol/live.ts';
import { matchText, showText } from '../../../text/en.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { framesOf } from '../../ui/frames.tsx';
import { withHat } from '../../ui/hats.ts';
import bodies from '../art/bodies.svg';
import { Medal, Name, SimulatedTag, teamClass } from '../parts/people.tsx';
import { Prop } from '../parts/pictures.ts';

/** In the order of the teams. */
const SHIRTS = ['red', 'blue', 'green', 'yellow'] as const;
const Body = framesOf(bodies, SHIRTS);
/** From left to right: fourth, second, first, third, fifth. */
const ORDER = [3, 2, 4, 1, 5];

interface Props {
  top: (Placing & { who: Entrant })[];
  /** The best place that has been named so far. */
  named: number;
  figureOf(placing: Placing): string;
}

/** A pile of books for each of the first five, as high as their place, so that equals stand level. */
export function Podium({ top, named, figureOf }: Props): VNode {
  return (
    <section class="show-podium" aria-label={showText.podium}>
      <ol>
        {top.map((placing, index) => {
          const { who, place } = placing;
          const isNamed = place >= named;
          return (
            <li
              key={who.id}
              class={`place-${Math.min(place, 4)} ${teamClass(who)}`}
              value={place}
              style={{ order: ORDER[index] }}
            >
              {isNamed ? (
                <div key="named" class="champion">
                  <Body name={cycle(SHIRTS, who.team ?? index)} />
                  <Avatar face={place === 1 ? withHat(who.avatar, undefined) : who.avatar} mood="cheer" />
                  {place === 1 && <Prop name="crown" class="crowned" />}
                </div>
              ) : (
                <div key="secret" class="secret" />
              )}
              <div class="books">
                {isNamed && (
                  <p>
                    <span class="unseen">{matchText.place(place)}</span>
                    <b>
                      <Name who={who} />
                    </b>
                    {figureOf(placing)}
                    <SimulatedTag who={who} />
                  </p>
                )}
                <span aria-hidden="true">
                  <Medal place={place} />
                </span>
              </div>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
