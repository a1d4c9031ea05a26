// What a player who has finished is told and offered, while the others play on.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Seat } from '../../client/seat.ts';
import { playText } from '../../text/en/match.ts';
import { entrantOf, type PlayerProps } from '../live/view.ts';
import { Button } from '../ui/buttons.tsx';
import { useHasLasted } from '../ui/hooks.ts';
import { details } from '../ui/labels.tsx';
import { announce } from '../ui/notices.tsx';

/** The game's own ending plays first, and the presses that were meant for it die away. */
const ENDING_MS = 1200;

interface Props extends PlayerProps {
  seat: Seat;
  /** Their score, or that the time is up. Absent where the game has said so itself. */
  heading?: string;
  onPuzzle(): void;
}

export function waitingWords({ live, match }: PlayerProps): string {
  if (!live.isConnected.value) return playText.waitForLine;
  return match.phase === 'round' ? playText.waitForOthers : playText.counting;
}

function PlayOn({ live, match, own, seat, heading, onPuzzle }: Props): VNode {
  const offer = useRef<HTMLDivElement>(null);
  const isForTeam = entrantOf(match, own.id)?.team !== undefined;
  // A game's own ending keeps the focus.
  useLayoutEffect(() => void (heading && offer.current?.querySelector('button')?.focus()), []);
  return (
    <div ref={offer} class={heading ? undefined : 'corner-offer'}>
      {seat.canGoOn() ? (
        <Button primary onClick={() => live.send({ type: 'further', game: seat.id })}>
          {isForTeam ? playText.onForTeam : playText.onForAll}
        </Button>
      ) : (
        <Button primary onClick={onPuzzle}>
          {playText.puzzleMeanwhile}
        </Button>
      )}
    </div>
  );
}

export function Done(props: Props): VNode | false {
  const { live, match, heading } = props;
  const isOpen = match.phase === 'round';
  const hasEnded = useHasLasted(ENDING_MS);
  const offer = isOpen && live.isConnected.value && <PlayOn {...props} />;
  useLayoutEffect(() => announce(details(heading, waitingWords(props))), [heading]);
  if (isOpen && !hasEnded) return false;
  if (!heading) return offer;
  return (
    <div class="round-done paper">
      <h2>{heading}</h2>
      <p>{waitingWords(props)}</p>
      {offer}
    </div>
  );
}
