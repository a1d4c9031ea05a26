import { useLayoutEffect, useState } from 'preact/hooks';

const GUARD_MS = 700;

/** True for a moment after a card appears, while the clicks and keys of the game may still be coming. */
export function useGuard(): boolean {
  const [guarded, setGuarded] = useState(true);
  useLayoutEffect(() => {
    const timer = setTimeout(() => setGuarded(false), GUARD_MS);
    return () => clearTimeout(timer);
  }, []);
  return guarded;
}
