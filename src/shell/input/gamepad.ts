import { signal } from '@preact/signals';
import { wakeAudio } from '../audio/audio.ts';
import { closeTopDialog, type Direction, pressFocused, stepFocus } from './focus.ts';

/** Button numbers of the standard mapping. */
const [A, B, START, UP, DOWN, LEFT, RIGHT] = [0, 1, 9, 12, 13, 14, 15];
const DEAD_ZONE = 0.45;
const [FIRST_REPEAT_MS, REPEAT_MS] = [380, 110];

export interface PadListener {
  /** Returns false to leave the pad to the menus. */
  play(direction: Direction, pressed: boolean): boolean;
  start(): void;
}

export const padInUse = signal(false);
let listener: PadListener | undefined;
let frame = 0;
let wasDown = new Set<number>();
let held = { x: 0, y: 0, repeatAt: 0 };

export function listenToPad(next: PadListener): () => void {
  listener = next;
  return () => {
    if (listener === next) listener = undefined;
  };
}

function steerMenus({ x, y }: Direction, now: number): void {
  const changed = x !== held.x || y !== held.y;
  if (!changed && now < held.repeatAt) return;
  held = { x, y, repeatAt: now + (changed ? FIRST_REPEAT_MS : REPEAT_MS) };
  if (x || y) stepFocus(y ? { x: 0, y } : { x, y: 0 });
}

function poll(now: number): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  frame = pads.length > 0 ? requestAnimationFrame(poll) : 0;

  const down = new Set(pads.flatMap(({ buttons }) => buttons.flatMap(({ pressed }, index) => (pressed ? index : []))));
  const axis = (index: number, less: number, more: number): number => {
    const tilt = pads.map(({ axes }) => axes[index] ?? 0).find((value) => Math.abs(value) > DEAD_ZONE) ?? 0;
    return Math.sign(Number(down.has(more)) - Number(down.has(less)) || tilt);
  };
  const direction = { x: axis(0, LEFT, RIGHT), y: axis(1, UP, DOWN) };
  const fresh = [...down].filter((button) => !wasDown.has(button));
  wasDown = down;

  if (fresh.length > 0 || direction.x || direction.y) padInUse.value = true;
  if (fresh.length > 0) wakeAudio();
  if (fresh.includes(START)) listener?.start();
  if (listener?.play(direction, fresh.includes(A))) return;
  steerMenus(direction, now);
  if (fresh.includes(A)) pressFocused();
  if (fresh.includes(B)) closeTopDialog();
}

/** Gamepads have no events for their buttons, so they are polled, but only while one is connected. */
export function watchGamepads(): void {
  addEventListener('gamepadconnected', () => {
    if (!frame) frame = requestAnimationFrame(poll);
  });
  for (const type of ['pointerdown', 'keydown']) {
    addEventListener(type, () => {
      padInUse.value = false;
    });
  }
  padInUse.subscribe((inUse) => document.documentElement.classList.toggle('gamepad', inUse));
}
