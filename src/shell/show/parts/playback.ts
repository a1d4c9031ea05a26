import { clamp } from '../../../core/numbers.ts';
import { seek } from '../../../core/playback.ts';
import type { Replay } from '../../../core/replay.ts';
import { rulesFor, TICKS_PER_SECOND } from '../../../core/rules.ts';
import { hold } from '../../../core/run.ts';
import { type ActionGame, createDisplay, type Timed } from '../../action/action-game.ts';
import { createLoop } from '../../action/loop.ts';
import type { Stage } from '../../stage/stage.ts';

/** How far a live game is shown behind the news of it, which comes in bursts. */
const LAG = 0.9 * TICKS_PER_SECOND;
const TOO_FAR_BEHIND = 4 * TICKS_PER_SECOND;
const REST = 2 * TICKS_PER_SECOND;

/** A game as far as it is known. Its owner adds to a live one while it plays. */
export interface Reel {
  replay: Replay;
  ticks: number;
}

interface Options<View> {
  isLive: boolean;
  onView(view: View): void;
  /** A replay has ended, or a live game has got away. Either is then begun afresh. */
  onSpent(): void;
}

/** Plays a reel on a stage, until the function that it returns is called. */
export function playReel<View extends Timed, Cue>(
  game: ActionGame<View, Cue>,
  stage: Stage,
  reel: Reel,
  { isLive, onView, onSpent }: Options<View>,
): () => void {
  const lifetime = new AbortController();
  const run = seek(rulesFor(game.versions, reel.replay), reel.replay, isLive ? Math.max(0, reel.ticks - LAG) : 0);
  const holder = hold(run, reel.replay);
  const display = createDisplay(game, stage, { holder }, lifetime.signal, () => onView(holder.view()));
  let rested = 0;

  const isStarved = (): boolean => run.ticks >= reel.ticks && !holder.isOver();
  const loop = createLoop({
    speed() {
      if (!display.isReady()) return 0;
      return isLive && !holder.isOver() ? clamp(Math.sqrt(Math.max(0, reel.ticks - run.ticks) / LAG), 0, 2) : 1;
    },
    tick() {
      if (isStarved() || holder.isOver()) rested++;
      if (!isStarved() && (!holder.isOver() || rested < game.outroTicks)) display.advance();
      if (isLive ? !holder.isOver() && reel.ticks - run.ticks > TOO_FAR_BEHIND : rested > REST) onSpent();
    },
    draw: (between) => display.draw(isStarved() || holder.isOver() ? 0 : between),
  });
  onView(holder.view());
  loop.start();
  return () => {
    loop.stop();
    lifetime.abort();
  };
}
