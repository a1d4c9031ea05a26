import { nPlaces, number } from '../../../../text/ar/language.ts';
import type * as en from '../en/review.ts';

export const partText: typeof en.partText = {
  useful: 'نقرات مفيدة',
  hint: 'لم تكتمل اللعبة، لكنك تتعلم من كل نقرة.',
  goldWas: (place) => `كان الذهب مختبئًا في ${place}.`,
};

export const slipText: typeof en.slipText = {
  costly: 'نقرة مكلفة',
  better: 'نقرة أفضل',
  ask: 'أين كنت ستنقر؟',
  lit: 'لا يكون الذهب إلا في الأماكن المضيئة.',
  checks: (places) => `تبحث في ${nPlaces(places, 'ين')}`,
  leaves: (left, all) => `قد تُبقي ${number(left)} من ${number(all)}`,
  cannot: 'لا يمكن أن تكون الذهب',
  could: 'قد تكون الذهب',
  must: 'هي الذهب حتمًا',
  alreadyKnown: 'لم تترك الأدلة للذهب إلا مكانًا واحدًا.',
  toldNothing: 'كان لونها معروفًا من الأدلة، فلم تخبرنا بجديد.',
  checkedFewer: 'ترى النقرة خطوتين حولها، فاختر التي ترى أماكن أكثر.',
  leavesMore: 'قسّم الأماكن بالتساوي، فيبقى القليل أيًّا كان اللون.',
  ruledOut: 'إن تساوت نقرتان في الفائدة، فاختر التي قد تكون الذهب.',
};
