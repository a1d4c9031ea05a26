import { signal } from '@preact/signals';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import { createClient } from '../../client/client.ts';
import type { Seat } from '../../client/seat.ts';
import type { Problem } from '../../core/problems.ts';
import type { Attendee, FromServer, MatchView, Own, Position, Race } from '../../protocol/live.ts';
import type { Hello, ToServer } from '../../protocol/to-server.ts';
import { commonText } from '../../text/en.ts';
import type { MatchCode } from '../action/action-game.ts';
import { findMode } from '../data/games.ts';
import { keepTryingAloud } from '../data/retry.ts';
import { inOwnWords, serverChanges } from '../data/server.ts';
import { load } from '../stage/sprites.ts';
import { borrowSocket } from './following.ts';

/** A room's match as this page last heard of it. */
class LiveState {
  match = signal<MatchView>();
  /** The last word of the present round. It stays through `counting`. */
  race = signal<Race>();
  own = signal<Own>();
  attendees = signal<readonly Attendee[]>([]);
  isConnected = signal(true);
  /** Whether the server has said yet if there is a match. */
  hasHeard = signal(false);
  seat = signal<Seat>();
  position = signal<Position>();
  /** Why the server has closed the socket for good, or keeps this player out of the present match. */
  refusal = signal<Problem>();
  /** Something on the way to the server lets requests through, and not this page's socket. */
  isBlocked = signal(false);
  /** The host is told when that has befallen another device. */
  areOthersBlocked = signal(false);
}

export interface Live extends LiveState {
  /** The server's clock. */
  now(): number;
  /** Hears of each player who waves, until the function that it returns is called. */
  onWave(listener: (id: number) => void): () => void;
  send(message: ToServer): void;
  /** Has `close` tell the server not to wait for this player. */
  meanToLeave(): void;
  close(): void;
}

/** The code of each mode that has been fetched for a match. */
export const loadedModes = signal<Readonly<Record<string, MatchCode>>>({});

async function loadMode(id: string): Promise<void> {
  const code: MatchCode | undefined = await findMode(id)?.load();
  if (code && !loadedModes.peek()[id]) loadedModes.value = { ...loadedModes.peek(), [id]: code };
  for (const sprites of (code?.game ?? code)?.sprites ?? []) void load(sprites);
}

/** One after another, since a whole class shares one link. One that fails is tried again when its game is dealt. */
async function loadRounds({ modes, round }: MatchView): Promise<void> {
  for (const id of new Set([...modes.slice(round), ...modes])) await loadMode(id).catch(() => {});
}

function openLive(hello: Hello): Live {
  const waves = new Set<(id: number) => void>();
  const state = new LiveState();
  /** Its words may take a while to fetch, and by then it may be over. */
  let refused: Problem | undefined;
  let isLeaving = false;
  const lifetime = new AbortController();

  function takeMatch(match: MatchView | undefined, own: Own | undefined): void {
    if (match?.game !== state.match.peek()?.game) {
      state.race.value = undefined;
      state.position.value = undefined;
    }
    // Joining may have put this player on the roster.
    if (own && own.id !== state.own.peek()?.id) serverChanges.value++;
    state.match.value = match;
    state.own.value = own;
    state.hasHeard.value = true;
    refused = undefined;
    state.refusal.value = undefined;
    if (match && own) void loadRounds(match);
  }

  function onMessage(message: FromServer): void {
    state.seat.value = connection.playing();
    if (message.type === 'match') takeMatch(message.match, message.own);
    else if (message.type === 'race') state.race.value = message.race;
    else if (message.type === 'place') state.position.value = message;
    else if (message.type === 'attendees') {
      state.attendees.value = message.attendees;
      state.areOthersBlocked.value = message.isBlocked === true;
    } else if (message.type === 'wave') for (const listener of waves) listener(message.id);
    else if (message.type === 'refused' && (message.isFinal || message.isKeptOut)) {
      refused = message;
      void inOwnWords(message).then((text) => {
        if (refused === message) state.refusal.value = { ...message, text };
      });
    }
  }

  const connection = createClient(borrowSocket, {
    hello: () => hello,
    versionsOf: (id) => loadedModes.peek()[id]?.versions ?? [],
    prepare: (message) =>
      message.type === 'dealt' && !loadedModes.peek()[message.game.mode]
        ? keepTryingAloud(() => loadMode(message.game.mode), 'mode', commonText.notFetched, lifetime.signal)
        : undefined,
    onMessage,
    onLine: (isUp, isBlocked = false) => {
      state.isConnected.value = isUp;
      state.isBlocked.value = isBlocked;
    },
  });

  return {
    ...state,
    now: connection.now,
    send(message) {
      if (message.type === 'avatar' && 'avatar' in hello) hello.avatar = message.avatar;
      connection.send(message);
    },
    meanToLeave() {
      isLeaving = true;
    },
    close() {
      if (isLeaving) connection.send({ type: 'leave' });
      connection.close();
      lifetime.abort();
    },
    onWave(listener) {
      waves.add(listener);
      return () => void waves.delete(listener);
    },
  };
}

/** Follows the room for as long as the component lives, as whoever the first `hello` says. */
export function useLive(hello: Hello): Live {
  // A host may change their link.
  const secret = 'secret' in hello && hello.secret;
  const live = useMemo(() => openLive({ ...hello }), [secret]);
  useLayoutEffect(() => live.close, [live]);
  return live;
}
