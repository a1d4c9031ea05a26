import { createSheet } from '../../../shell/stage/sheet.ts';
import bitsSvg from '../art/bits.svg?raw';
import dropsSvg from '../art/drops.svg?raw';
import professorSvg from '../art/professor.svg?raw';
import classroom from '../art/scenes/classroom.svg';
import lab from '../art/scenes/lab.svg';
import library from '../art/scenes/library.svg';
import slopes from '../art/scenes/slopes.svg';
import summit from '../art/scenes/summit.svg';
import town from '../art/scenes/town.svg';
import stageSvg from '../art/stage.svg?raw';
import { CAST } from '../cast.ts';

export const kids = CAST.map(({ picture }) => createSheet(picture, { x: 130, y: 230 }));
export const professor = createSheet(professorSvg, { x: 120, y: 212 });
export const drops = createSheet(dropsSvg);
export const bits = createSheet(bitsSvg);
export const catwalk = createSheet(stageSvg);

export const sheets = [catwalk, drops, bits, professor, ...kids];

export const scenes = [town, classroom, library, lab, slopes, summit];
