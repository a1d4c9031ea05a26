import type { Events } from '../http/events.ts';
import type { Reach } from '../http/reach.ts';
import type { Check } from '../runs/checker.ts';
import type { Store } from '../store/store.ts';

/** What the routes work with. */
export interface Context {
  store: Store;
  events: Events;
  reach: Reach;
  secret: string;
  check: Check;
}
