import { describe, expect, test } from 'vitest';
import { placeRound } from '../../client/places.ts';
import { range } from '../../core/numbers.ts';
import { rulesFor } from '../../core/rules.ts';
import { allModes } from '../../games/server.ts';
import { ownOf, playAs, started } from '../testing/matches.ts';
import { awardsOf } from './awards.ts';
import { matchRecords } from './csv.ts';
import { pastMatches } from './records.ts';
import { matchTally } from './standings.ts';

const [MOLES, HUNT] = ['whac-a-mole', 'gold-hunt'].map((game) => rulesFor(allModes, { game }));

const result = (id, score, more = {}) => ({
  id,
  score,
  progress: score,
  mark: 0,
  isOver: true,
  ticks: 0,
  hasMoved: true,
  deeds: {},
  ...more,
});

/** One round of moles. `teams` has each player's. */
const played = (scores, teams = []) => ({
  settings: teams.length > 0 ? { mode: MOLES.id, format: 'teams', teams: 3 } : { mode: MOLES.id, format: 'alone' },
  rules: [MOLES],
  finished: [scores.map((score, id) => result(id, score, { deeds: { streak: score } }))],
  entrants: new Map(scores.map((_, id) => [id, { team: teams[id] }])),
});

const recordsIn = async (store) => (await matchRecords(await store.database()).next()).value;

describe('a place', () => {
  test('comes with the figure that decided it, and a tie-break only where one parted two players', () => {
    const stopped = (id, progress, mark) => result(id, 40, { progress, mark, isOver: false });
    const whole = (id, score, choices) => result(id, score, { progress: 5, deeds: { choices } });
    const outcomes = [whole(1, 50, 2), whole(2, 50, 1.5), whole(3, 60, 0), stopped(4, 3, 31), stopped(5, 3, 20)];
    const placings = placeRound(HUNT, [...outcomes, stopped(6, 1, 8)]);
    expect(placings.map(({ id, isByProgress, tieBreak }) => [id, isByProgress, tieBreak])).toEqual([
      [2, undefined, { by: 'choices', value: 1.5 }],
      [1, undefined, { by: 'choices', value: 2 }],
      [3, undefined, undefined],
      [5, true, { by: 'score', value: 20 }],
      [4, true, { by: 'score', value: 31 }],
      [6, true, undefined],
    ]);
  });

  test('among the first five is shown with all who share it, and none of them takes an award from the rest', () => {
    const sixFirst = played([9, 9, 9, 9, 9, 9, 3]);
    expect(matchTally(sixFirst).top.map(({ place }) => place)).toEqual([1, 1, 1, 1, 1, 1]);
    expect(awardsOf(sixFirst, new Map()).awards.map(({ id }) => id)).toEqual([6]);
    expect(matchTally(played([9, 8, 7, 6, 5, 5, 5, 4])).top.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 5, 5]);
  });

  test('of a team goes by its exact mean, shown with enough decimals, and an empty team has none', () => {
    const teamsBy = (count, isRed) =>
      matchTally(
        played(
          range(count).map((at) => 99 - at),
          range(count).map((at) => (isRed(at + 1) ? 0 : 1)),
        ),
      ).teams;
    // 100, 66, 62 and 60, against 85, 75, 70, 68 and 64.
    expect(teamsBy(9, (place) => [1, 6, 8, 9].includes(place))).toEqual([
      { team: 1, place: 1, points: 72.4 },
      { team: 0, place: 2, points: 72 },
    ]);
    expect(teamsBy(10, (place) => [2, 4, 5, 9].includes(place))).toEqual([
      { team: 1, place: 1, points: 70.83 },
      { team: 0, place: 2, points: 70.75 },
    ]);
  });
});

describe('an award', () => {
  /** Players are placed in this order. */
  function awardsFor(...streaks) {
    const finished = [streaks.map((streak, id) => result(id, 99 - id, { deeds: { streak } }))];
    return awardsOf({ ...played(streaks), finished }, new Map()).awards.map(({ id, isBest }) => [id, isBest]);
  }

  test('goes to the podium only when everyone is on it', () => {
    expect(awardsFor(2, 3, 4)).toEqual([[2, true]]);
    expect(awardsFor(2, 3, 4, 2)).toEqual([[3, false]]);
  });

  test('claims the best only if nobody else did as well', () => {
    expect(awardsFor(5, 5, 5, 6, 2)).toEqual([[3, true]]);
    expect(awardsFor(6, 5, 5, 6, 2)).toEqual([[3, false]]);
    expect(awardsFor(9, 5, 5, 6, 2)).toEqual([[3, false]]);
  });

  test('goes to all equals, or to none if they are too many', () => {
    expect(awardsFor(2, 2, 2, 4, 3, 4)).toEqual([
      [3, false],
      [5, false],
    ]);
    expect(awardsFor(2, 2, 2, 4, 4, 4, 4, 4)).toEqual([]);
  });
});

describe('a match in which nobody scored', () => {
  test.each(['alone', 'teams'])('has no winner, played %s', async (format) => {
    const { players, screen, order, pass, reach } = await started('corner-the-gold', ['Ada', 'Bo'], { format });
    await pass(4000);
    for (const { client } of players) client.seat().holder.act(0);
    await pass(500);
    await order({ type: 'end' });
    await reach('over');
    const { standings, awards, winner } = screen.last('match').match;
    expect(players.map((device) => ownOf(device).standing.points)).toEqual([0, 0]);
    expect([standings.top, standings.teams ?? [], awards, winner]).toEqual([[], [], [], undefined]);
  });
});

describe('a stored match', () => {
  test('of Gold Hunt that was ended gives golds and not clicks, and no place to a player who never moved', async () => {
    const { players, screen, order, until, reach, store } = await started('gold-hunt', ['Ada', 'Bo', 'Cy']);
    for (const [at, golds] of [3, 1].entries()) {
      playAs(players[at], 'novice');
      await until(() => players[at].client.seat().holder.view().round > golds);
      players[at].play = undefined;
    }
    await order({ type: 'end' });
    await reach('over');
    expect(screen.last('match').match.standings.top).toMatchObject([
      { progress: 3, isByProgress: true },
      { progress: 1, isByProgress: true },
    ]);
    expect(ownOf(players[2])).not.toHaveProperty('standing');
    const rows = (await recordsIn(store)).map((row) => [row.name, row.place, row.match_points, row.score, row.found]);
    expect(rows).toEqual([
      ['Ada', 1, 100, undefined, 3],
      ['Bo', 2, 85, undefined, 1],
      ['Cy', undefined, 0, undefined, undefined],
    ]);
  });

  test('calls a full round of Catch finished, and has the points of the teams that played', async () => {
    const { players, reach, store } = await started('assignment-catch', ['Ada', 'Bo'], { format: 'teams', teams: 4 });
    playAs(players[0], 'expert');
    await reach('over');
    expect(players[0].client.seat().holder.isOver()).toBe(false);
    expect(await recordsIn(store)).toMatchObject([
      { name: 'Ada', finished: true, team_place: 1, team_points: 100 },
      { name: 'Bo', place: undefined, points: 0, team_place: undefined },
    ]);
  });

  test('that was ended a second into a round gives no points for it', async () => {
    const { players, match, order, pass, until, reach } = await started('cup', ['Ada', 'Bo']);
    for (const [at, device] of players.entries()) playAs(device, at === 0 ? 'expert' : 'novice');
    await until(() => match().rounds.length === 2);
    await pass(4500);
    await order({ type: 'end' });
    await reach('over');
    expect(match().finished[1].map(({ hasMoved }) => hasMoved)).toEqual([true, true]);
    expect(players.map((device) => ownOf(device).standing.points)).toEqual([100, 85]);
  });

  test('of release 2.0, which kept no state, opens and is taken up', async () => {
    const { players, match, reach, store, restart } = await started('cup', ['Ada', 'Bo']);
    playAs(players[0], 'expert');
    await reach('between');
    const db = await store.database();
    db.exec("UPDATE matches SET state = '{}'");
    await restart();
    expect(pastMatches(db, 1)[0].players.map(({ name, place }) => [name, place])).toEqual([
      ['Ada', 1],
      ['Bo', undefined],
    ]);
    expect([match().phase, match().finished.length]).toEqual(['between', 1]);
  });
});
