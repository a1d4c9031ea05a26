// Take turns: a Cup for two to four on one device. Every tab shows the one stored Cup.

import '../show/parts/show.css';
import './turns.css';
import './ending.css';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { CUP_MODES, shortened } from '../../client/clock.ts';
import { encodeReplay } from '../../core/replay.ts';
import { type Rules, rulesFor } from '../../core/rules.ts';
import { type Run, replayOf, startRun } from '../../core/run.ts';
import { lobbyText } from '../../text/en/menus.ts';
import type { MatchCode } from '../action/action-game.ts';
import { findMode, type Mode } from '../data/games.ts';
import { freshSeed } from '../data/players.ts';
import { remembered } from '../data/remembered.ts';
import { runsLoaded } from '../data/runs.ts';
import { useWakeLock } from '../match/awake.ts';
import { useUnderWay } from '../ui/hooks.ts';
import type { Page } from '../ui/router.ts';
import {
  type Cup,
  CupSchema,
  isPlayedThrough,
  newCup,
  type OpenTurn,
  playedIn,
  roundOf,
  runOf,
  type Seat,
  seatDue,
  withTurn,
} from './cup.ts';
import { Ending } from './ending.tsx';
import { HandOver } from './hand-over.tsx';
import { Seating } from './seating.tsx';
import { playerAt, Turn } from './turn.tsx';

/** Whoever opens the page later than this after a Cup has come for a new one. */
const PODIUM_KEPT_MS = 10 * 60_000;

const stored = remembered('turns', 'game', v.nullable(CupSchema), null);

/** A player may be renamed while a Cup is on, or between one and the next. */
const asNow = (seat: Seat): Seat => ({ ...seat, name: playerAt(seat).name });

interface Round {
  mode: Mode;
  code: MatchCode;
}

interface UnderWayProps extends Round {
  cup: Cup;
  rules: Rules[];
}

function UnderWay({ cup, rules, mode, code }: UnderWayProps): VNode {
  const [own, setOwn] = useState<{ lease: number; run: Run }>();
  const round = roundOf(cup);
  useUnderWay(true);
  useWakeLock(true);

  const resumed = (): Run | undefined => cup.open && runOf(rules[round] as Rules, cup.open);

  /** Everyone has a seed of their own, so that watching tells nothing. */
  function deal(): Run {
    const [first] = playedIn(cup, round);
    return startRun(rules[round] as Rules, (first && code.seedLike?.(first.seed)) ?? freshSeed());
  }

  function play(): void {
    const left = resumed();
    const run = left ?? deal();
    const lease = Math.random();
    const open = (left && cup.open) ?? { replay: encodeReplay(replayOf(run)), spent: 0, isHinted: false };
    stored.set({ ...cup, open: { ...open, lease } });
    setOwn({ lease, run });
  }

  function save(change: Partial<OpenTurn>): void {
    const now = stored.current.peek();
    if (now?.open && now.open.lease === own?.lease) stored.set({ ...now, open: { ...now.open, ...change } });
  }

  async function count(run: Run): Promise<void> {
    const deeds = await code.tieBreakIn?.(run).catch(() => undefined);
    const now = stored.current.peek();
    const isSameTurn = now && now.open?.lease === cup.open?.lease && now.played.length === cup.played.length;
    if (isSameTurn && !now.overAt) stored.set(withTurn(now, run, deeds ?? {}, Date.now()));
  }

  const end = (): void => stored.set({ ...cup, open: undefined, overAt: Date.now() });

  if (own && own.lease === cup.open?.lease) {
    const seat = cup.seats[seatDue(cup)] as Seat;
    return (
      <Turn
        mode={mode}
        code={code}
        run={own.run}
        seat={seat}
        open={cup.open}
        onSave={save}
        onDone={count}
        onEnd={end}
      />
    );
  }
  return (
    <HandOver
      cup={cup}
      rules={rules}
      mode={mode}
      code={code}
      onPlay={play}
      onSkip={() => count(resumed() ?? deal())}
      onEnd={end}
    />
  );
}

function Turns({ rounds }: { rounds: Round[] }): VNode {
  const kept = stored.current.value;
  const cup = kept && { ...kept, seats: kept.seats.map(asNow) };
  const [leftAt, setLeftAt] = useState(Date.now() - PODIUM_KEPT_MS);
  const start = (seats: Seat[], isShort: boolean): void => stored.set(newCup(seats, isShort, cup));
  if (!cup || (cup.overAt && (cup.overAt <= leftAt || roundOf(cup) === 0)))
    return <Seating last={cup} onStart={start} />;

  const rules = rounds.map(({ mode, code }) => shortened(rulesFor(code.versions, { game: mode.id }), cup.isShort));
  if (!cup.overAt && !isPlayedThrough(cup))
    return <UnderWay key={cup.played.length} cup={cup} rules={rules} {...(rounds[roundOf(cup)] as Round)} />;
  return (
    <Ending
      cup={cup}
      rules={rules}
      onAgain={() => start(cup.seats, cup.isShort)}
      onChange={() => setLeftAt(cup.overAt ?? 0)}
    />
  );
}

/** Every game is fetched first, so that a Cup which has begun needs no connection. */
export async function turnsPage(): Promise<Page> {
  const modes = CUP_MODES.map((id) => findMode(id) as Mode);
  const rounds = await Promise.all(modes.map(async (mode) => ({ mode, code: await mode.load() })));
  await runsLoaded();
  return { title: lobbyText.takeTurns, content: <Turns rounds={rounds} /> };
}
