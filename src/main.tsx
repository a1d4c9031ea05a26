import { catalog } from './games/catalog.ts';
import { followEar } from './shell/data/ear.ts';
import { startArcade } from './shell/start.tsx';

followEar(() => import('./games/ears.ts'));
startArcade(catalog);
