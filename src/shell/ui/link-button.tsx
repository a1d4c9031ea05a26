import type { VNode } from 'preact';
import { linkTo } from '../router.ts';

export const LinkButton = ({ to, children }: { to: string[]; children: string }): VNode => (
  <a class="button" href={linkTo(...to)}>
    {children}
  </a>
);
