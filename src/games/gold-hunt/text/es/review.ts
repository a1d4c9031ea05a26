import { number, plural } from '../../../../text/es/language.ts';
import type * as en from '../en/review.ts';

export const partText: typeof en.partText = {
  useful: 'Clics útiles',
  hint: 'La partida acabó antes, pero cada clic enseña algo.',
  goldWas: (place) => `El oro estaba en ${place}.`,
};

export const slipText: typeof en.slipText = {
  costly: 'Un clic costoso',
  better: 'Un clic mejor',
  ask: '¿Dónde harías clic?',
  lit: 'El oro solo puede estar donde hay luz.',
  checks: (places) => `Revisa ${plural(places, { one: '# escondite', other: '# escondites' })}`,
  leaves: (left, all) => `Puede dejar ${number(left)} de ${number(all)}`,
  cannot: 'No puede ser el oro',
  could: 'Puede ser el oro',
  must: 'Tiene que ser el oro',
  alreadyKnown: 'Las pistas dejaban un solo escondite para el oro.',
  toldNothing: 'Su color ya se sabía por las pistas, así que no dijo nada nuevo.',
  checkedFewer: 'Un clic ve a dos pasos: elige el que vea más escondites.',
  leavesMore: 'Reparte bien los escondites y quedarán pocos con cualquier color.',
  ruledOut: 'Si dos clics dicen lo mismo, elige el que puede ser el oro.',
};
