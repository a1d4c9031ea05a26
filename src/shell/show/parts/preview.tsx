import './preview.css';
import type { VNode } from 'preact';
import { useErrorBoundary, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { clamp } from '../../../core/numbers.ts';
import { decodeReplay, seek, viewsOf } from '../../../core/playback.ts';
import { rulesFor, TICKS_PER_SECOND } from '../../../core/rules.ts';
import { hold } from '../../../core/run.ts';
import type { Entrant, Shown } from '../../../protocol/live.ts';
import { showText } from '../../../text/en/match.ts';
import type { ActionGame, MatchCode, Timed } from '../../action/action-game.ts';
import { createDisplay } from '../../action/action-game.ts';
import { createLoop } from '../../action/loop.ts';
import type { Speaker } from '../../audio/ear.ts';
import { cardOf, findMode, type TurnBased } from '../../data/games.ts';
import { createStage, type Stage } from '../../stage/stage.ts';
import { Avatar } from '../../ui/avatar.tsx';
import { useAbortable, useTimed } from '../../ui/hooks.ts';
import { useRetried } from '../../ui/loading.tsx';
import { Name } from './labels.tsx';

const SILENT: Speaker = { play() {}, say() {} };
const MOVE_MS = 600;
const RESTING_MOVES = 4;
/** How far a live game is shown behind the news of it, which comes in bursts. */
const LAG = 0.9 * TICKS_PER_SECOND;
const TOO_FAR_BEHIND = 4 * TICKS_PER_SECOND;
const REST = 2 * TICKS_PER_SECOND;

interface RealTimeProps {
  game: ActionGame<Timed, unknown>;
  shown: Extract<Shown, { replay: string }>;
  isLive: boolean;
}

/** It begins afresh when a replay has ended, or a live game has got away. */
function RealTime({ game, shown, isLive }: RealTimeProps): VNode {
  const root = useRef<HTMLDivElement>(null);
  const stage = useRef<Stage>(null);
  const [view, setView] = useState<Timed>();
  const [restarts, setRestarts] = useState(0);
  /** The game as far as it is known. A live one is added to while it plays. */
  const known = useMemo(() => ({ replay: decodeReplay(shown.replay), ticks: shown.ticks }), [shown.id]);

  useLayoutEffect(() => {
    known.replay.moves = decodeReplay(shown.replay).moves;
    known.ticks = shown.ticks;
  }, [shown.replay, shown.ticks]);

  function play(signal: AbortSignal): void {
    stage.current ??= createStage(root.current, SILENT);
    const run = seek(rulesFor(game.versions, known.replay), known.replay, isLive ? Math.max(0, known.ticks - LAG) : 0);
    const holder = hold(run, known.replay);
    const display = createDisplay(game, stage.current, { holder }, signal, () => setView(holder.view()));
    const behind = (): number => known.ticks - run.ticks;
    const isStarved = (): boolean => behind() <= 0 && !holder.isOver();
    let rested = 0;
    const loop = createLoop({
      speed() {
        if (!display.isReady()) return 0;
        return isLive && !holder.isOver() ? clamp(Math.sqrt(Math.max(0, behind()) / LAG), 0, 2) : 1;
      },
      tick() {
        if (isStarved() || holder.isOver()) rested++;
        if (!isStarved() && (!holder.isOver() || rested < game.outroTicks)) display.advance();
        if (isLive ? !holder.isOver() && behind() > TOO_FAR_BEHIND : rested > REST) setRestarts(restarts + 1);
      },
      draw: (between) => display.draw(isStarved() || holder.isOver() ? 0 : between),
    });
    setView(holder.view());
    loop.start();
    signal.addEventListener('abort', loop.stop);
  }
  useAbortable(play, [known, restarts]);

  return (
    <div ref={root} class="real-time">
      {view && <game.Backdrop view={view} />}
      <canvas />
    </div>
  );
}

function MoveByMove({ versions, Still, text }: Pick<MatchCode, 'versions'> & TurnBased & { text: string }): VNode {
  const [since] = useState(() => performance.now());
  const views = useMemo(() => {
    const replay = decodeReplay(text);
    return viewsOf(rulesFor(versions, replay), replay);
  }, [text]);
  const step = useTimed(() => Math.floor((performance.now() - since) / MOVE_MS) % (views.length + RESTING_MOVES));
  return <Still view={views[step] ?? views.at(-1)} />;
}

function Game({ code, shown, isLive }: { code: MatchCode; shown: Shown; isLive: boolean }): VNode | undefined {
  const { game, turnBased, versions } = code;
  if ('view' in shown) return turnBased && <turnBased.Still view={shown.view} />;
  if (game) return <RealTime game={game} shown={shown} isLive={isLive} />;
  return turnBased && <MoveByMove {...turnBased} versions={versions} text={shown.replay} />;
}

interface Props {
  mode: string;
  shown: Shown | undefined;
  who: Entrant | undefined;
  isLive?: boolean;
  /** It runs with the race, but was played earlier. */
  isRecorded?: boolean;
}

/** A television that shows one player's game, in silence. Until there is one, it shows the game's card. */
export function GamePreview({ mode, shown, who, isLive = false, isRecorded }: Props): VNode {
  const code = useRetried(mode, () => findMode(mode)?.load());
  // A page that is older than the server may not know the game's rules. The show goes on without it.
  const [failure] = useErrorBoundary();
  return (
    <section class="show-preview" aria-label={isLive ? showText.leaderGame : showText.winnerGame}>
      <div class="tube" aria-hidden="true">
        <img class="test-card" src={cardOf(mode)} alt="" />
        {code && !failure && shown?.mode === mode && <Game code={code} shown={shown} isLive={isLive} />}
      </div>
      {who ? (
        <p>
          <Avatar face={who.avatar} mood={isLive ? 'focus' : 'cheer'} />
          <Name who={who} />
          <b>{isLive && !isRecorded ? showText.live : showText.replay}</b>
        </p>
      ) : (
        <p>{showText.noLeader}</p>
      )}
    </section>
  );
}
