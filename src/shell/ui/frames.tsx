import type { FunctionComponent } from 'preact';

/**
 * Shows one of the equal frames of an SVG, whose `names` are given from left to right. The frame is picked by
 * cropping, since WebKit ignores a `#name` on an image's address.
 */
export function framesOf<const Name extends string>(
  url: string,
  names: readonly Name[],
  loading?: 'lazy',
): FunctionComponent<{ name: Name; class?: string }> {
  return ({ name, class: extra = '' }) => (
    <img
      class={`frame ${extra}`}
      loading={loading}
      src={url}
      alt=""
      style={{ objectPosition: `${(100 * names.indexOf(name)) / (names.length - 1 || 1)}%` }}
    />
  );
}
