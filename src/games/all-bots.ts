import type { BotMode } from '../bots/exchange.ts';
import { catchBot, finalsBot } from './assignment-catch/bot/modes.ts';
import { cornerBot, huntBot } from './gold-hunt/bot/modes.ts';
import { marathonBot, moleBot } from './whac-a-mole/bot/modes.ts';

export const botModes: readonly BotMode[] = [huntBot, cornerBot, moleBot, marathonBot, catchBot, finalsBot];

export function botModeFor(id: string | undefined): BotMode {
  const mode = botModes.find(({ rules }) => rules.id === id);
  if (mode) return mode;
  const ids = botModes.map(({ rules }) => rules.id).join(', ');
  throw new Error(`There is no mode called ${JSON.stringify(id)}. The modes are ${ids}.`);
}

export const loadEveryPlace = (): Promise<typeof import('./gold-hunt/bot/every-place.ts')> =>
  import('./gold-hunt/bot/every-place.ts');
