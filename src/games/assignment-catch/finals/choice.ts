import * as v from 'valibot';
import { range } from '../../../core/numbers.ts';
import { setting } from '../../../shell/data/settings.ts';
import { CAST } from '../view/art.ts';

/** Which of the cast runs. It changes only the picture and the voice, so no replay holds it. */
export const chosenKid = setting('finals-kid', v.picklist(range(CAST.length)), 0);
