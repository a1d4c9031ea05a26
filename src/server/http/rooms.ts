// The open room and the classes, each with its own data folder.

import { basename, dirname } from 'node:path';
import { messageOf } from '../../core/problems.ts';
import type { HostTrouble } from '../../protocol/host.ts';
import type { ComparedRoom } from '../../protocol/restore.ts';
import { hostText } from '../../text/en/host.ts';
import { Refused, requestProblem, StorageError } from '../errors.ts';
import { refuse } from '../match/audience.ts';
import { clearWorkFolder, hasUnfinishedMoves } from '../moves.ts';
import { createQueue, type Queue, shared } from '../queues.ts';
import { type Class, type Classes, openClasses } from '../room/classes.ts';
import { createStore, type Store } from '../room/store.ts';
import { createRoom, inClass, type Room, type RoomOptions } from './room.ts';
import { troublesOf } from './watch.ts';

export interface Rooms {
  /** The data folder. */
  data: string;
  /** A restore puts another in its place. */
  readonly open: Room;
  classes: Classes;
  /** A class's room is made when it is first needed. */
  roomOf(which: Class): Room;
  /** No class stands for the open room. */
  roomAt(place: Class | undefined): Room;
  matchIn(place: Class | undefined): Promise<ComparedRoom['match']>;
  inUse(): Room[];
  /** What is wrong in any class's folder, once whatever a crash left undone there is finished. */
  classTroubles(): Promise<HostTrouble[]>;
  /** Tries once more to store every match, and says of each that it could not why not. */
  unstoredMatches(): Promise<string[]>;
  remove(which: Class): Promise<void>;
  /** For work on whole rooms, which deleting a class also waits its turn for. */
  inTurn: Queue;
  /** Throws if one of these rooms has a match under way, or one that its disk lacks. */
  refuseMidMatch(places: (Class | undefined)[]): Promise<void>;
  /** Closes these rooms while `move` changes their files, and opens them anew. Their pages then connect again. */
  replace(places: (Class | undefined)[], move: () => void): Promise<void>;
  /** Removes what a restore unpacked. It never fails. */
  clearWork(): void;
  endStreams(): void;
  close(): Promise<void>;
}

/** A match on a damaged database can be neither ended nor stored, so it must not hold up a restore. */
const isSound = ({ store }: Room): Promise<boolean> => store.database().then(Boolean, () => false);

/** Its `text` then says where it is, as its fields do. */
function placed(trouble: HostTrouble): HostTrouble {
  const { text, folder, class: name } = trouble;
  if (!folder) return trouble;
  return { ...trouble, text: name ? hostText.inClass(name, folder, text) : hostText.inFolder(folder, text) };
}

export function createRooms(openStore: Store, options: RoomOptions): Rooms {
  const { warn } = options;
  const data = dirname(openStore.scoresPath);
  const classes = openClasses(data);
  const opened = new Map<Class, Room>();
  const stores = new Map<Class, Store>();
  const inTurn = createQueue();
  let isClosing = false;

  function storeOf(which: Class): Store {
    const store = stores.get(which) ?? createStore(which.folder, { isOpen: false });
    stores.set(which, store);
    return store;
  }

  async function troublesIn(which: Class): Promise<HostTrouble[]> {
    const store = storeOf(which);
    await classes.putBack(which);
    // A room's own watch recovers it. A failure is among the troubles.
    if (!opened.has(which)) await store.recover().catch(() => undefined);
    const room = opened.get(which);
    const troubles = await (room ? troublesOf(room) : store.troubles());
    if (!opened.has(which)) store.rest();
    return troubles.map((trouble) => ({ ...trouble, folder: basename(which.folder), class: which.facts.name }));
  }

  const classTroubles = shared(createQueue(), async () => {
    const troubles = [...classes.troubles];
    for (const which of classes.all()) {
      const found = isClosing ? [] : await troublesIn(which);
      // One that was deleted meanwhile has none.
      if (classes.withCode(which.facts.code) === which) troubles.push(...found);
    }
    return troubles.map(placed);
  });

  function roomOf(which: Class): Room {
    const known = opened.get(which);
    if (known) return known;
    const room = createRoom(options, storeOf(which), which);
    opened.set(which, room);
    // The open room's host is shown each class's name, code and troubles.
    room.events.listen({ hear: (topic) => topic === '*' && open.events.announce('host') });
    return room;
  }

  let open = createRoom(options, openStore);
  const inUse = (): Room[] => [open, ...opened.values()];
  const roomAt = (place: Class | undefined): Room => (place ? roomOf(place) : open);

  async function matchIn(place: Class | undefined): Promise<ComparedRoom['match']> {
    const room = roomAt(place);
    await room.runner.opened;
    const phase = (await isSound(room)) ? (room.runner.match()?.phase ?? 'over') : 'over';
    if (phase === 'over') return undefined;
    return phase === 'waiting' ? phase : 'on';
  }

  function clearWork(): void {
    try {
      clearWorkFolder(data);
    } catch (error) {
      warn(messageOf(error));
    }
  }

  function reopen({ store, runner, class: which }: Room): void {
    store.rest();
    if (which) {
      opened.delete(which);
      stores.delete(which);
    } else {
      const fresh = createStore(data);
      open = createRoom(options, fresh);
      fresh.claim();
    }
    for (const { link } of runner.visitors) link.close();
  }

  clearWork();
  void classTroubles().then((troubles) => {
    for (const { text } of troubles) warn(text);
  });

  return {
    data,
    inUse,
    classTroubles,
    classes,
    roomOf,
    roomAt,
    matchIn,
    inTurn,
    clearWork,
    get open() {
      return open;
    },

    async refuseMidMatch(places) {
      for (const which of places) {
        const room = roomAt(which);
        await room.runner.settled();
        if (room.runner.unstored() && (await isSound(room))) throw new Refused(409, requestProblem('quit-unstored'));
        if ((await matchIn(which)) !== 'on') continue;
        throw new Refused(
          409,
          which ? requestProblem('class-mid-match', which.facts.name) : requestProblem('match-under-way'),
        );
      }
    },

    async replace(places, move) {
      if (isClosing) throw new StorageError('stopping');
      const closing = places.map(roomAt);
      await Promise.allSettled(closing.map((room) => room.close(true)));
      try {
        move();
      } finally {
        // Half moved, they stay closed until the next start puts that right.
        if (!hasUnfinishedMoves(data)) closing.forEach(reopen);
        open.events.announce('*');
      }
    },

    remove: (which) =>
      inTurn(async () => {
        classes.refuseCopied(which);
        const room = roomOf(which);
        for (const visitor of room.runner.visitors) refuse(visitor, requestProblem('no-such-class'), true);
        await room.close();
        await classes.remove(which).finally(() => {
          opened.delete(which);
          stores.delete(which);
        });
        open.events.announce('host');
      }),

    async unstoredMatches() {
      await Promise.all(inUse().map(({ runner }) => runner.settled()));
      return inUse().flatMap(({ runner, class: which }) =>
        runner.unstored() ? inClass(which, runner.trouble()?.text ?? '') : [],
      );
    },

    endStreams() {
      for (const { events } of inUse()) events.close();
    },

    async close() {
      isClosing = true;
      await inTurn(() => undefined);
      const resting = [...stores].flatMap(([which, store]) => (opened.has(which) ? [] : store));
      await Promise.all([...inUse(), ...resting].map((each) => each.close().catch((error) => warn(messageOf(error)))));
    },
  };
}
