import { cpSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../core/numbers.ts';
import { addPlayer, playerNamed } from '../room/roster.ts';
import { createStore } from '../room/store.ts';
import { SECRET, startArcade, tempFolder } from '../testing/arcade.ts';
import { at } from '../testing/classes.ts';
import { ownOf, playAs, started } from '../testing/matches.ts';
import { openMatch, rulesOf, saveMatch } from './records.ts';
import { createSeasons } from './season.ts';

const CUP = { mode: 'cup', rounds: range(3).map(() => ({ mode: 'whac-a-mole' })) };

/** Each round is a score, or more of an outcome, by name. Robot is simulated. */
function openRoom() {
  const store = createStore(tempFolder());
  onTestFinished(() => store.close());
  let changes = 0;
  const seasons = createSeasons(store, () => changes++);
  const ask = (name = '', more = {}) => seasons({ caller: store.callerOf({ key: '', name }), isHost: false, ...more });
  function write(db, rounds, more = {}) {
    const settings = { mode: 'whac-a-mole', format: 'alone', ...(rounds.length > 1 && CUP), ...more };
    const match = openMatch(
      db,
      settings,
      rulesOf(settings, [], () => 1),
    );
    match.finished = rounds.map((round) =>
      Object.entries(round).map(([name, said]) => {
        const isSimulated = name === 'Robot';
        const { id } = isSimulated ? { id: -1 } : (playerNamed(db, name) ?? addPlayer(db, name));
        db.run('UPDATE players SET avatar = 1 WHERE id = ?', id);
        match.entrants.set(id, { id, name, avatar: 1, keyHash: name, isSimulated });
        const { score = said, ...rest } = said;
        return {
          id,
          score,
          progress: score,
          mark: 0,
          isOver: true,
          ticks: 1,
          hasMoved: true,
          deeds: {},
          replay: '',
          ...rest,
        };
      }),
    );
    saveMatch(db, match);
    return match.id;
  }
  return {
    store,
    ask,
    write,
    play: (rounds, more) => store.write('match-not-stored', (db) => write(db, rounds, more)),
    table: async (more) => (await ask('', more)).top.map(({ place, name, points }) => `${place} ${name} ${points}`),
  };
}

test('every round adds its points, so a Cup weighs as its rounds do, and coming each time beats winning once', async () => {
  const { play, table, ask } = openRoom();
  await play([{ Ada: 30, Robot: 20, Bo: 3, Idle: { score: 0, hasMoved: false } }]);
  await play(range(3).map(() => ({ Cy: 9, Bo: 2 })));
  expect(await table()).toEqual(['1 Bo 340', '2 Cy 300', '3 Ada 100']);
  expect((await ask()).matches).toBe(2);
  expect((await ask('Idle')).you).toBeUndefined();
});

test('simulated players take no points from anyone', async () => {
  const { play, table } = openRoom();
  await play([{ Robot: 30, Ada: 9, Bo: 5 }]);
  expect(await table()).toEqual(['1 Ada 100', '2 Bo 85']);
});

test('five places are public with all who share them, and a place is told only in the top half', async () => {
  const { play, ask } = openRoom();
  const scores = [20, 19, 18, 17, 16, 16, 15, 9, 8, 7, 6, 5, 4, 3];
  await play([Object.fromEntries(scores.map((score, index) => [`P${index + 1}`, score]))]);
  const seen = await ask('P8');
  expect(seen.top.map(({ place }) => place)).toEqual([1, 2, 3, 4, 5, 5]);
  expect(seen.latest['whac-a-mole'].map(({ score }) => score)).toEqual(scores.slice(0, 6));
  expect([seen.you.points, seen.you.place, seen.all]).toEqual([62, undefined, undefined]);
  expect((await ask('P7')).you.place).toBe(7);
  expect((await ask('', { isHost: true })).all).toHaveLength(14);
});

test('matches long settled follow renaming, hiding, merging, undoing and deleting', async () => {
  const { play, table, store, ask } = openRoom();
  await play([{ Ada: 9, Bo: 5, Cy: 2 }]);
  await play([{ Cy: 2 }]);
  for (const _ of range(2)) await play([{ Robot: 1 }]);
  expect(await table()).toEqual(['1 Cy 175', '2 Ada 100', '3 Bo 85']);
  await store.change({ type: 'rename-player', name: 'Ada', to: 'Di' });
  await store.change({ type: 'hide-player', name: 'Cy', hidden: true });
  expect(await table()).toEqual(['1 Di 100', '2 Bo 85']);
  expect(JSON.stringify(await ask())).not.toContain('Cy');
  await store.change({ type: 'undo' });
  await store.change({ type: 'rename-player', name: 'Cy', to: 'Bo' });
  expect(await table()).toEqual(['1 Bo 185', '2 Di 100']);
  await store.change({ type: 'undo' });
  expect(await table()).toEqual(['1 Cy 175', '2 Di 100', '3 Bo 85']);
  await store.change({ type: 'delete-player', name: 'Di' });
  expect(await table()).toEqual(['1 Cy 185', '2 Bo 100']);
});

test('a new season starts empty, and keeps the old table and the stickers', async () => {
  const { play, table, store, ask } = openRoom();
  const first = await play([{ Ada: 9, Bo: 5 }]);
  await store.beginSeason(1);
  expect(await ask('Ada')).toMatchObject({
    season: 2,
    top: [],
    you: { points: 0, stickers: { podium: { match: first } } },
  });
  await play([{ Bo: 5 }]);
  expect([await table(), await table({ season: 1 })]).toEqual([['1 Bo 100'], ['1 Ada 100', '2 Bo 85']]);
});

test('one who always comes last earns every sticker but the podium, each in the match that did it', async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => vi.useRealTimers());
  const { play, ask } = openRoom();
  const lastTime = (score) => ({ lastTime: { score, progress: score, mark: 0, isOver: true } });
  const lessons = [
    [2, {}],
    [3, lastTime(2), { format: 'together' }],
    [9, lastTime(1)],
    [16, { further: 1 }],
    [23, {}],
  ];
  const ids = [];
  for (const [day, more, settings] of lessons) {
    vi.setSystemTime(new Date(2026, 2, day, 12));
    ids.push(await play([{ A: 9, B: 8, C: 7, Last: { score: 2, ...more } }], settings));
  }
  const { stickers } = (await ask('Last')).you;
  expect(Object.fromEntries(Object.entries(stickers).map(([id, { match }]) => [id, ids.indexOf(match)]))).toEqual({
    'first-match': 0,
    'team-player': 1,
    improved: 2,
    'played-on': 3,
    regular: 4,
    podium: -1,
  });
});

test('many matches are counted in turns, and then only the latest are read again', async () => {
  const { store, write, ask } = openRoom();
  const round = Object.fromEntries(range(30).map((index) => [`P${index}`, index + 1]));
  await store.write('match-not-stored', (db) => range(100).map(() => write(db, [round])));
  let turns = 0;
  let turn = setImmediate(spin);
  function spin() {
    turns++;
    turn = setImmediate(spin);
  }
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => now++);
  onTestFinished(() => clock.mockRestore());
  expect((await ask()).top[0].points).toBe(10_000);
  clearImmediate(turn);
  expect(turns).toBeGreaterThan(15);
  const reads = vi.spyOn(await store.database(), 'all');
  await ask();
  expect(reads.mock.calls.filter(([sql]) => sql.includes('FROM match_games'))).toHaveLength(2);
});

test('a round that was cut short is on no board, but gives the points that its player was shown', async () => {
  const { players, reach, store, pass, order } = await started('assignment-catch', ['Maya']);
  playAs(players[0], 'expert');
  await pass(15_000);
  await order({ type: 'next', round: 0 });
  await reach('over');
  const { points, score } = ownOf(players[0]).standing;
  const caller = store.callerOf(players[0].hello);
  expect(await createSeasons(store, () => 0)({ caller, isHost: false })).toMatchObject({
    you: { points, place: 1 },
    latest: { 'assignment-catch': [{ name: 'Maya', score }] },
  });
  expect((await store.board('assignment-catch', 'all', '', caller)).top).toEqual([]);
});

test("release 2.0's matches count, and only the host is sent the whole table", async () => {
  const data = tempFolder();
  cpSync('fixtures/2.0/room', data, { recursive: true });
  const ask = at(startArcade(data).app, '/c/4DYVDC/');
  const row = { name: 'Maya', place: 1, points: 100, matches: 1 };
  expect(await ask('season', SECRET)).toMatchObject({ top: [row], all: [row] });
  expect((await ask('season')).all).toBeUndefined();
  expect((await ask('season?name=Maya')).you).toBeUndefined();
  expect((await ask('season?season=x')).status).toBe(400);
  await ask('host/class', SECRET, { type: 'new-season', season: 1 });
  expect([(await ask('season')).top, (await ask('season?season=1')).top]).toMatchObject([[], [row]]);
});
