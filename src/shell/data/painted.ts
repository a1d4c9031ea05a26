import { signal } from '@preact/signals';

/** False until the first screen has been painted. Art and long lists wait for it, so that the start button does not. */
export const hasPainted = signal(false);

/** Style sheets can wait for it too, by the class `painted`. */
export async function awaitPaint(): Promise<void> {
  const root = document.documentElement;
  // An observer is first told in the coming frame, just before it is painted.
  await new Promise((resolve) =>
    new ResizeObserver((_, observer) => {
      observer.disconnect();
      setTimeout(resolve);
    }).observe(root),
  );
  root.classList.add('painted');
  hasPainted.value = true;
}
