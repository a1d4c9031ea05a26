import { listenToPad } from '../input/gamepad.ts';
import { type Control, controlFor, MUTE, PAUSE } from '../input/keys.ts';
import { pointOf, type Stage } from '../stage/stage.ts';
import type { Session, SessionStatus } from './session.ts';

const POINTER_EVENTS = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const;

/** Feeds every kind of input to a session, and pauses it when the player is called away, until `signal` aborts. */
export function connectInput(
  session: Session,
  { phase }: SessionStatus,
  stage: Stage,
  controls: readonly Control[],
  signal: AbortSignal,
): void {
  const { controller } = session;
  const { canvas } = stage.context;
  const isLive = (): boolean => phase.peek() === 'countdown' || phase.peek() === 'playing';

  function togglePause(): void {
    if (document.querySelector('dialog:modal')) return;
    if (phase.peek() === 'paused') session.play();
    else session.pause();
  }

  function onPointer(event: PointerEvent): void {
    if (event.type !== 'pointerdown' || event.button === 0) controller.point(pointOf(stage, event), event);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const control = controlFor(event, controls);
    if (control === PAUSE && !event.repeat) togglePause();
    if (!control || control === PAUSE || control === MUTE || !isLive()) return;
    event.preventDefault();
    if (!event.repeat) controller.key(control, event.code);
  }

  for (const type of POINTER_EVENTS) canvas.addEventListener(type, onPointer, { signal });
  canvas.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  addEventListener('keydown', onKeyDown, { signal });
  addEventListener('keyup', ({ code }) => controller.keyUp?.(code), { signal });
  addEventListener('blur', session.pause, { signal });
  addEventListener('gamepaddisconnected', session.pause, { signal });
  document.addEventListener('visibilitychange', () => document.hidden && session.pause(), { signal });

  const stopListening = listenToPad({
    start: togglePause,
    play(direction, pressed) {
      if (isLive()) controller.pad(direction, pressed);
      return isLive() || phase.peek() === 'ending';
    },
  });
  signal.addEventListener('abort', stopListening);
}
