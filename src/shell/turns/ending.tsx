import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { hasAnyPoints, placeCup } from '../../client/places.ts';
import type { Rules } from '../../core/rules.ts';
import { CUP, PODIUM_MILLISECONDS } from '../../protocol/constants.ts';
import type { MatchView } from '../../protocol/live.ts';
import { hostMatchText, turnsText } from '../../text/en/match.ts';
import { silence } from '../audio/audio.ts';
import { useGuard } from '../play/celebration.tsx';
import { Finale } from '../show/results/finale.tsx';
import { Button, Toolbar } from '../ui/buttons.tsx';
import { Modal } from '../ui/dialog.tsx';
import { useTimed, useUnderWay } from '../ui/hooks.ts';
import { type Cup, placingsOf, roundOf } from './cup.ts';
import { Tally } from './tally.tsx';

interface Props {
  cup: Cup;
  rules: readonly Rules[];
  onAgain(): void;
  onChange(): void;
}

/** The projector's finale, for a match that no server held. */
export function Ending({ cup, rules, onAgain, onChange }: Props): VNode {
  const actions = useRef<HTMLDivElement>(null);
  const [isTallyOpen, setIsTallyOpen] = useState(false);
  const [overAt] = useState(Math.min(Date.now(), cup.overAt ?? 0));
  const totals = placeCup(placingsOf(cup, rules));
  const top = hasAnyPoints(totals) ? totals : [];
  const isSecret = useTimed(() => top.length > 0 && Date.now() < overAt + PODIUM_MILLISECONDS);
  const guarded = useGuard() || isSecret;
  const match: MatchView = {
    id: 0,
    settings: { mode: CUP, format: 'alone' },
    modes: rules.map(({ id }) => id),
    sets: [],
    phase: 'over',
    round: roundOf(cup),
    isPaused: false,
    entrants: cup.seats.map(({ name, avatar }, id) => ({ id, name, avatar, isHere: true })),
    standings: { top },
    overAt,
  };
  useUnderWay(guarded);
  useLayoutEffect(() => silence, []);
  useLayoutEffect(() => actions.current?.querySelector('button')?.focus(), [guarded]);
  return (
    <main class="show turns-end screen" style={{ '--steps': top.length }}>
      <Finale live={Date} match={match} />
      <Toolbar />
      <div ref={actions} class="actions" inert={guarded}>
        <Button primary onClick={onAgain}>
          {hostMatchText.again}
        </Button>
        <Button onClick={() => setIsTallyOpen(true)}>{hostMatchText.results}</Button>
        <Button onClick={onChange}>{turnsText.change}</Button>
      </div>
      {isTallyOpen && (
        <Modal title={hostMatchText.results} onClose={() => setIsTallyOpen(false)}>
          {rules.slice(0, roundOf(cup)).map(({ id }, round) => (
            <Tally
              key={id}
              cup={{ ...cup, played: cup.played.slice(0, (round + 1) * cup.seats.length) }}
              rules={rules}
            />
          ))}
        </Modal>
      )}
    </main>
  );
}
