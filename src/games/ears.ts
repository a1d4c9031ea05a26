// Fetched, and so run, when Play by ear is first turned on.

import { startEar } from '../shell/ear/ear.tsx';
import { catchEars } from './assignment-catch/ear/ear.tsx';
import { gridEars } from './gold-hunt/ear/ear.tsx';
import { moleEars } from './whac-a-mole/ear/ear.tsx';

startEar({ ...gridEars, ...moleEars, ...catchEars });
