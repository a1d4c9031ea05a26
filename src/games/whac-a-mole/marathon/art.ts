import { createSheet } from '../../../shell/stage/sheet.ts';
import golden from '../art/marathon/golden.svg?raw';
import helmet from '../art/marathon/helmet.svg?raw';
import kitten from '../art/marathon/kitten.svg?raw';
import { bits, hammer, hole, moles, WAIST } from '../view/art.ts';

export const guests = {
  helmet: createSheet(helmet, WAIST),
  golden: createSheet(golden, WAIST),
  kitten: createSheet(kitten, WAIST),
};

export const sheets = [hole, hammer, bits, ...moles, ...Object.values(guests)];
