// This page's one socket. It keeps the page in step with the room, and a match's screen borrows it.

import { batch, computed, effect, signal } from '@preact/signals';
import { type Listener, openSocket, type Socket } from '../../client/socket.ts';
import { partsOfAddress } from '../../core/links.ts';
import type { RoomStatus } from '../../protocol/changes.ts';
import type { FromServer } from '../../protocol/live.ts';
import type { Follow } from '../../protocol/to-server.ts';
import { serverLinkText } from '../../text/en.ts';
import { isGameRunning } from '../data/clock.ts';
import { findMode } from '../data/games.ts';
import { dismiss, notify } from '../data/notices.ts';
import { deliver } from '../data/outbox.ts';
import { player } from '../data/players.ts';
import { classId } from '../data/room.ts';
import { ANY_TOPIC, changesTo, isInReach, isLive, isStopped, openMatch, serverChanges } from '../data/server.ts';
import { shownAddress } from '../ui/router.ts';
import { autoJoinMatches } from './auto-join.ts';

const DEVICE_KEY = 'study-break/1/device';
const RETRY_MS = 3000;
const GAME_OVER_CHECK_MS = 250;

const isHidden = signal(document.hidden);
const key = computed(() => (classId && player.value?.key) || undefined);
const at = computed(() =>
  isHidden.value ? undefined : (findMode(partsOfAddress(shownAddress.value)[0] ?? '')?.id ?? ''),
);

let socket: Socket | undefined;
let isOpen = false;
let borrower: Listener | undefined;
/** What the server said last, and what the screens have been brought up to. */
let latest: RoomStatus | undefined;
let shown: RoomStatus | undefined;
let waiting: number | undefined;

const follow = (): Follow => ({ type: 'follow', key: key.value, at: key.value && at.value });

/** The same in every tab of this browser, or without storage in this one. */
function deviceId(): string {
  const fresh = Math.random().toString(36).slice(2);
  try {
    const id = localStorage.getItem(DEVICE_KEY) ?? fresh;
    localStorage.setItem(DEVICE_KEY, id);
    return id;
  } catch {
    return fresh;
  }
}

/** Has the screens fetch what has changed. That waits while the tab is hidden, or a game's clock runs. */
function catchUp(): void {
  clearTimeout(waiting);
  if (!latest || isHidden.peek()) return;
  if (isGameRunning()) {
    waiting = window.setTimeout(catchUp, GAME_OVER_CHECK_MS);
    return;
  }
  const { room, counts, match } = latest;
  const changed = Object.keys(counts).filter((topic) => counts[topic] !== shown?.counts[topic]);
  const isBack = !isLive.peek();
  const isAllNew = isBack || room !== shown?.room || changed.includes('*');
  shown = latest;
  latest = undefined;
  batch(() => {
    openMatch.value = match;
    isLive.value = true;
    if (isAllNew) serverChanges.value++;
    else if (changed.length > 0) for (const topic of [...changed, ANY_TOPIC]) changesTo(topic).value++;
  });
  if (isBack) void deliver();
}

function onUnreachable(): void {
  latest = undefined;
  openMatch.value = undefined;
  isLive.value = false;
}

function hear(message: FromServer): void {
  if (message.type === 'changes') {
    latest = message;
    isInReach.value = true;
    catchUp();
  } else if (message.type === 'stopped') {
    isStopped.value = true;
    notify('stopped', serverLinkText.stopped);
  } else if (message.type === 'refused' && ['class-moved', 'no-such-class'].includes(message.code)) {
    // Each screen then gets the same refusal, and says so in its own way.
    if (isLive.peek()) serverChanges.value++;
    onUnreachable();
  }
  if (borrower) borrower.hear(message);
  else if (message.type === 'refused' && message.isFinal) hangUp();
}

function dial(): Socket {
  return openSocket(
    { room: location.href, device: deviceId(), follow, canDoWithout: () => !borrower, onUnreachable },
    {
      hear,
      beat: () => borrower?.beat(),
      opened() {
        isOpen = true;
        isStopped.value = false;
        dismiss('stopped');
        borrower?.opened();
        socket?.send(follow());
      },
      closed(isBlocked) {
        isOpen = false;
        borrower?.closed(isBlocked);
      },
    },
  );
}

function hangUp(): void {
  socket?.close();
  socket = undefined;
  isOpen = false;
}

/**
 * Tells the server where this page is, which it answers with the room's changes. A hidden page keeps a socket only for
 * a match: a locked phone's would die unnoticed, and an open one keeps a page out of the back/forward cache.
 */
function checkIn(): void {
  if (isHidden.peek() && !borrower) hangUp();
  else socket ??= dial();
  socket?.send(follow());
}

/** For one screen at a time. A socket says hello only once, so the page dials afresh when it is given back. */
export function borrowSocket(listener: Listener): Socket {
  if (borrower) hangUp();
  borrower = listener;
  socket ??= dial();
  if (isOpen) queueMicrotask(() => borrower === listener && listener.opened());
  const lent = socket;
  return {
    ...lent,
    close() {
      if (borrower !== listener) return;
      borrower = undefined;
      hangUp();
      // The next screen may be about to borrow one.
      setTimeout(checkIn);
    },
  };
}

export function followRoom(): void {
  if (classId) autoJoinMatches();
  document.addEventListener('visibilitychange', () => {
    isHidden.value = document.hidden;
  });
  isHidden.value = document.hidden;
  effect(() => {
    void [key.value, at.value];
    checkIn();
  });
  // A request can fail while the socket is well. The server's next word has every screen ask again.
  effect(() => {
    const timer = isLive.value && isInReach.value ? undefined : setInterval(checkIn, RETRY_MS);
    return () => clearInterval(timer);
  });
}
