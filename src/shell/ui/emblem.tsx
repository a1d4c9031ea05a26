import type { VNode } from 'preact';
import emblems from '../art/emblems.svg';

type Name = 'trophy' | 'rosette' | 'empty' | 'pause' | 'oops';

/** The picture on a card, a notice or an empty table. */
export function Emblem({ name, class: extra }: { name: Name; class?: string }): VNode {
  return <img class={extra} src={`${emblems}#${name}`} alt="" width="240" height="240" />;
}
