import { catalog } from './games/catalog.ts';
import { startArcade } from './shell/start.tsx';

startArcade(catalog);
