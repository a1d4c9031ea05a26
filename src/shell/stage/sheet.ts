import { boundsOf, type Frame, framesOf } from './frames.ts';
import type { Point, Stage } from './stage.ts';

/** An SVG of named frames. Each is rasterised once for the screen's resolution and then only copied. */
export interface Sheet {
  svg: string;
  image: HTMLImageElement;
  loaded: Promise<unknown>;
  bounds: Frame;
  frames: Map<string, Frame>;
  /** The point of a frame that is put where it is painted. The middle, if absent. */
  anchor: Point | undefined;
  /** Device pixels to one unit of the drawing. */
  density: number;
  bitmaps: Map<string, HTMLCanvasElement>;
}

const dataUrl = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function createSheet(svg: string, anchor?: Point): Sheet {
  const bounds = boundsOf(svg);
  const image = new Image();
  // Firefox draws an SVG on a canvas only if it states its size.
  image.src = dataUrl(svg.replace('<svg', `<svg width="${bounds.width}" height="${bounds.height}"`));
  return { svg, image, loaded: image.decode(), bounds, frames: framesOf(svg), anchor, density: 1, bitmaps: new Map() };
}

/** One frame as the `src` of an image in the page. */
export function frameUrl(sheet: Sheet, name: string): string {
  const { x, y, width, height } = frameOf(sheet, name);
  return dataUrl(sheet.svg.replace(/viewBox="[^"]*"/, `viewBox="${x} ${y} ${width} ${height}"`));
}

function frameOf(sheet: Sheet, name: string): Frame {
  const frame = sheet.frames.get(name);
  if (!frame) throw new Error(`The sheet has no frame named ${name}.`);
  return frame;
}

export const allLoaded = (sheets: readonly Sheet[]): Promise<unknown> =>
  Promise.all(sheets.map(({ loaded }) => loaded));

export function scaleSheets(stage: Stage, sheets: readonly Sheet[], scale: number): void {
  for (const sheet of sheets) {
    if (sheet.density !== scale * stage.ratio) sheet.bitmaps.clear();
    sheet.density = scale * stage.ratio;
  }
}

function bitmapOf(sheet: Sheet, name: string): HTMLCanvasElement {
  const known = sheet.bitmaps.get(name);
  if (known) return known;
  const { density, bounds } = sheet;
  const { x, y, width, height } = frameOf(sheet, name);
  const bitmap = document.createElement('canvas');
  bitmap.width = Math.ceil(width * density);
  bitmap.height = Math.ceil(height * density);
  bitmap
    .getContext('2d')
    ?.drawImage(sheet.image, -x * density, -y * density, bounds.width * density, bounds.height * density);
  sheet.bitmaps.set(name, bitmap);
  return bitmap;
}

/** Rasterises a few more frames ahead of need, so that play does not stutter. Call it before clearing. */
export function warmUp({ context }: Stage, sheets: readonly Sheet[], count: number): void {
  const cold = sheets.flatMap((sheet) =>
    [...sheet.frames.keys()].filter((name) => !sheet.bitmaps.has(name)).map((name) => ({ sheet, name })),
  );
  // A browser puts off drawing on a canvas until that canvas is used.
  for (const { sheet, name } of cold.slice(0, count)) context.drawImage(bitmapOf(sheet, name), 0, 0, 1, 1);
}

export interface Pose {
  /** A negative width mirrors. */
  wide?: number;
  tall?: number;
  turn?: number;
  alpha?: number;
  /** Nothing is painted below this line of the stage. */
  floor?: number;
}

export function paint(
  { context, ratio }: Stage,
  sheet: Sheet,
  name: string,
  x: number,
  y: number,
  pose: Pose = {},
): void {
  const { wide = 1, tall = 1, turn = 0, alpha = 1, floor } = pose;
  const bitmap = bitmapOf(sheet, name);
  const left = Math.round(sheet.anchor ? sheet.anchor.x * sheet.density : bitmap.width / 2);
  const top = Math.round(sheet.anchor ? sheet.anchor.y * sheet.density : bitmap.height / 2);
  const shown =
    floor === undefined ? bitmap.height : Math.min(bitmap.height, Math.round(top + ((floor - y) * ratio) / tall));
  if (shown <= 0 || alpha <= 0) return;
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  // Whole pixels keep an unturned sprite sharp, and make it several times cheaper to draw.
  context.setTransform(cos * wide, sin * wide, -sin * tall, cos * tall, Math.round(x * ratio), Math.round(y * ratio));
  context.globalAlpha = Math.min(1, alpha);
  context.drawImage(bitmap, 0, 0, bitmap.width, shown, -left, -top, bitmap.width, shown);
}
