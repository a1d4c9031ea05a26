import type { VNode } from 'preact';
import props from '../art/props.svg';

/** One of the things that lie on the desk. */
export function Prop({ name, class: extra = '' }: { name: string; class?: string }): VNode {
  return <img class={`prop ${extra}`} src={`${props}#${name}`} alt="" width="240" height="240" />;
}
