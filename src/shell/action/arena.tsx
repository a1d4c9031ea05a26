import { type Signal, signal } from '@preact/signals';
import type { ComponentChildren, FunctionComponent, RefObject, VNode } from 'preact';
import { useMemo, useRef, useState } from 'preact/hooks';
import type { Holder } from '../../core/run.ts';
import { actionText } from '../../text/en.ts';
import { ear } from '../audio/ear.ts';
import type { Mode } from '../data/games.ts';
import { Hand, isNewTo, KeyCap } from '../play/lesson.tsx';
import type { Sprites } from '../stage/sprites.ts';
import { createStage, type Stage } from '../stage/stage.ts';
import { Toolbar } from '../ui/buttons.tsx';
import { Loading } from '../ui/loading.tsx';
import { speaker } from '../ui/notices.tsx';
import { type ActionGame, isReadyToPlay, type Pointer, type Timed } from './action-game.ts';

/** Where a real-time game is shown. It outlasts each run, so that sprites are rasterised once. */
export interface Surface<View> {
  root: RefObject<HTMLElement | null>;
  /** The view as of the last cue, which is as often as any text needs to change. */
  shown: Signal<View>;
  pointer: Signal<Pointer | undefined>;
  stage(): Stage;
}

export function useSurface<View>(holder: Holder<View>): Surface<View> {
  const root = useRef<HTMLElement>(null);
  const stage = useRef<Stage>(null);
  const shown = useMemo(() => signal(holder.view()), [holder]);
  const [pointer] = useState(() => signal<Pointer>());
  return { root, shown, pointer, stage: () => (stage.current ??= createStage(root.current, speaker)) };
}

function Pointing({ pointer }: { pointer: Signal<Pointer | undefined> }): VNode | undefined {
  const at = pointer.value;
  return (
    at && (
      <Hand gesture={at.gesture} style={{ left: `${at.x}px`, top: `${at.y}px` }}>
        {at.control && <KeyCap control={at.control} />}
      </Hand>
    )
  );
}

/** Reading the signal here draws only this part again. */
function Following<View>({ of: Part, shown }: { of: FunctionComponent<{ view: View }>; shown: Signal<View> }): VNode {
  return <Part view={shown.value} />;
}

function ArtNote({ game }: { game: { sprites: readonly Sprites[] } }): VNode | false {
  return !isReadyToPlay(game) && <Loading class="loading-note paper" />;
}

interface Props<View extends Timed, Cue> {
  mode: Mode;
  game: ActionGame<View, Cue>;
  surface: Surface<View>;
  phase: string;
  tools?: ComponentChildren;
  hidesCounters?: boolean;
  children: ComponentChildren;
}

/** The layers of a real-time game, back to front: scenery, canvas, counters, and whatever card is up. */
export function Arena<View extends Timed, Cue>({
  mode,
  game,
  surface,
  phase,
  tools,
  hidesCounters,
  children,
}: Props<View, Cue>): VNode {
  return (
    <main ref={surface.root} class={`arena screen ${mode.id}`} data-phase={phase}>
      <h1 class="unseen">{mode.title}</h1>
      <Following of={game.Backdrop} shown={surface.shown} />
      <canvas role="img" aria-label={actionText.field} />
      <Toolbar withBack={phase === 'watching'}>{tools}</Toolbar>
      <div class="hud" style={{ visibility: hidesCounters ? 'hidden' : '' }}>
        <Following of={game.Hud} shown={surface.shown} />
      </div>
      <div class="field" />
      {ear.value?.arena(mode.id, phase, surface.shown)}
      {phase === 'playing' && isNewTo(mode.id) && <Pointing pointer={surface.pointer} />}
      {children}
      <ArtNote game={game} />
    </main>
  );
}
