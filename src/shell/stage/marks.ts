// A frame is a list of marks. Without a graphics card every pixel costs, so only the parts that differ from the last
// frame are cleared and drawn again.

/** Left, top, right and bottom, in the canvas's pixels. */
type Area = [number, number, number, number];

export interface Mark {
  area: Area;
  /** Two marks with the same of both look the same. One that has no source is drawn in every frame. */
  source?: object;
  look?: string;
  draw(context: CanvasRenderingContext2D): void;
}

interface Stance {
  /** The point of the bitmap that is put at the mark's place. */
  left: number;
  top: number;
  /** How many of its rows are drawn. */
  shown: number;
  wide: number;
  tall: number;
  turn: number;
  alpha: number;
  smooth: boolean;
}

/** A stretch or a turn of less than one part in this many is not seen, and is not worth leaving the quick way to draw. */
const STEPS = 256;
const stepsOf = (share: number): number => Math.round(share * STEPS);

export function markOf(source: ImageBitmap, atX: number, atY: number, stance: Stance): Mark {
  const { left, top, shown, wide, tall, turn, alpha, smooth } = stance;
  // Whole pixels keep an unturned sprite sharp, and make it several times cheaper to draw.
  const x = Math.round(atX);
  const y = Math.round(atY);
  const { width } = source;
  const cos = Math.cos(turn);
  const sin = Math.sin(turn);
  const a = stepsOf(cos * wide) / STEPS;
  const b = stepsOf(sin * wide) / STEPS;
  const c = stepsOf(-sin * tall) / STEPS;
  const d = stepsOf(cos * tall) / STEPS;
  const across = width / 2 - left;
  const down = shown / 2 - top;
  const middleX = x + a * across + c * down;
  const middleY = y + b * across + d * down;
  const halfX = (Math.abs(a) * width + Math.abs(c) * shown) / 2 + 2;
  const halfY = (Math.abs(b) * width + Math.abs(d) * shown) / 2 + 2;
  return {
    source,
    look: `${x} ${y} ${shown} ${a * STEPS} ${b * STEPS} ${c * STEPS} ${d * STEPS} ${stepsOf(alpha)} ${smooth}`,
    area: [(middleX - halfX) | 0, (middleY - halfY) | 0, (middleX + halfX) | 0, (middleY + halfY) | 0],
    draw(context) {
      context.setTransform(a, b, c, d, x, y);
      context.globalAlpha = Math.min(1, alpha);
      context.imageSmoothingEnabled = smooth;
      context.drawImage(source, 0, 0, width, shown, -left, -top, width, shown);
    },
  };
}

const overlap = (one: Area, other: Area): boolean =>
  one[0] < other[2] && other[0] < one[2] && one[1] < other[3] && other[1] < one[3];

/** Adds an area to some that do not overlap, joining it with any that it does. */
function include(areas: Area[], area: Area): void {
  const at = areas.findIndex((each) => overlap(each, area));
  const [other] = at < 0 ? [] : areas.splice(at, 1);
  if (other)
    include(areas, area.map((edge, side) => (side < 2 ? Math.min : Math.max)(edge, other[side] as number)) as Area);
  else areas.push(area);
}

/** Brings a canvas that shows `before` to show `marks`. */
export function redraw(context: CanvasRenderingContext2D, before: readonly Mark[], marks: readonly Mark[]): void {
  const changed: Area[] = [];
  const gone: Mark[] = [...before];
  for (const { source, look, area } of marks) {
    const at = gone.findIndex((old) => source && old.source === source && old.look === look);
    if (at < 0) include(changed, area);
    // Any that were under it and are yet to come have moved in front, so they count as changed too.
    else for (const old of gone.splice(0, at + 1).slice(0, -1)) include(changed, old.area);
  }
  for (const { area } of gone) include(changed, area);

  for (const area of changed) {
    const box = [area[0], area[1], area[2] - area[0], area[3] - area[1]] as const;
    context.save();
    context.beginPath();
    context.rect(...box);
    context.clip();
    context.clearRect(...box);
    for (const mark of marks) if (overlap(mark.area, area)) mark.draw(context);
    context.restore();
  }
}
