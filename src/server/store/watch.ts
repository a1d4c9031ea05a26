import { dayOf } from '../../core/calendar.ts';
import { messageOf } from '../../core/input-error.ts';
import type { ScoreFile } from '../../scorefile/read.ts';
import { FILED_GAME } from '../runs/find.ts';
import type { Store } from './store.ts';

const EVERY_MILLISECONDS = 1000;

/**
 * Notices what no request causes: a hand edit, midnight, and a disk that works again. It polls, because file events
 * miss network disks and links. Returns a function that stops it.
 */
export function watch(store: Store, announce: (game: string) => void, warn: (message: string) => void): () => void {
  let today = dayOf(Date.now());
  // Weak, so that a large file that has been replaced can go at once.
  const seen = new WeakSet<ScoreFile>();
  let isLooking = false;

  async function look(): Promise<void> {
    if (today !== dayOf(Date.now())) announce('*');
    today = dayOf(Date.now());
    const file = await store.scores();
    if (!seen.has(file)) announce(FILED_GAME);
    seen.add(file);
    await store.recover();
  }

  const timer = setInterval(async () => {
    if (isLooking) return;
    isLooking = true;
    await look().catch((error: unknown) => warn(messageOf(error)));
    isLooking = false;
  }, EVERY_MILLISECONDS).unref();
  store.scores().then(
    (file) => seen.add(file),
    () => undefined,
  );
  return () => clearInterval(timer);
}
