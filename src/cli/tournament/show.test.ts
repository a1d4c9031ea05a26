import { expect, test } from 'vitest';
import { readReplayFile } from '../../core/files.ts';
import { range, sum } from '../../core/numbers.ts';
import { decodeReplay, playBack, seek, verify } from '../../core/playback.ts';
import { between, createRandom } from '../../core/random.ts';
import { act, isOver, scoreOf, startRun, tick } from '../../core/run.ts';
import { allModes, allRules, botModeFor } from '../../games/server.ts';
import { filesOf } from './show.ts';

/** A whole game of random moves. */
function play(rules, seed, player) {
  const run = startRun(rules, seed);
  const random = createRandom(player, seed);
  while (!isOver(run)) {
    act(run, between(random, 0, rules.tick ? 8 : 300));
    for (const _ of range(30)) tick(run);
  }
  return run;
}

function entry(id, name, player, changes = {}) {
  const runs = [1, 2, 3].map((seed) => play(botModeFor(id).rules, seed, player));
  return { name, total: sum(runs.map(scoreOf)), isEstimate: false, runs, ...changes };
}

function showOf(id, entries) {
  const files = filesOf({ mode: botModeFor(id), seed: 1, entries });
  const show = JSON.parse(files.tournament);
  const named = (top) => top.map(({ id, place, score }) => [place, show.match.entrants[id].name, score]);
  return { ...show, files, named, podium: named(show.match.standings.top) };
}

const withTotals = (totals) => {
  const model = entry('gold-hunt', '', 1);
  return totals.map((total, at) => ({ ...model, name: `Bot ${at}`, total, isEstimate: true }));
};

test.for(allModes)('a race in $id follows the games, and ends in the totals', ({ id, best }) => {
  const entries = range(12).map((player) => entry(id, `Bot ${player}`, player));
  const { race, podium, named } = showOf(id, entries);
  const totals = entries.map(({ total }) => total).sort((a, b) => (best === 'lowest' ? a - b : b - a));
  const byName = (name) => entries.find((each) => each.name === name);
  expect(podium.length).toBeGreaterThan(0);
  expect(podium.map(([, , score]) => score)).toEqual(totals.slice(0, podium.length));
  for (const [place, name, score] of podium)
    expect([place, score]).toEqual([totals.indexOf(score) + 1, byName(name).total]);
  expect(named(race.at(-1).top)).toEqual(podium);
  for (const [, name, score] of named(race[8].top)) expect(score).toBe(scoreOf(byName(name).runs[0]));
  for (const { leader } of race.filter(({ leader }) => leader))
    expect(seek(botModeFor(id).rules, decodeReplay(leader.replay), leader.ticks).ticks).toBe(leader.ticks);
});

test('the lead changes hands, and fewer clicks are further along', () => {
  const { race } = showOf(
    'gold-hunt',
    range(12).map((player) => entry('gold-hunt', `Bot ${player}`, player)),
  );
  expect(new Set(race.slice(1).map(({ top }) => top[0].id)).size).toBeGreaterThan(1);
  const { top, pack } = race.at(-1);
  expect(top[0].progress).toBe(5);
  expect(top[1].progress).toBeLessThan(5);
  expect(pack).toBeLessThan(top[4].progress);
});

test('where fewer is better, a total of 0 runs the whole way', () => {
  const { top } = showOf('gold-hunt', withTotals([0, 1, 2, 30, 40])).race.at(-1);
  expect(top.map(({ progress }) => progress)).toEqual([5, 3.75, 3]);
});

test('an estimate decides the race too, whatever its games came to', () => {
  const { race, named } = showOf('gold-hunt', withTotals([3000, 1800]));
  expect(race.slice(1).map(({ top }) => named(top)[0][1])).toEqual(Array(24).fill('Bot 1'));
});

test.for([
  [[7], [1]],
  [
    [7, 8, 9],
    [1, 2, 3],
  ],
  [
    [5, 6, 7, 8, 9],
    [1, 2, 3],
  ],
  [
    [1, 1, 3, 4, 5, 6, 7, 8],
    [1, 1, 3, 4, 5],
  ],
  [
    [1, 2, 9, 9, 9, 9, 9, 9],
    [1, 2],
  ],
  [
    [9, 9, 9, 9, 9, 9],
    [1, 1, 1, 1, 1, 1],
  ],
])('totals of %j have the places %j', ([totals, places]) => {
  expect(showOf('gold-hunt', withTotals(totals)).podium.map(([place]) => place)).toEqual(places);
});

test('of 200, the page is told no place beyond the fifth, and no game but the few on show', () => {
  const { race, files, games } = showOf('gold-hunt', withTotals(range(200).map((at) => 2000 + 50 * at)));
  expect(race.at(-1).top).toHaveLength(5);
  expect(race.at(-1).runners.filter(({ progress }) => progress === undefined)).toHaveLength(100);
  expect(games).toHaveLength(200);
  expect(files.tournament.length).toBeLessThan(250_000);
});

test('a broken entry runs in the pack, and each other has its best game under its name, with a steady face', () => {
  const long = entry('gold-hunt', `Zoë ${'Long'.repeat(20)}`, 1);
  const others = [entry('gold-hunt', '<b>', 2), { name: 'Ada', error: 'It crashed.' }];
  const { match, race, games, files } = showOf('gold-hunt', [long, ...others]);
  expect(match.entrants.map(({ name }) => name)).toEqual(['<b>', 'Ada', long.name]);
  expect(race.map(({ runners }) => runners[1])).toEqual(Array(25).fill({ id: 1 }));
  expect(files.tournament).not.toContain('crashed');
  expect(games.map(({ id }) => id)).toEqual([0, 1, 2]);

  const { name, replay } = readReplayFile(Buffer.from(files[games[2].replay]));
  expect(name).toMatch(/^Zoë Long.*…$/);
  expect(scoreOf(verify(allRules, replay))).toBe(Math.min(...long.runs.map(scoreOf)));
  expect(showOf('gold-hunt', [long]).match.entrants[0].avatar).toBe(match.entrants[2].avatar);
});

test.for(allModes)('in $id, those that failed are watched too, with no move but their own', ({ id }) => {
  const { rules } = botModeFor(id);
  const whole = play(rules, 1, 2);
  const begun = startRun(rules, 1);
  act(begun, 0);
  const failed = [undefined, [begun], [whole, startRun(rules, 2)]];
  const entries = failed.map((runs, at) => ({ name: `Bot ${at}`, error: 'It crashed.', runs }));
  const { games, files } = showOf(id, [entry(id, 'Zoë', 1), ...entries]);
  const runs = games.map(({ replay }) => playBack(rules, readReplayFile(Buffer.from(files[replay])).replay));
  expect(runs.map(({ moves }) => moves)).toEqual([[], begun.moves, whole.moves, expect.anything()]);
});
