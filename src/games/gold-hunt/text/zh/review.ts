import { number } from '../../../../text/zh/language.ts';
import type * as en from '../en/review.ts';

export const partText: typeof en.partText = {
  useful: '有用的步数',
  hint: '这局提前结束了，不过每一步都能学到东西。',
  goldWas: (place) => `金子藏在${place}。`,
};

export const slipText: typeof en.slipText = {
  costly: '吃亏的一步',
  better: '更好的一步',
  ask: '你会点哪里？',
  lit: '金子只可能在亮着的地方。',
  checks: (places) => `能查${number(places)}处`,
  leaves: (left, all) => `${number(all)}处最多还剩${number(left)}处`,
  cannot: '不可能是金子',
  could: '可能是金子',
  must: '一定是金子',
  alreadyKnown: '根据线索，金子只剩一处可藏。',
  toldNothing: '它的颜色早就能推出来，所以没带来新线索。',
  checkedFewer: '每一步能查周围两格，要选查得最多的地方。',
  leavesMore: '把可能的位置分均匀，不管出什么颜色都剩得少。',
  ruledOut: '两步线索一样多时，选可能是金子的那一步。',
};
