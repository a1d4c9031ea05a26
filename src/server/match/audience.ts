// Everyone who is connected to a room, and telling each what is theirs to know.

import type { Problem } from '../../core/problems.ts';
import type { FromServer, MatchView } from '../../protocol/live.ts';
import type { Hello } from '../../protocol/to-server.ts';
import type { Source } from '../crowding.ts';
import { type Match, presentRound } from './match.ts';
import { positionsIn } from './own.ts';
import { isDone, type Round } from './round.ts';
import { attendeesOf, dealtOf, matchViewsOf, placingsIn, raceOf } from './views.ts';

/** The server's end of a socket. */
export interface Link {
  send(text: string): void;
  close(): void;
}

export interface Visitor {
  link: Link;
  source: Source;
  hello?: Hello;
  /** Of the entrant that they are, once they are in the match. */
  id?: number;
  /** The room's player that they last proved to be. */
  player?: number;
  /** The code of the refusal that keeps them out of this match. */
  keptOutBy?: string;
  /** What they were last told of their place, or of the attendees. */
  told?: string;
}

export const tell = ({ link }: Visitor, message: FromServer): void => link.send(JSON.stringify(message));

export function refuse(visitor: Visitor, problem: Problem, isFinal = false): void {
  tell(visitor, { type: 'refused', ...problem, isFinal });
  if (isFinal) visitor.link.close();
}

function tellOnce(visitor: Visitor, message: FromServer): void {
  const text = JSON.stringify(message);
  if (visitor.told !== text) visitor.link.send(text);
  visitor.told = text;
}

export const isPlayer = ({ hello }: Visitor): boolean => hello?.as === 'player' || hello?.as === 'simulated';

export const screensOf = (visitors: Iterable<Visitor>): Visitor[] =>
  [...visitors].filter(({ hello }) => hello?.as === 'screen');

export function tellMatch(visitors: Iterable<Visitor>, match: Match | undefined, earlier: Map<number, number>): void {
  const views = match && matchViewsOf(match, earlier);
  // Most of the message is the same for all, and is written out once.
  const opening = JSON.stringify({ type: 'match', match: views?.match }).slice(0, -1);
  let onShow: Partial<MatchView> | undefined;
  for (const visitor of visitors) {
    const member = visitor.id === undefined ? undefined : match?.entrants.get(visitor.id);
    if (views && member) visitor.link.send(`${opening},"own":${JSON.stringify(views.ownOf(member))}}`);
    else if (visitor.hello && !(match && isPlayer(visitor))) {
      const forHost = visitor.hello.as === 'host' ? views?.forHost() : undefined;
      onShow ??= views?.onShow();
      tell(visitor, { type: 'match', match: views && { ...views.match, ...onShow, ...forHost } });
    }
  }
}

/** Their first game of that round, and their latest if that is another. */
export function tellGame(visitor: Visitor, round: Round): void {
  const game = visitor.id === undefined ? undefined : round.games.get(visitor.id);
  if (!game) return;
  for (const number of new Set([0, game.further?.length ?? 0]))
    tell(visitor, { type: 'dealt', game: dealtOf(round, game, number) });
}

/** Their game in the latest round, and any earlier one of which their device may have more to tell. */
export function tellGames(visitor: Visitor, rounds: readonly Round[]): void {
  for (const round of rounds) {
    const game = visitor.id === undefined ? undefined : round.games.get(visitor.id);
    if (game && (round === rounds.at(-1) || (round.rules.tick && !isDone(game, 0)))) tellGame(visitor, round);
  }
}

interface News {
  /** For now and then, since it may be a message to every player. */
  withPlaces: boolean;
  isBlocked?: boolean;
}

export function tellRace(visitors: Iterable<Visitor>, match: Match, now: number, news: News): void {
  const round = presentRound(match);
  const placings = round ? placingsIn(round) : [];
  const positions = round && news.withPlaces ? positionsIn(match, round, placings) : undefined;
  let race: string | undefined;
  for (const visitor of visitors) {
    if (visitor.hello?.as === 'host')
      tellOnce(visitor, { type: 'attendees', attendees: attendeesOf(match, placings, now), isBlocked: news.isBlocked });
    if (visitor.id !== undefined && round?.games.has(visitor.id)) {
      const position = positions?.get(visitor.id);
      if (position) tellOnce(visitor, { type: 'place', ...position });
    } else if (round && visitor.hello && (!isPlayer(visitor) || visitor.id !== undefined)) {
      race ??= JSON.stringify({ type: 'race', race: raceOf(match, round, placings, now) } satisfies FromServer);
      visitor.link.send(race);
    }
  }
}
