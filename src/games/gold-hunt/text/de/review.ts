import { number, plural } from '../../../../text/de/language.ts';
import type * as en from '../en/review.ts';

export const partText: typeof en.partText = {
  useful: 'Nützliche Klicks',
  hint: 'Das Spiel endete früher, aber aus jedem Klick lernst du etwas.',
  goldWas: (place) => `Hier lag das Gold: ${place}.`,
};

export const slipText: typeof en.slipText = {
  costly: 'Ein teurer Klick',
  better: 'Ein besserer Klick',
  ask: 'Wo würdest du klicken?',
  lit: 'Das Gold kann nur dort sein, wo es leuchtet.',
  checks: (places) => `Prüft ${plural(places, { one: '# Versteck', other: '# Verstecke' })}`,
  leaves: (left, all) => `Lässt bis zu ${number(left)} von ${number(all)} übrig`,
  cannot: 'Kann nicht das Gold sein',
  could: 'Kann das Gold sein',
  must: 'Muss das Gold sein',
  alreadyKnown: 'Die Hinweise ließen dem Gold nur noch ein Versteck.',
  toldNothing: 'Seine Farbe stand schon fest, also verriet er nichts Neues.',
  checkedFewer: 'Ein Klick sieht zwei Schritte weit: Wähle den, der am meisten sieht.',
  leavesMore: 'Teile die Verstecke gleichmäßig, dann bleiben bei jeder Farbe wenige.',
  ruledOut: 'Verraten zwei Klicks gleich viel, nimm den, der das Gold sein kann.',
};
