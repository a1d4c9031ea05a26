import { clamp } from '../../core/numbers.ts';
import { markOf } from './marks.ts';
import { flourish, overshoot, progress, spread, wobble } from './motion.ts';
import { paint, type Sprites } from './sprites.ts';
import type { Point, Stage } from './stage.ts';

interface Bit extends Point {
  frame: string;
  born: number;
  dx: number;
  dy: number;
  gravity: number;
  spin: number;
  size: number;
}

interface Label extends Point {
  bitmap: ImageBitmap;
  born: number;
  size: number;
}

export interface Burst {
  frame: string;
  count: number;
  /** In stage pixels a tick. */
  speed: number;
  floaty?: boolean;
  size?: number;
}

/** Things that are only for show. Time is the game's, in ticks, so they pause and slow down with it. */
export interface Effects {
  burst(at: Point, time: number, burst: Burst): void;
  label(at: Point, time: number, text: string, size: number, colour?: string): void;
  shake(time: number, size: number): void;
  shakeOffset(time: number): number;
  draw(time: number): void;
}

const BIT_TICKS = 28;
const LABEL_TICKS = 44;
const SHAKE_TICKS = 10;
const INK = '#2b2440';
const PAPER = '#fff8e7';

/** Outlined text is slow to draw, so each label is drawn once and then copied. */
function lettering(text: string, size: number, colour: string): ImageBitmap {
  const bitmap = new OffscreenCanvas(1, 1);
  const context = bitmap.getContext('2d') as OffscreenCanvasRenderingContext2D;
  const font = `600 ${size}px Fredoka, system-ui`;
  context.font = font;
  // Tall enough for Arabic's tails. A new size resets the context.
  Object.assign(bitmap, { width: context.measureText(text).width + size * 0.4, height: size * 1.7 });
  Object.assign(context, { font, direction: document.dir, textAlign: 'center', lineJoin: 'round' });
  Object.assign(context, { lineWidth: size / 4.5, strokeStyle: INK, fillStyle: colour });
  context.strokeText(text, bitmap.width / 2, size * 1.15);
  context.fillText(text, bitmap.width / 2, size * 1.15);
  return bitmap.transferToImageBitmap();
}

function drawLabel({ marks, ratio, width }: Stage, { x, y, bitmap, size, born }: Label, time: number): void {
  const age = progress(time, born, LABEL_TICKS);
  const scale = 1 - 0.4 * flourish() * (1 - overshoot(Math.min(1, age * 5)));
  const middle = clamp(x * ratio, bitmap.width / 2, width * ratio - bitmap.width / 2);
  const left = bitmap.width >> 1;
  const top = bitmap.height;
  const alpha = Math.min(1, (1 - age) * 4);
  const stance = { left, top, shown: top, wide: scale, tall: scale, turn: 0, alpha, smooth: ratio < 2 };
  marks.push(markOf(bitmap, middle, (y - age * size * 1.3 * flourish()) * ratio, stance));
}

export function createEffects(stage: Stage, sprites: Sprites): Effects {
  let bits: Bit[] = [];
  let labels: Label[] = [];
  const lettered = new Map<string, ImageBitmap>();
  let quake = { born: 0, size: 0 };

  return {
    burst({ x, y }, born, { frame, count, speed, floaty, size = 1 }) {
      for (let index = 0; index < count * flourish(); index++) {
        const angle = -Math.PI * ((index + 0.5) / count) + spread(0.3);
        const pace = speed * (1 + spread(0.3));
        const gravity = floaty ? 0 : speed / 22;
        bits.push({
          frame,
          born,
          x,
          y,
          dx: Math.cos(angle) * pace,
          dy: Math.sin(angle) * pace,
          gravity,
          size,
          spin: spread(0.2),
        });
      }
    },
    label({ x, y }, born, text, size, colour = PAPER) {
      // One that would be written over gives way.
      labels = labels.filter((other) => Math.hypot(other.x - x, other.y - y) > size * 1.5);
      const key = `${text} ${size * stage.ratio}`;
      const bitmap = lettered.get(key) ?? lettering(text, size * stage.ratio, colour);
      lettered.set(key, bitmap);
      labels.push({ x, y, born, bitmap, size });
    },
    shake(born, size) {
      quake = { born, size };
    },
    shakeOffset: (time) => quake.size * wobble(progress(time, quake.born, SHAKE_TICKS)),
    draw(time) {
      bits = bits.filter(({ born }) => time - born < BIT_TICKS);
      labels = labels.filter(({ born }) => time - born < LABEL_TICKS);
      for (const { frame, born, x, y, dx, dy, gravity, spin, size: full } of bits) {
        const age = Math.max(0, time - born) + 2;
        const size = full * Math.min(1, 2.2 * (1 - progress(time, born, BIT_TICKS)));
        paint(stage, sprites, frame, x + dx * age, y + dy * age + gravity * age * age, {
          wide: size,
          tall: size,
          turn: spin * age,
        });
      }
      for (const label of labels) drawLabel(stage, label, time);
    },
  };
}
