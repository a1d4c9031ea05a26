import './track.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { range } from '../../../core/numbers.ts';
import { PLACES_SHOWN } from '../../../protocol/constants.ts';
import type { Entrant, MatchView, Placing } from '../../../protocol/live.ts';
import { showText } from '../../../text/en/match.ts';
import { withHat } from '../../data/hats.ts';
import { withEntrants } from '../../live/view.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { framesOf } from '../../ui/frames.tsx';
import { Medal, Name, Prop, teamClass } from '../parts/labels.tsx';
import { PIECES, type RaceWorld } from '../world.ts';
import type { Order } from './order.ts';
import { courseFor, isOvertaken, type Spot, spotsOf } from './spots.ts';

/** Below the first five, a climb of fewer places than this is too common to mark. */
const SURGE = 3;
/** Where names do not fit, one in this many is shown at a time. */
const NAMED_IN_TURN = 23;
const TURN_SECONDS = 4;
/** Each racer that glides is a layer. In a greater field only the first five do. */
const MOST_GLIDING = 60;

interface RacerProps {
  spot: Spot & { who: Entrant };
  Piece: ReturnType<typeof framesOf<(typeof PIECES)[number]>>;
  placing: Placing | undefined;
  /** First, and with no equal. */
  isLeading: boolean;
  isNamed: boolean;
  /** Their name makes way for that of whoever goes past. */
  givesWay: boolean;
  /** In a throng, rides would hide the faces. */
  isRiding: boolean;
}

function Racer({ spot, Piece, placing, isLeading, isNamed, givesWay, isRiding }: RacerProps): VNode {
  const { who, lane, x, rank } = spot;
  const last = useRef({ rank, passes: 0, waysGiven: 0 });
  const hasPassed = last.current.rank - rank >= (rank < PLACES_SHOWN ? 1 : SURGE);
  last.current = {
    rank,
    passes: last.current.passes + Number(hasPassed),
    waysGiven: last.current.waysGiven + Number(givesWay),
  };
  const { passes, waysGiven } = last.current;
  // Every racer moves at once, but few of them change.
  const figure = useMemo(
    () => (
      <>
        {isRiding && <Piece name="seat" />}
        <Avatar
          face={isLeading ? withHat(who.avatar, undefined) : who.avatar}
          mood={who.isHere ? (placing ? 'cheer' : 'idle') : 'asleep'}
        />
        {isRiding && <Piece name="stride" />}
        {isLeading && <Prop name="crown" class="crowned" />}
        {placing && <Medal place={placing.place} />}
        <span key={waysGiven} class={isNamed ? `bib ${waysGiven ? 'giving-way' : ''}` : 'unseen'}>
          <Name who={who} />
        </span>
      </>
    ),
    [who, Piece, placing?.place, isLeading, isNamed, isRiding, waysGiven],
  );
  return (
    <li
      class={`racer ${teamClass(who)} ${placing ? 'placed' : ''} ${isRiding ? '' : 'on-foot'}`}
      style={{ '--row': lane, translate: `${Math.round(x)}px` }}
    >
      {passes > 0 && <i key={passes} class="whoosh" />}
      {figure}
    </li>
  );
}

/** Everyone, each in a lane that stays theirs. */
export function Track({ world, match, order }: { world: RaceWorld; match: MatchView; order: Order }): VNode {
  const { top, runners, time } = order;
  const root = useRef<HTMLDivElement>(null);
  const drawnAt = useRef(new Map<number, number>());
  const [size, setSize] = useState<DOMRectReadOnly>();
  const Piece = useMemo(() => framesOf(world.pieces, PIECES), [world]);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    observer.observe(root.current as Element);
    return () => observer.disconnect();
  }, []);

  // The race is told more often than it is drawn.
  const picture = useMemo(() => {
    if (!size) return undefined;
    const course = courseFor(runners.length, size.width, size.height);
    const passed = world.steps
      ? Math.max(0, ...runners.map(({ progress = order.pack }) => progress)) / world.steps
      : order.passed;
    const spots = withEntrants(match, spotsOf({ ...order, passed }, course));
    const before = drawnAt.current;
    drawnAt.current = new Map(spots.map(({ id, x }) => [id, x]));
    const placings = new Map(top.flatMap((placing) => (placing.progress > 0 ? [[placing.id, placing]] : [])));
    const dugIn = (lane: number): number =>
      Math.round(Math.max(0, ...spots.map((spot) => (spot.lane === lane ? spot.x : 0))));
    const turn = Math.floor(time / TURN_SECONDS);
    return (
      <div
        class={runners.length > MOST_GLIDING ? '' : 'gliding'}
        style={{ '--lanes': course.lanes, fontSize: `${course.unit}px` }}
      >
        {range(course.lanes).map((lane) => (
          <div key={lane} class="lane" style={{ '--row': lane }}>
            <div style={{ width: `${dugIn(lane)}px` }}>
              <i />
            </div>
            <Piece name="prize" />
          </div>
        ))}
        <ul aria-label={showText.players}>
          {spots.map((spot, seat) => (
            <Racer
              key={spot.id}
              spot={spot}
              Piece={Piece}
              placing={placings.get(spot.id)}
              isLeading={spot.id === top[0]?.id && placings.has(spot.id) && top[1]?.place !== 1}
              givesWay={course.hasNames && isOvertaken(spot, spots, before)}
              isRiding={course.hasNames}
              isNamed={course.hasNames || (seat + turn) % NAMED_IN_TURN === 0}
            />
          ))}
        </ul>
      </div>
    );
  }, [order, size, match.entrants, Piece]);

  return (
    <div ref={root} class="show-track">
      {picture}
    </div>
  );
}
