// A room's socket, which dials again whenever the line drops. Between its tries it asks for the room's changes, so a
// page that can never open one still hears of them.

import { BEAT_MS, KEY_HEADER, SOCKET_VERSION } from '../protocol/constants.ts';
import { fetchRoute } from '../protocol/fetch-route.ts';
import type { FromServer } from '../protocol/live.ts';
import type { Follow, ToServer } from '../protocol/to-server.ts';
import { createPinger } from './ping.ts';

export interface SocketOptions {
  /** The room's address. */
  room: string | URL;
  /** Lets the server tell this device from others at its address. */
  device?: string;
  /** Node 20 has no WebSocket of its own. */
  WebSocket?: unknown;
  /** What to say in a request for changes. */
  follow?(): Follow;
  /** While requests can do all that is wanted, a socket that is blocked is seldom tried. */
  canDoWithout?(): boolean;
  /** A request has got no answer either. */
  onUnreachable?(): void;
}

export interface Listener {
  opened(): void;
  /** It `isBlocked` if the server answers requests, and yet no socket opens. */
  closed(isBlocked: boolean): void;
  hear(message: FromServer): void;
  /** Every BEAT_MS, whether or not the line is up. */
  beat(): void;
}

export interface Socket {
  /** What is sent while the line is down is lost. */
  send(message: ToServer): void;
  /** The server's clock. */
  now(): number;
  redial(): void;
  /** For good. The listener hears nothing more. */
  close(): void;
}

const PATIENCE_MS = 4000;
/** Sockets that fail in a row while requests get through. One or two may only have met a restart. */
const BLOCKED_AFTER = 3;
const BLOCKED_DIAL_MS = 30_000;
const LONGEST_WAIT_MS = 2000;
/** A line that drops sooner does not shorten the wait for the next. */
const STEADY_MS = 5000;

export function openSocket(options: SocketOptions, listener: Listener): Socket {
  const Line = (options.WebSocket ?? WebSocket) as typeof WebSocket;
  const { room, device = '', follow, canDoWithout, onUnreachable } = options;
  const query = new URLSearchParams({ device, version: SOCKET_VERSION });
  const address = new URL(`api/live?${query}`, room).href.replace(/^http/, 'ws');
  /** Dials since a socket last opened, or a request last failed. */
  let dials = 0;
  let dialledAt: number | undefined;
  let isClosed = false;
  let line: WebSocket | undefined;
  /** For the next dial, for giving up on this one, or for taking its line to be steady. */
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  // Spread out, so that a school does not come back in one instant.
  const firstWait = 300 + Math.random() * 500;

  /** Says whether a socket is worth dialling. */
  async function askForChanges(): Promise<boolean> {
    const { key = '', at = '' } = follow?.() ?? {};
    const response = await fetchRoute(room, 'GET /api/changes', {
      query: { at },
      headers: { [KEY_HEADER]: key },
      signal: AbortSignal.timeout(PATIENCE_MS),
    }).catch(() => {});
    const answer = await response?.json().catch(() => {});
    if (isClosed) return false;
    // A class's former code is refused here, and yet opens a socket for those who belong.
    const isMoved = answer?.code === 'class-moved';
    if (response?.ok && answer) listener.hear({ type: 'changes', ...answer });
    else if (isMoved || answer?.code === 'no-such-class')
      listener.hear({ type: 'refused', code: answer.code, values: [], text: answer.error, isFinal: !isMoved });
    else onUnreachable?.();
    return isMoved || response?.ok === true;
  }

  /** Firefox delays a socket for longer each time that one fails, so none is dialled until a request gets through. */
  async function isWorthDialling(): Promise<boolean> {
    if (dialledAt === undefined) return true;
    if (await askForChanges())
      return dials < BLOCKED_AFTER || !canDoWithout?.() || performance.now() - dialledAt >= BLOCKED_DIAL_MS;
    dials = 0;
    return false;
  }

  async function dial(): Promise<void> {
    const isWorthIt = await isWorthDialling().catch(() => false);
    if (isClosed) return;
    if (!isWorthIt) return drop();
    dialledAt = performance.now();
    dials++;
    timer = setTimeout(drop, PATIENCE_MS);
    const own = new Line(address);
    line = own;
    // A close follows, but Node throws an error that nobody listens for.
    own.onerror = () => {};
    own.onclose = () => line === own && drop();
    own.onopen = () => {
      if (isClosed) return drop();
      clearTimeout(timer);
      timer = setTimeout(() => {
        failures = 0;
      }, STEADY_MS);
      dials = 0;
      // First, so that the clock is set before anything that names a time.
      pinger.opened();
      listener.opened();
    };
    own.onmessage = ({ data }) => {
      if (line !== own) return;
      const message = JSON.parse(data) as FromServer;
      pinger.hear(message);
      if (message.type !== 'pong') listener.hear(message);
    };
  }

  /** It does not wait for the line to close, which a dead one takes minutes to do. */
  function drop(wait = Math.min(LONGEST_WAIT_MS, firstWait * 1.3 ** failures++)): void {
    const dropped = line;
    line = undefined;
    dropped?.close();
    clearTimeout(timer);
    if (isClosed) return;
    timer = setTimeout(dial, wait);
    listener.closed(dials >= BLOCKED_AFTER);
  }

  const isOpen = (): boolean => line?.readyState === Line.OPEN;
  const send = (message: ToServer): void => void (isOpen() && line?.send(JSON.stringify(message)));
  const redial = (): void => void (line && drop(0));
  const pinger = createPinger({ send, redial, now: () => performance.now() });
  const beat = setInterval(() => {
    listener.beat();
    if (isOpen()) pinger.beat();
  }, BEAT_MS);
  timer = setTimeout(dial);

  return {
    send,
    redial,
    now: pinger.now,
    close() {
      isClosed = true;
      clearInterval(beat);
      // A browser logs an error for a socket that is closed while it is still dialling.
      if (line?.readyState !== Line.CONNECTING) drop();
    },
  };
}
