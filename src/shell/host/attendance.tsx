// The blackboard of faces: who is here, and during a match how each is doing.

import { byName, details, Rank } from '../ui/labels.tsx';
import './attendance.css';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { range } from '../../core/numbers.ts';
import type { HostPlayer } from '../../protocol/host.ts';
import type { Entrant, MatchView } from '../../protocol/live.ts';
import { hostText, rosterText } from '../../text/en/host.ts';
import { hostMatchText, matchText, showText } from '../../text/en/match.ts';
import { games, titleOf } from '../data/games.ts';
import { Mascot } from '../live/teams.tsx';
import { figureOf, teamPointsOf } from '../live/view.ts';
import { Button } from '../ui/buttons.tsx';
import { askFirst, linkTo } from '../ui/router.ts';
import type { ListProps } from './lists.tsx';
import { Face } from './pictures.tsx';
import type { HostedMatch } from './use-match.ts';

type MatchProps = HostedMatch & { match: MatchView };

/** Everyone keeps their seat. One who goes leaves a gap, which the next to come fills. */
function useSeats(entrants: readonly Entrant[]): (Entrant | undefined)[] {
  const ids = useRef<number[]>([]).current;
  const byId = new Map(entrants.map((entrant) => [entrant.id, entrant]));
  for (const { id } of entrants) {
    if (ids.includes(id)) continue;
    const gap = ids.findIndex((other) => !byId.has(other));
    ids[gap < 0 ? ids.length : gap] = id;
  }
  return ids.map((id) => byId.get(id));
}

/** Those of one team, or without a `team` everyone. */
function Attendees({ live, match, command, team }: MatchProps & { team?: number }): VNode {
  const mode = match.modes[Math.min(match.round, match.modes.length - 1)];
  const attendees = new Map(live.attendees.value.map((each) => [each.id, each]));
  return (
    <ul
      class={match.phase === 'waiting' ? 'faces' : 'faces under-way'}
      aria-label={team === undefined ? hostMatchText.inMatch : matchText.teams[team]}
    >
      {useSeats(match.entrants.filter((each) => team === undefined || each.team === team)).map((entrant, seat) => {
        if (!entrant) return <li key={`gap ${seat}`} aria-hidden="true" />;
        const { id, name, avatar, isSimulated } = entrant;
        const { status = 'waiting', left, placing } = attendees.get(id) ?? {};
        const isGlad = status === 'done' || (match.phase === 'over' && !!placing);
        const said = details(
          status !== 'waiting' && status !== 'playing' && hostMatchText.statuses[status],
          left && hostMatchText.questionsLeft(left),
          placing && figureOf(mode, placing),
          isSimulated && matchText.simulated,
        );
        return (
          <li key={id} class={status} title={said}>
            <Rank place={placing?.place} />
            <Face name={name} avatar={avatar} mood={status === 'away' ? 'asleep' : isGlad ? 'cheer' : 'focus'}>
              {said}
            </Face>
            <button
              type="button"
              aria-label={hostMatchText.remove(name)}
              onClick={() =>
                askFirst(hostMatchText.removing(name), () => command({ type: 'remove', match: match.id, player: id }))
              }
            />
          </li>
        );
      })}
    </ul>
  );
}

function Teams(props: MatchProps): VNode {
  const { settings, standings } = props.match;
  return (
    <div class="host-teams">
      {range(settings.teams ?? 2).map((team) => {
        const placing = standings?.teams?.find((each) => each.team === team);
        return (
          <div key={team} class={`host-team-${team}`}>
            <h3>
              <Mascot team={team} />
              <span>{matchText.teams[team]}</span>
              <Rank place={placing?.place} />
              {placing && teamPointsOf(placing.points)}
            </h3>
            <Attendees {...props} team={team} />
          </div>
        );
      })}
    </div>
  );
}

/** In the order of a register, so that nobody moves as they wake. */
const Register = ({ players }: { players: HostPlayer[] }): VNode => (
  <ul class="faces">
    {players.toSorted(byName).map(({ name, avatar, at }) => (
      <li key={name} class={at === undefined ? 'away' : ''}>
        <Face name={name} avatar={avatar} mood={at === undefined ? 'asleep' : 'focus'}>
          {at === undefined ? hostMatchText.statuses.away : titleOf(at)}
        </Face>
      </li>
    ))}
  </ul>
);

export function Attendance({ view, onChange, hosted }: ListProps & { hosted: HostedMatch }): VNode {
  const { match, command } = hosted;
  const { roster } = view;
  const pupils = roster ? view.players.filter(({ hidden }) => !hidden) : [];
  const missing = pupils.filter(({ name }) => !match?.entrants.some((each) => each.name === name));
  const here = match?.entrants.length ?? pupils.filter(({ at }) => at !== undefined).length;
  const all = missing.length + (match ? here : 0);
  const isOver = match?.phase === 'over';
  const Seated = match?.settings.format === 'teams' ? Teams : Attendees;
  return (
    <section class="blackboard" aria-label={hostText.whoIsHere}>
      <header>
        <h2>
          {match ? hostMatchText.inMatch : hostText.whoIsHere} {pupils.length > 0 && <b>{showText.steps(here, all)}</b>}
        </h2>
        <div class="actions minor">
          {roster && (pupils.length > 0 || roster.isRollCall) && (
            <Button
              class="switch"
              pressed={roster.isRollCall}
              onClick={() => onChange({ type: 'roll-call', on: !roster.isRollCall })}
            >
              {rosterText.rollCall}
            </Button>
          )}
          <a class="button" href={linkTo('projector')} target="_blank" rel="noreferrer">
            {hostText.projector}
          </a>
          {match && (
            <Button
              disabled={match.phase === 'counting'}
              onClick={() =>
                askFirst(isOver ? undefined : hostMatchText.ending, () =>
                  command({ type: isOver ? 'close' : 'end', match: match.id }),
                )
              }
            >
              {isOver ? hostMatchText.close : hostMatchText.end}
            </Button>
          )}
        </div>
      </header>
      {roster?.isRollCall && <p>{rosterText.rollCallOn}</p>}
      {match && <Seated key={match.id} {...hosted} match={match} />}
      {match && missing.length > 0 && <h3>{hostText.notIn}</h3>}
      {missing.length > 0 && <Register players={missing} />}
      {!match && here < pupils.length && !roster?.isRollCall && <p class="hint">{rosterText.rollCallOff}</p>}
      {missing.length === 0 && Seated === Attendees && !match?.entrants[0] && (
        <div class="nobody-here">
          {games.map(({ card }) => (
            <img key={card} src={card} alt="" />
          ))}
          <p>{match || roster ? showText.nobodyYet : hostText.facesCome}</p>
        </div>
      )}
    </section>
  );
}
