// The projector's show of a tournament of bots. The command has worked it all out, so this only keeps the time.

import './tournament.css';
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../core/numbers.ts';
import { AWARDS_FROM_MILLISECONDS } from '../../protocol/constants.ts';
import type { BotShow } from '../../protocol/live.ts';
import { hostMatchText, showText } from '../../text/en/match.ts';
import { withEntrants } from '../live/view.ts';
import { useWakeLock } from '../match/awake.ts';
import { Name } from '../show/parts/labels.tsx';
import { Round } from '../show/race/round.tsx';
import { Finale } from '../show/results/finale.tsx';
import { Waiting } from '../show/room/waiting.tsx';
import { Avatar } from '../ui/avatar.tsx';
import { Button } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { useTimed } from '../ui/hooks.ts';
import { linkTo, type Page } from '../ui/router.ts';
import { Tools } from './projector.tsx';

const COUNTDOWN_MS = 3000;
const COUNTING_SECONDS = 2;

function Tournament({ match, race, games }: BotShow): VNode {
  const root = useRef<HTMLElement>(null);
  // The history entry keeps it, so Back from a game, or a reload, finds the show where it was.
  const [from, setFrom] = useState<number | undefined>(history.state?.from);
  const [isChoosing, setChoosing] = useState(false);
  const last = race.length - 1;
  const end = last + COUNTING_SECONDS;
  const overAt = (from ?? Infinity) + end * 1000;
  const second = useTimed(() => from && clamp(Math.floor((Date.now() - from) / 1000), 0, end)) ?? 0;
  const hasEnded = useTimed(() => Date.now() >= overAt + AWARDS_FROM_MILLISECONDS);
  useWakeLock(true);
  useLayoutEffect(() => root.current?.querySelector<HTMLElement>('[data-first]')?.focus(), [hasEnded]);

  function start(): void {
    history.replaceState({ ...history.state, from: Date.now() + COUNTDOWN_MS }, '');
    setFrom(history.state.from);
  }

  return (
    <main ref={root} class="show bots screen">
      <Tools isShy={!!from && !hasEnded} />
      {!from ? (
        <Waiting match={match}>
          <div class="starter paper show-taped">
            <h2>{showText.bots}</h2>
            <p>{showText.sameGames}</p>
            <Button primary onClick={start}>
              {hostMatchText.start}
            </Button>
          </div>
        </Waiting>
      ) : second < end ? (
        <Round
          isRecorded
          live={{ now: Date.now, race: { value: race[Math.min(second, last)] } }}
          match={{ ...match, phase: second < last ? 'round' : 'counting', clock: { elapsed: 0, from } }}
        />
      ) : (
        <Finale live={Date} match={{ ...match, overAt }} />
      )}
      {hasEnded && (
        <div class="actions">
          <Button primary onClick={() => setChoosing(true)}>
            {showText.watchBot}
          </Button>
          <Button onClick={start}>{hostMatchText.again}</Button>
        </div>
      )}
      {isChoosing && (
        <Modal title={showText.watchBot} onClose={() => setChoosing(false)}>
          {withEntrants(match, games).map(({ who, replay }) => (
            <a key={replay} class="button" href={linkTo('replay', replay)} title={who.name}>
              <Avatar face={who.avatar} />
              <Name who={who} />
            </a>
          ))}
        </Modal>
      )}
    </main>
  );
}

export const tournamentPage = (show: BotShow): Page => ({ title: showText.bots, content: <Tournament {...show} /> });
