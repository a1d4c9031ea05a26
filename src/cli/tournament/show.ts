// What `--show` serves: the whole show in one file, and a replay file for each entry, fetched when it is chosen.

import { seedFrom } from '../../core/random.ts';
import { beats } from '../../core/ranking.ts';
import { encodeReplay } from '../../core/replay.ts';
import type { Rules } from '../../core/rules.ts';
import { isOver, type Run, replayOf, scoreOf, startRun } from '../../core/run.ts';
import { BOT_REPLAY, BOT_SHOW, FACES, PLACES_SHOWN, PODIUM_PLACES } from '../../protocol/constants.ts';
import type { BotShow, Placing } from '../../protocol/live.ts';
import { fieldOf } from '../../server/match/field.ts';
import { replayFileOf, replayName } from '../bot/name.ts';
import { placingsAt, type Racer, raceOf } from './race.ts';
import { hasFinished, type Outcome, type Tournament } from './result.ts';

const bestOf = (runs: readonly Run[]): Run =>
  runs.reduce((best, run) => (beats(run.rules.best, scoreOf(run), scoreOf(best)) ? run : best));

/** Everyone has one, so that the list of games does not tell who failed. */
function gameOf({ runs = [] }: Outcome, { rules, seed }: Run): Run {
  const finished = runs.filter(isOver);
  return finished.length > 0 ? bestOf(finished) : (runs[0] ?? startRun(rules, seed));
}

/** As in the race, those at the back have no place. But a handful still get their medals. */
function podiumOf(rules: Rules, ids: readonly number[], racers: readonly Racer[]): Placing[] {
  const placings = placingsAt(rules, racers);
  const { top } = fieldOf(rules, ids, placings);
  const medals = racers.length > PLACES_SHOWN ? 1 : PODIUM_PLACES;
  return placings.filter((placing) => placing.place <= medals || top.includes(placing));
}

/** At least one entry must have finished, with its runs kept. */
export function filesOf({ mode: { rules }, entries }: Tournament): Record<string, string> {
  // Ids go by name, so no list or lane tells a rank.
  const byName = entries.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
  const entrants = byName.map(({ name }, id) => ({ id, name, avatar: seedFrom(name) % FACES, isHere: true }));
  const ids = entrants.map(({ id }) => id);
  const racers = byName.flatMap((entry, id) => (hasFinished(entry) ? { ...entry, id } : []));
  const top = podiumOf(rules, ids, racers);
  const winner = racers.find(({ id }) => id === top[0]?.id) as Racer;
  const game = bestOf(winner.runs);
  const games = byName.map((entry, id) => ({
    id,
    replay: `${BOT_REPLAY}-${id}`,
    file: replayFileOf(replayName(entry.name), gameOf(entry, game)),
  }));
  const show: BotShow = {
    match: {
      id: 0,
      settings: { mode: rules.id, format: 'alone' },
      modes: [rules.id],
      sets: [],
      phase: 'waiting',
      round: 0,
      isPaused: false,
      entrants,
      standings: { top },
      winner: { id: winner.id, mode: rules.id, replay: encodeReplay(replayOf(game)), ticks: game.ticks },
    },
    race: raceOf(rules, ids, racers),
    games: games.map(({ id, replay }) => ({ id, replay })),
  };
  return { [BOT_SHOW]: JSON.stringify(show), ...Object.fromEntries(games.map(({ replay, file }) => [replay, file])) };
}
