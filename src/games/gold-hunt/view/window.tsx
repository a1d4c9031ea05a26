import type { ComponentChildren, VNode } from 'preact';
import { useId } from 'preact/hooks';
import './desk.css';
import './windows.css';

export function Window({
  title,
  class: name,
  children,
}: {
  title: string;
  class: string;
  children: ComponentChildren;
}): VNode {
  const titleId = useId();
  return (
    <section class={`window ${name}`} aria-labelledby={titleId}>
      <h2 id={titleId}>{title}</h2>
      {children}
    </section>
  );
}
