// A room's match, and what drives it: the host's commands, visitors who come and go, and the beat.

import { InputError, messageOf, type Problem } from '../../core/problems.ts';
import type { Rules } from '../../core/rules.ts';
import { BEAT_MS } from '../../protocol/constants.ts';
import type { MatchCommand, MatchSettings } from '../../protocol/match.ts';
import type { Moves } from '../../protocol/to-server.ts';
import type { Database } from '../db/database.ts';
import { Refused, requestProblem } from '../errors.ts';
import { createQueue } from '../queues.ts';
import type { Jobs } from '../room/thread.ts';
import { tellGames, tellMatch, tellRace, type Visitor } from './audience.ts';
import { lastTimesIn } from './last-times.ts';
import * as machine from './match.ts';
import { settingsForMissed } from './missed.ts';
import { closeMatches, leftOpen, openMatch, rulesOf, saveSettings } from './records.ts';
import type { Round } from './round.ts';
import { createRoundSteps, type Request } from './round-steps.ts';
import { createSaver, type SaverOptions } from './saver.ts';
import { createSeating } from './seating.ts';
import { createStudyQueue } from './slips.ts';
import { type LastTime, standingsOf } from './standings.ts';

export interface RunnerOptions extends SaverOptions {
  jobs: Jobs;
  /** Milliseconds, by a clock that nobody sets. */
  now(): number;
  newSeed: machine.NewSeed;
  /** The database that has the host's sets of questions. */
  sets(): Promise<Database | undefined>;
}

const BEATS_A_SECOND = 1000 / BEAT_MS;
/** After this long the podium gives way to the boards. */
const PODIUM_STAYS_MS = 10 * 60_000;
/** Or this long, while the host holds a question there. */
const HELD_STAYS_MS = 60 * 60_000;
/** Firefox waits up to a minute between its tries at a socket that fails. */
const BLOCKED_MS = 70_000;

const closingTime = ({ overAt = Infinity, review }: machine.Match): number =>
  (review?.at ?? overAt) + (review?.isHeld ? HELD_STAYS_MS : PODIUM_STAYS_MS);

export interface MatchRunner {
  visitors: Set<Visitor>;
  match(): machine.Match | undefined;
  /** Whether a player is in a match that is under way. */
  isPlaying(id: number): boolean;
  /** Resolves once any match that the last server left open has been taken up. */
  opened: Promise<unknown>;
  /** After a hello that is in order. */
  welcome(visitor: Visitor): void;
  /** `isForGood` if they said so. Otherwise they may be back in a moment. */
  part(visitor: Visitor, isForGood: boolean): void;
  play(visitor: Visitor, moves: Moves): void;
  ask(visitor: Visitor, request: Request): void;
  /** Has everyone told of a change to the entrants, soon. */
  touch(): void;
  /** Has the host told that something between a device and the server does not pass sockets on. */
  noteBlocked(): void;
  command(command: MatchCommand): Promise<void>;
  /** To be called about every BEAT_MS. */
  beat(): void;
  /** Takes up what the host has changed about players: names, hiding, deleting, speeds and devices. */
  refresh(): void;
  /** A match that has not begun draws its questions again, if any are from this set. */
  takeUpSet(id: string): void;
  /** What the disk still lacks, as a function that writes it to any database. Calling that does not mark it as stored. */
  unstored(): ((db: Database) => void) | undefined;
  /** Why the match is not stored, while it is not. */
  trouble(): Problem | undefined;
  /** Resolves once nothing is left to look up, and after one more try to store what the disk lacks. */
  settled(): Promise<unknown>;
}

const setsOf = (settings: MatchSettings): string[] =>
  [settings, ...(settings.rounds ?? [])].flatMap(({ set }) => set ?? []);

const roundsOf = (settings: MatchSettings): string =>
  JSON.stringify({ ...settings, format: undefined, teams: undefined });

export function createRunner({ store, jobs, now, newSeed, sets, announce, warn }: RunnerOptions): MatchRunner {
  const visitors = new Set<Visitor>();
  // Whatever waits for the disk takes its turn here, so that each step finds the match as the last one left it.
  const steps = createQueue();
  const saver = createSaver({ store, announce, warn });
  const seating = createSeating(store, visitors, now);
  let match: machine.Match | undefined;
  /** The last one that was played, in which a device that was cut off may still have a game to report. */
  let previous: machine.Match | undefined;
  let earlier = new Map<number, number>();
  let beats = 0;
  let isTouched = false;
  let blockedAt = -Infinity;

  const inTurn = (step: () => unknown): Promise<unknown> =>
    steps(step).catch((error: unknown) => warn(messageOf(error)));

  const isUnderWay = (): boolean => match !== undefined && match.phase !== 'waiting' && match.phase !== 'over';
  const close = (over: machine.Match): void => void inTurn(() => match === over && replace());
  // A database that cannot be read does not stop the show.
  const lastTimes = (played: machine.Match, round: Round): Promise<Map<number, LastTime>> =>
    store
      .database()
      .then((db) => lastTimesIn(db, played.id, round.rules))
      .catch(() => new Map());
  const around = { visitors, saver, jobs, now, newSeed, announce };
  const rounds = createRoundSteps({ ...around, lastTimes, inTurn, publish, touch, close });

  const study = createStudyQueue(jobs, (studied) => {
    touch();
    if (studied === match) void saver.save(studied);
  });

  function touch(): void {
    isTouched = true;
  }

  function publish(): void {
    isTouched = false;
    tellMatch(visitors, match, earlier);
    if (match) void saver.saveIfChanged(match);
  }

  async function welcome(visitor: Visitor): Promise<void> {
    const present = match;
    if (present) await seating.seat(present, visitor);
    if (present && visitor.id !== undefined) {
      const round = machine.dealLate(present, visitor.id, now(), newSeed);
      if (round) saver.noteDealt(round, [visitor.id]);
      isTouched = true;
      // A newcomer must be in the host's list of players to be granted a speed.
      announce('host');
    }
    tellMatch([visitor], present, earlier);
    tellGames(visitor, [...(previous?.rounds ?? []), ...(present?.rounds ?? [])]);
  }

  /** Trouble in the open room's database stops only a match of the sets that are there. */
  async function rulesIn(settings: MatchSettings): Promise<Rules[]> {
    const databases = setsOf(settings).length > 0 ? [await store.database(), await sets().catch(() => undefined)] : [];
    return rulesOf(settings, databases, newSeed);
  }

  async function change(waiting: machine.Match, settings: MatchSettings, kept?: Rules[]): Promise<void> {
    const rules = kept ?? (await rulesIn(settings));
    await saver.flushWith((db) => saveSettings(db, waiting.id, settings, rules));
    isTouched = true;
    machine.changeSettings(waiting, settings, rules);
  }

  /** Whoever is connected goes on to the new match. Without settings there is none. */
  async function replace(settings?: MatchSettings): Promise<void> {
    const rules = settings ? await rulesIn(settings) : [];
    const opened = await saver.flushWith((db) => (settings ? openMatch(db, settings, rules) : closeMatches(db)));
    if (match?.finished.length) {
      previous = match;
      earlier = new Map(standingsOf(match).map(({ id, place }) => [id, place]));
    }
    match = opened || undefined;
    await seating.seatAll(match);
    isTouched = true;
    announce('match');
  }

  async function end(ended: machine.Match): Promise<void> {
    if (ended.phase === 'waiting') return replace();
    Object.assign(ended, { isEnded: true, isPaused: false });
    if (ended.phase === 'between') rounds.showResults(ended);
    else rounds.stop(ended, true);
  }

  async function obey(command: MatchCommand): Promise<void> {
    if (command.type === 'new') {
      if (isUnderWay()) throw new Refused(409, requestProblem('match-under-way'));
      const { type: _, teams = 2, ...rest } = command;
      const settings = { ...rest, teams: rest.format === 'teams' ? teams : undefined };
      if (match?.phase !== 'waiting') return replace(settings);
      // Its teams can change even when its set has been deleted.
      return change(match, settings, roundsOf(settings) === roundsOf(match.settings) ? match.rules : undefined);
    }
    if (command.type === 'missed') {
      await saver.flush();
      await obey({ type: 'new', ...settingsForMissed(await store.database(), command.of, match?.settings) });
      return void (match && machine.isAnyoneHere(match) && rounds.start(match));
    }
    if (command.match !== match?.id) throw new Refused(409, requestProblem('match-stale'));
    switch (command.type) {
      case 'start':
        return void ((match.phase === 'waiting' || match.phase === 'between') && rounds.start(match));
      case 'next':
        return void (command.round === machine.presentRound(match)?.number && rounds.stop(match, true));
      case 'end':
        return end(match);
      case 'eyes-up':
        return machine.pause(match, command.on, now());
      case 'review':
        if (match.phase === 'over') match.review = { step: command.step, isHeld: command.isHeld, at: now() };
        return;
      case 'remove':
        return seating.takeOut(match, command.player);
      case 'again':
      case 'close':
        if (isUnderWay()) throw new Refused(409, requestProblem('match-under-way'));
        await replace(command.type === 'again' ? match.settings : undefined);
        if (match && machine.isAnyoneHere(match)) rounds.start(match);
    }
  }

  return {
    visitors,
    touch,
    match: () => match,
    isPlaying: (id) => match !== undefined && isUnderWay() && machine.hasEntered(match, id),
    settled: () => steps(saver.flush),
    unstored: saver.unstored,
    trouble: saver.trouble,
    welcome: (visitor) => void inTurn(() => visitors.has(visitor) && welcome(visitor)),

    opened: inTurn(async () => {
      // A database that cannot be read is among the room's troubles already.
      const db = await store.database().catch(() => undefined);
      match = db && leftOpen(db, now());
    }),

    command: (command) =>
      steps(async () => {
        isTouched = true;
        await obey(command).finally(() => isTouched && publish());
        await saver.flush();
      }),

    takeUpSet: (id) =>
      void inTurn(async () => {
        if (match?.phase === 'waiting' && setsOf(match.settings).includes(id)) await change(match, match.settings);
      }),

    noteBlocked() {
      blockedAt = now();
    },

    part(visitor, isForGood) {
      visitors.delete(visitor);
      if (!match || visitor.id === undefined) return;
      machine.depart(match, visitor.id, now(), isForGood);
      visitor.id = undefined;
      isTouched = true;
    },

    play(visitor, moves) {
      const playedIn = previous?.rounds.some(({ id }) => id === moves.game) ? previous : match;
      if (!playedIn) throw new InputError(requestProblem('not-playing'));
      rounds.takeMoves(playedIn, visitor, moves);
    },

    ask(visitor, request) {
      if (!match) throw new InputError(requestProblem('not-playing'));
      rounds.grant(match, visitor, request);
    },

    beat() {
      const isSecond = ++beats % BEATS_A_SECOND === 0;
      if (isSecond) void saver.flush();
      const time = now();
      if ((match && machine.dropAbsent(match, time)) || isTouched) publish();
      if (!match) return;
      rounds.advance(match);
      void study(match);
      if (time > closingTime(match) && isSecond) close(match);
      tellRace(visitors, match, time, { withPlaces: isSecond, isBlocked: time - blockedAt < BLOCKED_MS });
    },

    refresh: () =>
      void inTurn(async () => {
        for (const visitor of await seating.refresh(match)) await welcome(visitor);
        if (match) publish();
      }),
  };
}
