import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { range } from '../../../core/numbers.ts';
import { reducedMotion } from '../../../shell/data/settings.ts';
import { CELLS, type Clue, columnOf, rowOf, SIDE } from '../rules/grid.ts';
import { marks } from './controls.ts';

/** Distances are in cells and times in seconds. The board is the grid and half a cell all round. */
const BOARD = SIDE + 1;
const WAVE_SPEED = 34;
const HOP = 5;
const GRAVITY = 85;

/** As grid.css draws them. */
const LOOKS = {
  hidden: ['black', ''],
  white: ['white', '·'],
  grey: ['#9a9a9a', '2'],
  tan: ['tan', '1'],
  gold: ['gold', ''],
} as const;

function spriteOf(look: keyof typeof LOOKS, size: number): HTMLCanvasElement {
  const sprite = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = sprite.getContext('2d');
  const [face, mark] = LOOKS[look];
  if (!context) return sprite;
  context.scale(size / 30, size / 30);
  context.arc(15, 15, 14.3, 0, 2 * Math.PI);
  Object.assign(context, { fillStyle: face, lineWidth: 1.4, font: '600 19px Fredoka', textAlign: 'center' });
  context.fill();
  context.stroke();
  if (look === 'hidden') {
    context.fillStyle = '#5d5670';
    context.beginPath();
    context.arc(9.3, 8.1, 3.2, 0, 2 * Math.PI);
    context.fill();
  }
  context.fillStyle = 'black';
  if (marks.current.peek()) context.fillText(mark, 15, 21.5);
  return sprite;
}

/** Every circle but the gold drops, in a wave spreading from it. As 224 animated elements this cost four times as much. */
export function Fall({ gold, clues }: { gold: number; clues: ReadonlyMap<number, Clue> }): VNode {
  const element = useRef<HTMLCanvasElement>(null);

  useLayoutEffect(() => {
    const canvas = element.current;
    const context = canvas?.getContext('2d');
    if (!canvas || !context) return;
    const side = Math.round(canvas.clientWidth * devicePixelRatio);
    const pitch = side / BOARD;
    Object.assign(canvas, { width: side, height: side });
    const sprites = new Map(
      (['hidden', ...new Set(clues.values())] as const).map((look) => [look, spriteOf(look, Math.round(pitch))]),
    );
    const circles = range(CELLS).flatMap((cell) => {
      const [across, down] = [columnOf(cell) - columnOf(gold), rowOf(cell) - rowOf(gold)];
      const sprite = sprites.get(clues.get(cell) ?? 'hidden');
      const drift = across * 0.2 + ((cell * 37) % 11) / 10 - 0.5;
      return cell === gold || !sprite
        ? []
        : {
            sprite,
            x: columnOf(cell) + 0.5,
            y: rowOf(cell) + 0.5,
            drift,
            delay: Math.hypot(across, down) / WAVE_SPEED,
          };
    });

    function draw(time: number): void {
      context?.clearRect(0, 0, side, side);
      for (const { sprite, x, y, drift, delay } of circles) {
        const age = Math.max(0, time - delay);
        const top = y - HOP * age + (GRAVITY * age * age) / 2;
        if (top < BOARD) context?.drawImage(sprite, Math.round((x + drift * age) * pitch), Math.round(top * pitch));
      }
    }

    let start: number | undefined;
    let frame = requestAnimationFrame(function animate(now) {
      start ??= now;
      frame = requestAnimationFrame(animate);
      draw((now - start) / 1000);
    });
    draw(0);
    return () => cancelAnimationFrame(frame);
  }, []);

  return <canvas ref={element} class="fall" />;
}

/** How long the congratulation waits for the circles to fall. */
export const fallMs = (): number => (reducedMotion.peek() ? 650 : 1300);
