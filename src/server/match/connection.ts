// Where a socket's messages come in. Whatever is wrong with one is refused here, to its sender alone.

import * as v from 'valibot';
import { InputError } from '../../core/problems.ts';
import { type Follow, type Hello, Moves, Ping, ToServer } from '../../protocol/to-server.ts';
import { greediest, type Source } from '../crowding.ts';
import { fieldProblem, isRefusal, requestProblem } from '../errors.ts';
import { setAvatar } from '../room/roster.ts';
import { isPlayer, type Link, refuse, screensOf, tell, type Visitor } from './audience.ts';
import type { Request } from './round-steps.ts';
import type { MatchRunner, RunnerOptions } from './runner.ts';

const MAX_MESSAGE_BYTES = 8000;
const MAX_SCREENS = 50;
/** Telling a game again costs as much as hearing this many messages. */
const RETELLING = 20;
/** Messages in a window. A page sends about three a second, and some dozens when it catches up. */
const WINDOW_MS = 5000;
const MOST_MESSAGES = 250;
const SHOWING_OFF_MS = 600;

export interface Guard extends Pick<RunnerOptions, 'store' | 'now' | 'warn'> {
  isHost(secret: string): boolean;
  /** A socket that came by a class's former code must prove that it belongs. */
  mayWatch: boolean;
  /** It is a page of another release, which would misread a match. */
  isOutdated?: boolean;
  source: Source;
  onFollow(message: Follow): void;
}

export interface Connection {
  visitor: Visitor;
  hear(text: string): void;
  /** With a hello, or by asking to follow. */
  hasGreeted(): boolean;
  gone(): void;
}

function parse(text: string): ToServer {
  if (text.length > MAX_MESSAGE_BYTES) throw new InputError(requestProblem('too-large-kb', MAX_MESSAGE_BYTES / 1000));
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw new InputError(requestProblem('not-json'));
  }
  // Nearly all messages are one of these two, and finding that out by trying each schema is slow.
  const type = (data as ToServer | null)?.type;
  const schema = type === 'moves' ? Moves : type === 'ping' ? Ping : ToServer;
  const { output, issues: [issue] = [] } = v.safeParse(schema, data, { abortEarly: true });
  if (issue) throw new InputError(fieldProblem(issue));
  return output as ToServer;
}

export function openConnection(
  runner: MatchRunner,
  socket: Link,
  { store, now, warn, isHost, mayWatch, isOutdated, source, onFollow }: Guard,
): Connection {
  // Whoever we close the socket on is gone from that moment, however long the closing takes.
  const link: Link = {
    send: socket.send,
    close() {
      runner.part(visitor, false);
      socket.close();
    },
  };
  const visitor: Visitor = { link, source };
  let windowEnds = 0;
  let heard = 0;
  let isFollowing = false;
  let showedOffAt = -Infinity;
  runner.visitors.add(visitor);

  function greet(hello: Hello): void {
    if (visitor.hello) throw new InputError(requestProblem('hello-repeated'));
    if (isOutdated) refuse(visitor, requestProblem('page-outdated'), true);
    else if ('secret' in hello && !isHost(hello.secret)) refuse(visitor, requestProblem('not-host'), true);
    else if (hello.as === 'screen' && !mayWatch) refuse(visitor, requestProblem('class-moved'), true);
    else {
      visitor.hello = hello;
      if (hello.as === 'screen') limitScreens();
      runner.welcome(visitor);
    }
  }

  function limitScreens(): void {
    const screens = screensOf(runner.visitors);
    const spare = screens.length > MAX_SCREENS && greediest(screens);
    if (!spare) return;
    refuse(spare, requestProblem('too-many-listeners'));
    spare.link.close();
  }

  function showOff(avatar?: number): void {
    const match = runner.match();
    const member = visitor.id === undefined ? undefined : match?.entrants.get(visitor.id);
    if (!member || !visitor.hello || !('avatar' in visitor.hello)) throw new InputError(requestProblem('not-playing'));
    if (avatar !== undefined) {
      visitor.hello.avatar = member.avatar = avatar;
      runner.touch();
      if (!member.isSimulated)
        store.write('not-joined', (db) => setAvatar(db, member.id, avatar)).catch(() => undefined);
    } else if (now() - showedOffAt >= SHOWING_OFF_MS && !match?.isPaused) {
      showedOffAt = now();
      for (const screen of screensOf(runner.visitors)) tell(screen, { type: 'wave', id: member.id });
    }
  }

  function obey(message: ToServer): void {
    if (message.type === 'ping') tell(visitor, { type: 'pong', sent: message.sent, now: now() });
    else if (message.type === 'hello') greet(message);
    else if (message.type === 'follow') {
      isFollowing = true;
      onFollow(message);
    } else if (!isPlayer(visitor)) throw new InputError(requestProblem('not-playing'));
    else if (message.type === 'moves') play(message);
    else if (message.type === 'avatar') showOff(message.avatar);
    else if (message.type === 'wave') showOff();
    else if ('game' in message) ask(message);
    else {
      runner.part(visitor, true);
      link.close();
    }
  }

  function ask(request: Request): void {
    heard += RETELLING;
    runner.ask(visitor, request);
  }

  function play(moves: Moves): void {
    try {
      runner.play(visitor, moves);
    } catch (error) {
      if (!isRefusal(error)) throw error;
      refuse(visitor, error.problem);
      heard += RETELLING;
    }
  }

  return {
    visitor,
    hasGreeted: () => isFollowing || visitor.hello !== undefined,
    gone: () => runner.part(visitor, false),
    hear(text) {
      if (!runner.visitors.has(visitor)) return;
      if (now() >= windowEnds) [windowEnds, heard] = [now() + WINDOW_MS, 0];
      if (++heard > MOST_MESSAGES) {
        refuse(visitor, requestProblem('too-many-requests'));
        return link.close();
      }
      try {
        obey(parse(text));
      } catch (error) {
        if (!isRefusal(error)) warn(String(error instanceof Error ? error.stack : error));
        refuse(visitor, isRefusal(error) ? error.problem : requestProblem('server-fault'));
      }
    },
  };
}
