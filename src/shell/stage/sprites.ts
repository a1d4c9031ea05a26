import { type Signal, signal } from '@preact/signals';
import { addressOf, type Drawing, outlineOf, type ViewBox } from './drawing.ts';
import { markOf } from './marks.ts';
import type { Point, Raster, Stage } from './stage.ts';

/** A drawing that is parsed once. Any number of stages can paint from it. */
export interface Sprites extends Drawing {
  svg: string;
  /** Absent until `load` has finished, and nothing is painted until then. */
  image?: HTMLImageElement;
  loading?: Promise<void>;
  isLoaded: Signal<boolean>;
  /** The point of a frame that is put where it is painted. The middle, if absent. */
  anchor: Point | undefined;
}

export const createSprites = (svg: string, anchor?: Point): Sprites => ({
  ...outlineOf(svg),
  svg,
  anchor,
  isLoaded: signal(false),
});

async function parse(sprites: Sprites): Promise<void> {
  const [, , width, height] = sprites.bounds;
  const image = new Image();
  // Firefox draws an SVG on a canvas only if it states its size.
  const sized = sprites.svg.replace('<svg', `<svg width="${width}" height="${height}"`);
  image.src = addressOf(sized);
  await image.decode();
  sprites.image = image;
  sprites.isLoaded.value = true;
}

/** Resolves once it can be painted. */
export function load(sprites: Sprites): Promise<void> {
  sprites.loading ??= parse(sprites);
  return sprites.loading;
}

export function frameOf(sprites: Sprites, name: string): ViewBox {
  const frame = sprites.frames[name];
  if (!frame) throw new Error(`There is no frame named ${name}.`);
  return frame;
}

export function scaleSprites(stage: Stage, all: readonly Sprites[], scale: number): void {
  const density = scale * stage.ratio;
  for (const sprites of all) {
    const old = stage.rasters.get(sprites);
    // Shrinking a bitmap is far quicker than drawing its SVG again, and a stage that has been coarsened has no time.
    const finer = stage.sharpness < 1 && old && old.density > density ? (old.finer ?? old) : undefined;
    if (old?.density !== density) stage.rasters.set(sprites, { density, bitmaps: new Map(), finer });
  }
}

/** Sizes a canvas to hold one frame, and draws it there. */
export function drawFrame(
  canvas: HTMLCanvasElement | OffscreenCanvas,
  sprites: Sprites,
  name: string,
  density: number,
  finer?: ImageBitmap,
): void {
  const { image, bounds } = sprites;
  const [x, y, width, height] = frameOf(sprites, name);
  canvas.width = Math.ceil(width * density);
  canvas.height = Math.ceil(height * density);
  const context = canvas.getContext('2d');
  if (finer) context?.drawImage(finer, 0, 0, width * density, height * density);
  else if (image) context?.drawImage(image, -x * density, -y * density, bounds[2] * density, bounds[3] * density);
}

function bitmapOf(sprites: Sprites, { density, bitmaps, finer }: Raster, name: string): ImageBitmap {
  const known = bitmaps.get(name);
  if (known) return known;
  const canvas = new OffscreenCanvas(1, 1);
  drawFrame(canvas, sprites, name, density, finer?.bitmaps.get(name));
  const bitmap = canvas.transferToImageBitmap();
  bitmaps.set(name, bitmap);
  return bitmap;
}

/** Rasterises one more frame ahead of need, so that play does not stutter. Gives false when none is left. */
export function warmUp({ rasters }: Stage, all: readonly Sprites[]): boolean {
  return all.some((sprites) => {
    const raster = sprites.image && rasters.get(sprites);
    const name = raster && Object.keys(sprites.frames).find((each) => !raster.bitmaps.has(each));
    return name && bitmapOf(sprites, raster, name);
  });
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
  rests?: boolean;
}

export function paint(
  { marks, ratio, rasters }: Stage,
  sprites: Sprites,
  name: string,
  x: number,
  y: number,
  pose: Pose = {},
): void {
  const raster = rasters.get(sprites);
  if (!sprites.image || !raster) return;
  const { wide = 1, tall = 1, turn = 0, alpha = 1, floor, rests = false } = pose;
  const smooth = rests || ratio < 2;
  const bitmap = bitmapOf(sprites, raster, name);
  const left = Math.round(sprites.anchor ? sprites.anchor.x * raster.density : bitmap.width / 2);
  const top = Math.round(sprites.anchor ? sprites.anchor.y * raster.density : bitmap.height / 2);
  const shown =
    floor === undefined ? bitmap.height : Math.min(bitmap.height, Math.round(top + ((floor - y) * ratio) / tall));
  if (shown <= 0 || alpha <= 0) return;
  marks.push(markOf(bitmap, x * ratio, y * ratio, { left, top, shown, wide, tall, turn, alpha, smooth }));
}
