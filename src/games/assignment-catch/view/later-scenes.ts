// Fetched together: as five files they would take 2 kB more.

import classroom from '../art/scenes/classroom.svg?raw';
import lab from '../art/scenes/lab.svg?raw';
import library from '../art/scenes/library.svg?raw';
import slopes from '../art/scenes/slopes.svg?raw';
import summit from '../art/scenes/summit.svg?raw';

export default [classroom, library, lab, slopes, summit];
