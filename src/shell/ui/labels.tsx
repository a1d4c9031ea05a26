import type { VNode } from 'preact';
import { formats, language } from '../../text/en.ts';

/** Cut short where there is no room. A browser that translates the page leaves it alone. */
export const ShortName = ({ name }: { name: string | undefined }): VNode => (
  <bdi class="shortened" translate={false}>
    {name}
  </bdi>
);

export const Rank = ({ place }: { place?: number }): VNode | false =>
  !!place && <span class={`rank rank-${place}`}>{formats.number(place)}</span>;

/** In the order of the page's language. */
export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name, language.tag);

/** Those that are there, on one line. */
export const details = (...parts: (string | false | 0 | undefined)[]): string => parts.filter(Boolean).join(' · ');
