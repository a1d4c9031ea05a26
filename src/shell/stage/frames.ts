export interface Frame {
  x: number;
  y: number;
  width: number;
  height: number;
}

function viewBoxOf(tag: string): Frame {
  const [x = 0, y = 0, width = 0, height = 0] = (/viewBox="([^"]+)"/.exec(tag)?.[1] ?? '').split(/[ ,]+/).map(Number);
  if (!(width > 0 && height > 0)) throw new Error(`No viewBox in ${tag}`);
  return { x, y, width, height };
}

export const boundsOf = (svg: string): Frame => viewBoxOf(/<svg\b[^>]*>/.exec(svg)?.[0] ?? '');

/** A sheet names its own frames with SVG's `<view>` element. */
export function framesOf(svg: string): Map<string, Frame> {
  const views = svg.match(/<view\b[^>]*>/g) ?? [];
  return new Map(views.map((tag) => [/\bid="([^"]+)"/.exec(tag)?.[1] ?? '', viewBoxOf(tag)]));
}
