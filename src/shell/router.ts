import { signal } from '@preact/signals';

const read = (): string[] => location.hash.replace(/^#\/?/, '').split('/').filter(Boolean);

/** The parts of the address after `#/`. */
export const route = signal(read());
addEventListener('hashchange', () => {
  route.value = read();
});

export const linkTo = (...parts: string[]): string => `#/${parts.join('/')}`;

export function goTo(...parts: string[]): void {
  location.hash = linkTo(...parts);
}
