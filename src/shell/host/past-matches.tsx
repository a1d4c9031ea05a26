import { details, Rank } from '../ui/labels.tsx';
import './past-matches.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { PastMatch } from '../../protocol/host.ts';
import { hostText } from '../../text/en/host.ts';
import { hostMatchText, matchText } from '../../text/en/match.ts';
import { formats } from '../../text/en.ts';
import { useAnswer } from '../data/server.ts';
import { Mascot, TeamStandings } from '../live/teams.tsx';
import { figureOf } from '../live/view.ts';
import { Avatar } from '../ui/avatar.tsx';
import { Modal } from '../ui/dialog.tsx';
import { Emblem } from '../ui/icons.tsx';
import { Badge } from './pictures.tsx';
import { PastQuiz, titleOfSets } from './results.tsx';
import { titleOfMatch } from './use-match.ts';

/** More winners than this are still all named. */
const FACES_SHOWN = 5;

function Places({ id, openedAt, modes, sets, players, teams }: PastMatch): VNode {
  const asked = titleOfSets(sets);
  return (
    <>
      {asked && <PastQuiz match={id} title={`${formats.name(asked)} · ${formats.time(openedAt)}`} />}
      <TeamStandings teams={teams} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <ol class="past-places" tabIndex={0}>
        {players.map(({ id: player, name, avatar, team, isSimulated, place, points, games }) => (
          <li key={player}>
            <Rank place={place} />
            <Avatar face={avatar} mood="focus" />
            <p>
              <bdi translate={false}>{name}</bdi>
              <span class="hint">
                {details(isSimulated && matchText.simulated, team !== undefined && matchText.teams[team])}
              </span>
              {games.map((game) => (
                <span key={game.round} class="hint">
                  <Badge mode={modes[game.round] ?? ''} />
                  {details(
                    game.place ? figureOf(modes[game.round], game) : hostMatchText.noMove,
                    game.further && matchText.feats.further.figure(game.further),
                  )}
                </span>
              ))}
            </p>
            {place && (modes.length > 1 || teams) && <b>{formats.number(points)}</b>}
          </li>
        ))}
      </ol>
    </>
  );
}

/** A snapshot of its winners, which opens on every place. */
function Past({ match }: { match: PastMatch }): VNode {
  const { openedAt, settings, sets, players, teams, together } = match;
  const [isOpen, setOpen] = useState(false);
  const bestTeams = teams?.filter(({ place }) => place === 1).map(({ team }) => team);
  const best = players.filter(({ place, points }) => (place === 1 && points > 0) || together);
  const winners = bestTeams?.map((team) => matchText.teams[team] ?? '') ?? best.map(({ name }) => name);
  return (
    <li>
      <button type="button" onClick={() => setOpen(true)}>
        <span class={`snapshot host-team-${bestTeams?.[0]}`}>
          <Badge mode={settings.mode} />
          {bestTeams?.map((team) => <Mascot key={team} team={team} />) ??
            best.slice(0, FACES_SHOWN).map(({ id, avatar }) => <Avatar key={id} face={avatar} mood="cheer" />)}
        </span>
        {together
          ? hostMatchText.reached(Math.floor((100 * together.total) / together.target))
          : winners.length > 0 && hostMatchText.won(winners)}
        <span class="hint">{hostMatchText.past(titleOfMatch(settings), formats.time(openedAt), players.length)}</span>
        <bdi class="hint" translate={false}>
          {titleOfSets(sets)}
        </bdi>
      </button>
      {isOpen && (
        <Modal title={titleOfMatch(settings)} onClose={() => setOpen(false)}>
          <Places {...match} />
        </Modal>
      )}
    </li>
  );
}

/** A Cup is stored round by round, but has no winner while it is `underWay`. */
export function PastMatches({ underWay }: { underWay?: number }): VNode {
  const matches = useAnswer('GET /api/host/matches').answer?.filter(({ id }) => id !== underWay);
  return (
    <section class="paper across past-matches" aria-label={hostMatchText.pastMatches}>
      <h2>{hostMatchText.pastMatches}</h2>
      <ul>
        {matches?.map((match) => (
          <Past key={match.id} match={match} />
        ))}
      </ul>
      {matches?.length === 0 && (
        <p class="scores-empty hint">
          <Emblem name="empty" class="emblem" />
          {hostText.none}
        </p>
      )}
    </section>
  );
}
