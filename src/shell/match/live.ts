import type { ReadonlySignal } from '@preact/signals';
import type { Attendee, MatchView, Own, Race } from '../../protocol/live.ts';

/** A room's match as this page last heard of it. */
export interface Live {
  match: ReadonlySignal<MatchView | undefined>;
  /** The last word of the present round. It stays through `counting`. */
  race: ReadonlySignal<Race | undefined>;
  own: ReadonlySignal<Own | undefined>;
  attendees: ReadonlySignal<readonly Attendee[]>;
  isConnected: ReadonlySignal<boolean>;
  /** The server's clock. */
  now(): number;
  /** Hears of each player who waves, until the function that it returns is called. */
  onWave(listener: (id: number) => void): () => void;
}
