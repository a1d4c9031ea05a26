// What stands in for something that is on its way, and what becomes of it when it is late or fails.

import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { commonText } from '../../text/en.ts';
import { isNotFetched, keepTrying } from '../data/retry.ts';
import { useAbortable, useHasLasted } from './hooks.ts';
import { reloadPage } from './router.ts';

/** A shorter wait is not worth a flicker. */
const LATE_MS = 400;
/** A press that comes this soon after something has appeared was aimed at what was there before. */
const AIMING_MS = 500;

export const useIsLate = (): boolean => useHasLasted(LATE_MS);

export function Loading({ class: extra = '' }: { class?: string }): VNode {
  const isLate = useIsLate();
  return (
    <p class={`loading ${extra}`} aria-live="polite">
      {isLate && commonText.loading}
    </p>
  );
}

export const LoadingScreen = ({ children }: { children?: ComponentChildren }): VNode => (
  <main class="loading-page screen desk" aria-busy="true">
    {children}
    <Loading />
  </main>
);

/** For what appears at a moment that the player did not choose. It takes no press until they can have seen it. */
export function Arriving({ children }: { children: ComponentChildren }): VNode {
  return <div class={useHasLasted(AIMING_MS) ? 'arrived' : 'arriving'}>{children}</div>;
}

const isSiteUp = (): Promise<boolean> =>
  fetch(location.pathname, { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok,
    () => false,
  );

/** Neither `value` nor `error` is there while it is on its way. */
interface Loaded<Value> {
  value?: Value;
  error?: unknown;
  tryAgain(): void;
}

export function useLoaded<Value>(load: () => Promise<Value>): Loaded<Value> {
  const [outcome, setOutcome] = useState<{ value?: Value; error?: unknown }>({});
  const [tries, setTries] = useState(1);

  async function attempt(signal: AbortSignal): Promise<void> {
    setOutcome({});
    try {
      setOutcome({ value: await load() });
    } catch (error) {
      setOutcome({ error });
      // Many browsers never ask again for a module that has once failed, and an update takes the old ones away.
      const isStuck = tries > 1 && isNotFetched(error);
      if (isStuck && (await isSiteUp()) && !signal.aborted) reloadPage();
    }
  }
  useAbortable(attempt, [tries]);

  return { ...outcome, tryAgain: () => setTries(tries + 1) };
}

/** For what a screen can go on without. It is undefined until it has come, however many tries that takes. */
export function useRetried<Value>(key: string, load: () => Promise<Value> | undefined): Value | undefined {
  const [loaded, setLoaded] = useState<{ key: string; value?: Value }>();
  async function fetchIt(signal: AbortSignal): Promise<void> {
    const value = await keepTrying(async () => load(), { signal });
    if (!signal.aborted) setLoaded({ key, value });
  }
  useAbortable(fetchIt, [key]);
  return loaded?.key === key ? loaded.value : undefined;
}
