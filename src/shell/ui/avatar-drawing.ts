import sheet from '../art/avatars.svg?raw';
import type { Hat } from '../data/hats.ts';
import type { Looks } from './avatar-looks.ts';

export type Mood = 'idle' | 'cheer' | 'focus' | 'asleep';

const STAND_INS: Record<string, keyof Looks['colours']> = {
  '#e3ab7b': 'skin',
  '#6a3f2c': 'hair',
  '#3b6fc8': 'clothes',
  '#9fd8ee': 'backdrop',
  '#f78c2d': 'fur',
};
const COLOUR = /#[0-9a-f]{3,6}/g;

let drawing: Document | undefined;
const parts = new Map<string, string>();

/** Markup with no ids, so that any number of copies can share a page. */
function flatten(element: Element): string {
  const { localName, ownerDocument } = element;
  const attributes = [...element.attributes]
    .filter(({ name }) => !['id', 'class', 'href'].includes(name))
    .map(({ name, value }) => ` ${name}="${value}"`)
    .join('');
  const used = ownerDocument.getElementById(element.getAttribute('href')?.slice(1) ?? '');
  const tag = used ? 'g' : localName;
  const markup = `<${tag}${attributes}>${used ? flatten(used) : contentsOf(element)}</${tag}>`;
  if (!element.classList.contains('cut')) return markup;
  return `<g transform="translate(1.5 2.5)" opacity=".25">${markup.replace(COLOUR, '#2b2440')}</g>${markup}`;
}

const contentsOf = (element: Element): string => [...element.children].map(flatten).join('');

function part(name: string | undefined): string {
  if (!name) return '';
  drawing ??= new DOMParser().parseFromString(sheet, 'image/svg+xml');
  if (!parts.has(name)) {
    // By `data-part`, since the build renames and removes ids.
    const found = drawing.querySelector(`[data-part="${name}"]`) as Element;
    // The first transform is its place on the sheet. The build makes a group of one shape into that shape.
    found.setAttribute('transform', `${found.getAttribute('transform')}`.replace(/.*?\)/, ''));
    parts.set(name, found.localName === 'g' ? contentsOf(found) : flatten(found));
  }
  return parts.get(name) ?? '';
}

const ON_BROW = 'translate(0 -33) rotate(-5)';
const ON_HAIR = 'translate(0 -42) rotate(-5)';
const BESIDE_KNOT = 'translate(24 -38) rotate(26) scale(.8)';
/** Where a hat sits, for the heads that are taller than most. */
const PERCHES: Record<string, string> = {
  afro: ON_HAIR,
  spikes: ON_HAIR,
  curls: ON_HAIR,
  locs: ON_HAIR,
  lion: ON_HAIR,
  cap: ON_HAIR,
  beanie: ON_HAIR,
  quiff: ON_HAIR,
  'flat-top': 'translate(0 -56) scale(.85)',
  patka: BESIDE_KNOT,
  bun: BESIDE_KNOT,
};

/** An idle face has its eyes shut here, and `drawOpenEyes` goes over it. */
export function drawFace({ shape, head, mouth, extra, colours }: Looks, mood: Mood, hat?: Hat): string {
  const [eyes, lips] = mood === 'idle' ? ['blink', mouth] : [mood, `${mood}-mouth`];
  const hasBeak = head === 'owl';
  const face = [shape, head, hasBeak ? undefined : lips, eyes, extra]
    .map(part)
    .join('')
    .replace(COLOUR, (colour) => (STAND_INS[colour] ? colours[STAND_INS[colour]] : colour));
  return hat ? `${face}<g transform="${PERCHES[head] ?? ON_BROW}">${part(hat)}</g>` : face;
}

export const drawOpenEyes = ({ eyes }: Looks): string => part(eyes);
