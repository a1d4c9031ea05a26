import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { drawFrame, frameOf, load, type Sheet } from './sheet.ts';

interface Props {
  sheet: Sheet;
  frame: string;
  /** Without one it is decoration. */
  label?: string;
  class?: string;
}

/** One frame of a sheet in the page, as wide as its style says. An `<img>` would parse the whole sheet again. */
export function Picture({ sheet, frame, label, class: extra = '' }: Props): VNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height } = frameOf(sheet, frame);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(async ([entry]) => {
      await load(sheet);
      if (canvas.current && entry)
        drawFrame(canvas.current, sheet, frame, (entry.contentRect.width * devicePixelRatio) / width);
    });
    if (canvas.current) observer.observe(canvas.current);
    return () => observer.disconnect();
  }, [sheet, frame]);

  return (
    <canvas
      ref={canvas}
      class={`picture ${extra}`}
      style={{ aspectRatio: `${width} / ${height}` }}
      role="img"
      aria-label={label}
      aria-hidden={!label}
    />
  );
}
