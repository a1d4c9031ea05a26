import { signal } from '@preact/signals';

const read = (): string[] => location.hash.replace(/^#\/?/, '').split('/').filter(Boolean);

/** The parts of the address after `#/`. */
export const route = signal(read());
// Not `hashchange`, which misses Back between two entries that have come to share an address.
addEventListener('popstate', () => {
  route.value = read();
});

export const linkTo = (...parts: string[]): string => `#/${parts.join('/')}`;

export function goTo(...parts: string[]): void {
  location.hash = linkTo(...parts);
}
