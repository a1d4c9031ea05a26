import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, RefObject, VNode } from 'preact';
import { Toolbar } from '../ui/toolbar.tsx';
import type { ActionGame } from './action-game.ts';
import type { Elements } from './view.ts';

interface Props<State, Cue> {
  game: ActionGame<State, Cue>;
  state: State;
  revision: ReadonlySignal<number>;
  root: RefObject<HTMLElement | null>;
  phase: string;
  tools?: ComponentChildren;
  children: ComponentChildren;
}

export function elementsOf(root: HTMLElement | null): Elements {
  const [canvas, field] = [root?.querySelector('canvas'), root?.querySelector<HTMLElement>('.field')];
  if (!root || !canvas || !field) throw new Error('The arena is not in the page.');
  return { root, canvas, field };
}

/** State changes in place, so a display follows `revision`, and only that display is drawn again. */
function Following<State>({
  of: Display,
  state,
  revision,
}: { of: ActionGame<State>['Hud'] } & Pick<Props<State, unknown>, 'state' | 'revision'>): VNode {
  return <Display state={state} revision={revision.value} />;
}

/** The layers of a real-time game, back to front: scenery, canvas, displays, and whatever card is up. */
export function Arena<State, Cue>({ game, state, revision, root, phase, tools, children }: Props<State, Cue>): VNode {
  return (
    <main ref={root} class={`arena screen ${game.mode.id}`} data-phase={phase}>
      <h1 class="unseen">{game.mode.title}</h1>
      <Following of={game.Backdrop} state={state} revision={revision} />
      <canvas role="img" aria-label="Playing field" />
      <Toolbar>{tools}</Toolbar>
      <div class="hud">
        <Following of={game.Hud} state={state} revision={revision} />
      </div>
      <div class="field" />
      {children}
    </main>
  );
}
