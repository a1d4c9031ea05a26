// The host's remote control for a match. It stays under the thumb, whichever tab is open.

import './remote.css';
import type { VNode } from 'preact';
import type { MatchView } from '../../protocol/live.ts';
import { hostMatchText, matchText } from '../../text/en/match.ts';
import { titleOf } from '../data/games.ts';
import { type MatchProps, useSecondsToNext } from '../live/view.ts';
import { Button } from '../ui/buttons.tsx';
import { askFirst } from '../ui/router.ts';
import { Badge } from './pictures.tsx';
import { shownTab } from './tabs.tsx';
import { type HostedMatch, titleOfMatch } from './use-match.ts';

function Status({ live, match }: MatchProps): VNode {
  const { phase, round, modes: rounds } = match;
  const wait = useSecondsToNext({ live, match });
  const race = live.race.value;
  const here = match.entrants.filter(({ isHere }) => isHere).length;
  const words = {
    waiting: hostMatchText.waiting(here),
    round: match.sets[round]
      ? hostMatchText.answering(titleOf(rounds[round]), race?.done ?? 0, race ? race.runners.length - race.done : 0)
      : hostMatchText.playing(titleOf(rounds[round]), race?.secondsLeft, race?.done ?? 0),
    counting: hostMatchText.counting,
    between: hostMatchText.between(titleOf(rounds[round]), wait),
    over: hostMatchText.over(titleOfMatch(match.settings)),
  };
  return <p>{match.isPaused ? hostMatchText.paused : words[phase]}</p>;
}

/** Three places, which never move. Two buttons share one only where it is disabled between them. */
function Buttons({ match, isFresh, command, open }: HostedMatch & { match: MatchView }): VNode {
  const { id, phase, round, modes: rounds, isPaused, length } = match;
  const isOver = phase === 'over';
  return (
    <div class="remote-buttons">
      {length ? (
        <p role="status">{hostMatchText.lasts(Math.max(1, Math.round(length.seconds / 30)) / 2)}</p>
      ) : isOver ? (
        <Button onClick={open}>{hostMatchText.open}</Button>
      ) : (
        <Button
          disabled={phase !== 'round'}
          onClick={() => askFirst(hostMatchText.skipping, () => command({ type: 'next', match: id, round }))}
        >
          {round + 1 === rounds.length ? hostMatchText.skipping.yes : hostMatchText.next}
        </Button>
      )}
      <Button
        class="switch"
        pressed={isPaused}
        disabled={isFresh}
        onClick={() => command({ type: 'eyes-up', match: id, on: !isPaused })}
      >
        {matchText.eyesUp}
      </Button>
      <Button
        class="primary"
        disabled={!isOver && (isFresh || isPaused || phase === 'round' || phase === 'counting')}
        onClick={() => command({ type: isOver ? 'again' : 'start', match: id })}
      >
        {isOver ? hostMatchText.again : hostMatchText.start}
      </Button>
    </div>
  );
}

export function Remote({ code, ...hosted }: HostedMatch & { code?: string }): VNode | false {
  const { live, match, outcome, command, open } = hosted;
  const isNeeded = shownTab.value === 'now' || (!!match && (match.phase !== 'over' || match.isPaused));
  return (
    isNeeded && (
      <section class="remote" aria-label={hostMatchText.title}>
        {outcome}
        {match ? (
          <>
            <div class="remote-news">
              {match.modes.map((mode, at) => (
                <Badge key={at} mode={mode} class={at === match.round || match.phase === 'over' ? '' : 'dim'} />
              ))}
              <Status live={live} match={match} />
              {match.phase === 'waiting' && <b translate={false}>{code}</b>}
              {match.isPaused && (
                <Button onClick={() => command({ type: 'eyes-up', match: match.id, on: false })}>
                  {hostMatchText.goOn}
                </Button>
              )}
            </div>
            <Buttons {...hosted} match={match} />
          </>
        ) : (
          <>
            <p class="remote-intro">{hostMatchText.intro}</p>
            <Button class="primary" onClick={open}>
              {hostMatchText.open}
            </Button>
          </>
        )}
      </section>
    )
  );
}
