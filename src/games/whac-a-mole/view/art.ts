import { createSheet } from '../../../shell/stage/sheet.ts';
import bitsSvg from '../art/bits.svg?raw';
import flyersSvg from '../art/flyers.svg?raw';
import hammerSvg from '../art/hammer.svg?raw';
import holeSvg from '../art/hole.svg?raw';

const moleSvgs = import.meta.glob<string>('../art/moles/*.svg', { query: '?raw', import: 'default', eager: true });

/** Where a mole's waist meets the lip of its hole, in each of the two drawings. */
export const WAIST = { x: 100, y: 200 };
const LIP = { x: 130, y: 88 };

export const moles = Object.values(moleSvgs).map((svg) => createSheet(svg, WAIST));
export const hole = createSheet(holeSvg, LIP);
export const hammer = createSheet(hammerSvg, { x: 90, y: 80 });
export const flyers = createSheet(flyersSvg);
export const bits = createSheet(bitsSvg);

export const sheets = [hole, hammer, bits, ...moles, flyers];
