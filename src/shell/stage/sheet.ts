import { boundsOf, type Frame, framesOf } from './frames.ts';
import type { Point, Stage } from './stage.ts';

/** An SVG of named frames. Each is rasterised once for the screen's resolution and then only copied. */
export interface Sheet {
  svg: string;
  /** Absent until `load` has finished, and nothing is painted until then. */
  image?: HTMLImageElement;
  loading?: Promise<void>;
  bounds: Frame;
  frames: Map<string, Frame>;
  /** The point of a frame that is put where it is painted. The middle, if absent. */
  anchor: Point | undefined;
  /** Device pixels to one unit of the drawing. */
  density: number;
  bitmaps: Map<string, ImageBitmap>;
}

export const createSheet = (svg: string, anchor?: Point): Sheet => ({
  svg,
  bounds: boundsOf(svg),
  frames: framesOf(svg),
  anchor,
  density: 1,
  bitmaps: new Map(),
});

async function parse(sheet: Sheet): Promise<void> {
  const { svg, bounds } = sheet;
  const image = new Image();
  // Firefox draws an SVG on a canvas only if it states its size.
  const sized = svg.replace('<svg', `<svg width="${bounds.width}" height="${bounds.height}"`);
  image.src = `data:image/svg+xml,${encodeURIComponent(sized)}`;
  await image.decode();
  sheet.image = image;
}

let queue = Promise.resolve();

/** Parsing a sheet blocks the page for a moment, so they go one at a time, and the menu is usable meanwhile. */
export function load(sheet: Sheet): Promise<void> {
  if (!sheet.loading) {
    sheet.loading = queue.then(() => new Promise((resolve) => setTimeout(resolve))).then(() => parse(sheet));
    queue = sheet.loading.catch(() => {});
  }
  return sheet.loading;
}

export function frameOf(sheet: Sheet, name: string): Frame {
  const frame = sheet.frames.get(name);
  if (!frame) throw new Error(`The sheet has no frame named ${name}.`);
  return frame;
}

export function scaleSheets(stage: Stage, sheets: readonly Sheet[], scale: number): void {
  for (const sheet of sheets) {
    if (sheet.density !== scale * stage.ratio) sheet.bitmaps.clear();
    sheet.density = scale * stage.ratio;
  }
}

/** Sizes a canvas to hold one frame, and draws it there. */
export function drawFrame(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  sheet: Sheet,
  name: string,
  density: number,
): void {
  const { image, bounds } = sheet;
  const { x, y, width, height } = frameOf(sheet, name);
  canvas.width = Math.ceil(width * density);
  canvas.height = Math.ceil(height * density);
  if (image)
    canvas
      .getContext('2d')
      ?.drawImage(image, -x * density, -y * density, bounds.width * density, bounds.height * density);
}

function bitmapOf(sheet: Sheet, name: string): ImageBitmap {
  const known = sheet.bitmaps.get(name);
  if (known) return known;
  const canvas = new OffscreenCanvas(1, 1);
  drawFrame(canvas, sheet, name, sheet.density);
  const bitmap = canvas.transferToImageBitmap();
  sheet.bitmaps.set(name, bitmap);
  return bitmap;
}

/** Rasterises a few more frames ahead of need, so that play does not stutter. Call it before clearing. */
export function warmUp({ context }: Stage, sheets: readonly Sheet[], count: number): void {
  const cold = sheets
    .filter(({ image }) => image)
    .flatMap((sheet) =>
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
  /** For a sprite that rests while turned. On a dense screen nobody sees a moving one go unsmoothed, which is cheaper. */
  smooth?: boolean;
}

export function paint(
  { context, ratio }: Stage,
  sheet: Sheet,
  name: string,
  x: number,
  y: number,
  pose: Pose = {},
): void {
  if (!sheet.image) return;
  const { wide = 1, tall = 1, turn = 0, alpha = 1, floor, smooth = ratio < 2 } = pose;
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
  context.imageSmoothingEnabled = smooth;
  context.drawImage(bitmap, 0, 0, bitmap.width, shown, -left, -top, bitmap.width, shown);
}
