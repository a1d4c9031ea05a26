import { number, plural } from '../../../../text/fr/language.ts';
import type * as en from '../en/review.ts';

export const partText: typeof en.partText = {
  useful: 'Clics utiles',
  hint: 'La partie a fini plus tôt, mais chaque clic t’apprend quelque chose.',
  goldWas: (place) => `L’or se cachait ${place}.`,
};

export const slipText: typeof en.slipText = {
  costly: 'Un clic coûteux',
  better: 'Un meilleur clic',
  ask: 'Où cliquerais-tu ?',
  lit: 'L’or ne peut être que là où c’est allumé.',
  checks: (places) => `Fouille ${plural(places, { one: '# cachette', other: '# cachettes' })}`,
  leaves: (left, all) => `Peut en laisser ${number(left)} sur ${number(all)}`,
  cannot: 'Ne peut pas être l’or',
  could: 'Peut être l’or',
  must: 'C’est forcément l’or',
  alreadyKnown: 'Les indices ne laissaient qu’une cachette à l’or.',
  toldNothing: 'On connaissait déjà sa couleur, alors il n’a rien appris de neuf.',
  checkedFewer: 'Un clic voit à deux pas : choisis celui qui voit le plus de cachettes.',
  leavesMore: 'Partage bien les cachettes : il en restera peu, quelle que soit la couleur.',
  ruledOut: 'Si deux clics en disent autant, prends celui qui peut être l’or.',
};
