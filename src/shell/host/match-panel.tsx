// The host's remote control for a match.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { range } from '../../core/numbers.ts';
import { CUP, MAX_TEAMS } from '../../protocol/constants.ts';
import type { MatchCommand, MatchSettings, MatchView } from '../../protocol/live.ts';
import { formats, hostMatchText, hostText, matchText, titleOf } from '../../text/en.ts';
import { modes } from '../data/games.ts';
import { post, serverChanges } from '../data/server.ts';
import { type Connected, useLive } from '../match/live.ts';
import { scoreIn } from '../match/results.tsx';
import { TeamTag } from '../match/waiting.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Button, IconButton } from '../ui/buttons.tsx';
import { Choice, useOutcome } from '../ui/forms.tsx';
import { askFirst, linkTo } from '../ui/router.ts';
import { useTimed } from '../ui/timed.ts';

/** A class joins in a rush, and the lists are fetched once for it. */
const SETTLE_MS = 500;

const FORMATS = ['alone', 'teams', 'together'] as const;

export const titleOfMatch = ({ mode }: MatchSettings): string => (mode === CUP ? matchText.cup : titleOf(mode));

function Settings({ settings, onChange }: { settings: MatchSettings; onChange(next: MatchSettings): void }): VNode {
  return (
    <>
      <Choice
        legend={hostMatchText.game}
        value={settings.mode}
        options={[[CUP, matchText.cup], ...modes().map(({ id, title }) => [id, title] as const)]}
        onChange={(mode) => onChange({ ...settings, mode })}
      />
      <p class="hint">{hostMatchText.lengths[settings.mode]}</p>
      <Choice
        legend={hostMatchText.format}
        value={settings.format}
        options={FORMATS.map((format) => [format, hostMatchText.formats[format]])}
        onChange={(format) => onChange({ ...settings, format })}
      />
      {settings.format === 'teams' && (
        <Choice
          legend={hostMatchText.teams}
          value={settings.teams ?? 2}
          options={range(MAX_TEAMS - 1).map((step) => [step + 2, formats.number(step + 2)])}
          onChange={(teams) => onChange({ ...settings, teams })}
        />
      )}
    </>
  );
}

function Attendees({
  live,
  match,
  onRemove,
}: {
  live: Connected;
  match: MatchView;
  onRemove(id: number): void;
}): VNode {
  const attendees = new Map(live.attendees.value.map((attendee) => [attendee.id, attendee]));
  // By name while it is played, so that a row does not move from under a finger.
  const placeOf = (id: number): number =>
    (match.phase === 'over' && attendees.get(id)?.placing?.place) || Number.MAX_SAFE_INTEGER;
  const entrants = match.entrants.toSorted((a, b) => placeOf(a.id) - placeOf(b.id) || a.name.localeCompare(b.name));
  const mode = match.modes[Math.min(match.round, match.modes.length - 1)];
  return (
    <ul class="attendees entries" aria-label={hostMatchText.inMatch}>
      {entrants.map(({ id, name, avatar, team, isSimulated }) => {
        const { status = 'waiting', placing } = attendees.get(id) ?? {};
        const details = [
          isSimulated && matchText.simulated,
          hostMatchText.statuses[status],
          placing && matchText.place(placing.place),
          placing && scoreIn(mode, placing),
        ];
        return (
          <li key={id} class={status}>
            <Avatar face={avatar} mood={status === 'away' ? 'asleep' : status === 'done' ? 'cheer' : 'focus'} />
            <p>
              <bdi translate={false}>{name}</bdi> <TeamTag team={team} />
              <span class="hint">{details.filter(Boolean).join(' · ')}</span>
            </p>
            <IconButton
              icon="close"
              label={hostMatchText.remove(name)}
              onClick={() => askFirst(hostMatchText.removing(name), () => onRemove(id))}
            />
          </li>
        );
      })}
    </ul>
  );
}

function Status({ live, match }: { live: Connected; match: MatchView }): VNode {
  const { phase, round, modes: rounds, nextAt } = match;
  const wait = useTimed(() => (nextAt === undefined ? -1 : Math.max(0, Math.ceil((nextAt - live.now()) / 1000))));
  const race = live.race.value;
  const here = match.entrants.filter(({ isHere }) => isHere).length;
  const words = {
    waiting: hostMatchText.waiting(here),
    round: hostMatchText.playing(titleOf(rounds[round] ?? ''), race?.secondsLeft, race?.done.length ?? 0),
    counting: hostMatchText.counting,
    between: hostMatchText.between(titleOf(rounds[round] ?? ''), wait < 0 ? undefined : wait),
    over: hostMatchText.over(titleOfMatch(match.settings)),
  };
  return <p class="match-status">{match.isPaused ? hostMatchText.paused : words[phase]}</p>;
}

export function MatchPanel({ secret }: { secret: string }): VNode {
  const live = useLive({ type: 'hello', as: 'host', secret });
  const entrants = live.match.value?.entrants.length;
  // Joining changes no board, yet a newcomer must be in the list of players to be granted a speed.
  useLayoutEffect(() => {
    const timer = entrants ? setTimeout(() => serverChanges.value++, SETTLE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [entrants]);
  const [outcome, attempt] = useOutcome();
  /** What was last chosen here, until the server has it. */
  const [wanted, setWanted] = useState<MatchSettings>();
  const last = useRef<Promise<unknown>>(Promise.resolve());
  const match = live.match.value;
  const settings = wanted ?? match?.settings ?? { mode: CUP, format: 'alone' };

  /** In the order that they were pressed. */
  function command(order: MatchCommand): Promise<unknown> {
    const sent = last.current.then(() => post('host/match', order));
    last.current = sent.catch(() => {});
    attempt(() => sent.then(() => undefined));
    return last.current;
  }

  function open(next: MatchSettings): void {
    setWanted(next);
    void command({ type: 'new', ...next }).then(() => setWanted((now) => (now === next ? undefined : now)));
  }

  const { id = 0, phase, isPaused = false } = match ?? {};
  const order = (type: 'start' | 'end' | 'again' | 'close') => (): void => void command({ type, match: id });
  const isIdle = phase === undefined || phase === 'over';
  return (
    <section class="paper across match-panel" aria-label={hostMatchText.title}>
      <header>
        <h2>{hostMatchText.title}</h2>
        <a class="button" href={linkTo('projector')} target="_blank" rel="noreferrer">
          {hostText.projector}
        </a>
      </header>
      {match ? <Status live={live} match={match} /> : <p class="hint">{hostMatchText.intro}</p>}
      {phase === 'waiting' && <Settings settings={settings} onChange={open} />}
      <div class="actions">
        {phase === 'over' && (
          <Button class="primary" onClick={order('again')}>
            {hostMatchText.again}
          </Button>
        )}
        {isIdle && (
          <Button class={match ? '' : 'primary'} onClick={() => open(settings)}>
            {hostMatchText.open}
          </Button>
        )}
        {phase === 'over' && <Button onClick={order('close')}>{hostMatchText.close}</Button>}
        {(phase === 'waiting' || phase === 'between') && !isPaused && (
          <Button class="primary" onClick={order('start')}>
            {hostMatchText.start}
          </Button>
        )}
        {isPaused && (
          <Button class="primary" onClick={() => command({ type: 'eyes-up', match: id, on: false })}>
            {hostMatchText.goOn}
          </Button>
        )}
        {match && (
          <button
            type="button"
            class="button eyes"
            aria-pressed={isPaused}
            onClick={() => command({ type: 'eyes-up', match: id, on: !isPaused })}
          >
            {matchText.eyesUp}
          </button>
        )}
        {!isIdle && <Button onClick={order('end')}>{hostMatchText.end}</Button>}
      </div>
      {outcome}
      {!live.isConnected.value && <p class="problem">{live.refusal.value?.text ?? matchText.reconnecting}</p>}
      {match && (
        <Attendees live={live} match={match} onRemove={(player) => command({ type: 'remove', match: id, player })} />
      )}
    </section>
  );
}
