import { describe, expect, test } from 'vitest';
import { countAt } from '../../client/clock.ts';
import { range } from '../../core/numbers.ts';
import { createRandom } from '../../core/random.ts';
import { encodeReplay } from '../../core/replay.ts';
import { replayOf } from '../../core/run.ts';
import { simulate } from '../../core/simulation.ts';
import { cornerPlayers } from '../../games/gold-hunt/simulated/corner-players.ts';
import { simulatedPlayer } from '../../games/server.ts';
import { whacAMole } from '../../games/whac-a-mole/rules/rules.ts';
import { checkSubmission } from '../room/checker.ts';
import { SECRET } from '../testing/arcade.ts';
import { COUNTDOWN, ownOf, playAs, started, waiting } from '../testing/matches.ts';
import { openSchool } from '../testing/school.ts';
import { pastMatches } from './records.ts';

const movesOf = (device, more) => ({
  type: 'moves',
  game: device.last('dealt').game.id,
  from: 0,
  moves: [],
  ticks: 0,
  ...more,
});

describe('a round', () => {
  test('of Corner the Gold gives all the same puzzles, and breaks a tie by time', async () => {
    const { players, screen, pass, reach } = await started('corner-the-gold', ['Ada', 'Bo']);
    const [ada, bo] = players.map(({ client }) => client.seat().holder);
    expect(ada.view()).toEqual(bo.view());
    const perfect = cornerPlayers.perfect(createRandom(1));
    for (const holder of [bo, ada]) {
      while (!holder.isOver()) {
        holder.act(perfect(holder.view()));
        await pass(200);
      }
      if (holder === bo) expect(screen.last('race').race.leader.view).toMatchObject({ round: 1, clues: [] });
    }
    await reach('over');
    const { standings, entrants } = screen.last('match').match;
    const rows = standings.top.map(({ id, place, score }) => [
      entrants.find((each) => each.id === id).name,
      place,
      score,
    ]);
    expect(rows).toEqual([
      ['Bo', 1, 0],
      ['Ada', 2, 0],
    ]);
  });

  test('has one countdown on clocks that are days apart, and its seed is sent only then', async () => {
    const { players, screen, order, pass, now } = await waiting('whac-a-mole', ['Ada', 'Bo', 'Cy']);
    for (const device of players) device.lag = [2, 60];
    await pass(30_000);
    expect(JSON.stringify([...players, screen].map(({ heard }) => heard))).not.toContain('seed');
    await order({ type: 'start' });
    await pass(600);
    for (const { client, last } of [...players, screen]) {
      expect(Math.abs(client.now() - now())).toBeLessThan(50);
      expect(countAt(last('match').match.clock, client.now())).toBe(3);
    }
    expect(new Set(players.map((device) => device.last('dealt').game.seed)).size).toBe(1);
  });

  test('of Gold Hunt gives each player places of their own, and tells nobody a seed before its game is over', async () => {
    const { players, screen, pass, runner } = await started('gold-hunt', ['Ada', 'Bo']);
    playAs(players[0], 'novice');
    await pass(8000);
    const seeds = [...runner.match().rounds[0].games.values()].map(({ run }) => run.seed);
    expect(new Set(seeds.filter((seed) => /^[\da-f]{32}$/.test(seed))).size).toBe(2);
    expect(players[0].last('played').held.score).toBeGreaterThan(10);
    expect(JSON.stringify([...players, screen].map(({ heard }) => heard))).not.toMatch(/"(seed|replay|random)"/);
  });

  test('waits for a slower speed, which ranks and is told to nobody else', async () => {
    const { players, screen, pass, reach, runner, store } = await started('whac-a-mole', ['Ada', 'Slow']);
    playAs(players[0], 'novice');
    playAs(players[1], 'expert');
    await pass(25_000);
    expect(runner.match().phase).toBe('round');
    await reach('over');
    expect(ownOf(players[1]).standing.place).toBe(1);
    expect((await store.board('whac-a-mole', 'all', '', { hash: '' })).top.map(({ name }) => name)).toEqual([
      'Slow',
      'Ada',
    ]);
    expect(JSON.stringify([players[0].heard, screen.heard])).not.toContain('"speed":50');
  });

  test('waits for nobody who has left', async () => {
    const { players, pass, until, runner } = await started('gold-hunt', ['Ada', 'Bo']);
    playAs(players[0], 'novice');
    players[1].send({ type: 'leave' });
    await until(() => players[0].client.seat().isDone());
    await pass(300);
    expect(runner.match().phase).toBe('counting');
    await pass(2000);
    expect(ownOf(players[0]).standing).toMatchObject({ place: 1, of: 1 });
  });

  test('outlasts the whole network going, and hears each game out when it is back', async () => {
    const { players, pass, reach } = await started('whac-a-mole', ['Ada', 'Bo']);
    for (const device of players) {
      playAs(device, 'expert');
      device.cut();
    }
    await pass(30_000);
    players[0].dial();
    await pass(2000);
    players[1].dial();
    await reach('over');
    expect(players.map((device) => ownOf(device).standing.score)).toEqual(
      players.map(({ client }) => client.seat().holder.score()),
    );
    expect(ownOf(players[1]).standing.score).toBeGreaterThan(20);
  });

  test('that ended without a player takes their game in when they are back, and puts it on the boards', async () => {
    const { players, pass, reach, store } = await started('whac-a-mole', ['Ada', 'Bo']);
    for (const device of players) playAs(device, 'expert');
    players[1].cut();
    await reach('over');
    await pass(5000);
    players[1].dial();
    await pass(1000);
    const stored = pastMatches(await store.database(), 1)[0].players.find(({ name }) => name === 'Bo');
    expect([ownOf(players[1]).standing.score, stored.games[0].score]).toEqual(
      Array(2).fill(players[1].client.seat().holder.score()),
    );
    const { top } = await store.board('whac-a-mole', 'all', '', { hash: '' });
    expect(top.find(({ name }) => name === 'Bo').score).toBe(players[1].client.seat().holder.score());
  });

  test('stands still for Eyes up, and End match keeps the scores so far', async () => {
    const { players, pass, order, reach, store } = await started('mole-marathon', ['Ada']);
    playAs(players[0], 'expert');
    await pass(10_000);
    await order({ type: 'eyes-up', on: true });
    await pass(1000);
    const { holder } = players[0].client.seat();
    const tick = holder.view().now;
    const score = holder.score();
    await pass(120_000);
    expect(holder.view().now).toBe(tick);
    await order({ type: 'end' });
    await reach('over');
    expect(score).toBeGreaterThan(5);
    expect(pastMatches(await store.database(), 5)[0].players[0].games).toMatchObject([{ score, isDone: false }]);
  });

  test('that was ended takes nothing played after that moment, by a device that had not heard', async () => {
    const { players, pass, order, runner } = await started('mole-marathon', ['Ada', 'Bo']);
    for (const device of players) playAs(device, 'expert');
    await pass(3000);
    players[1].cut();
    await pass(2000);
    await order({ type: 'end' });
    await pass(20_000);
    players[1].dial();
    await pass(3000);
    expect(runner.match().finished[0].map(({ ticks }) => ticks < 340)).toEqual([true, true]);
    expect([players[1].isUp(), players[1].refusals().length < 3]).toEqual([true, true]);
  });

  test('breaks a tie between equal scores by the quicker hand, and shares a tie between equal hands', async () => {
    const { players, pass, reach, runner } = await started('whac-a-mole', ['Ada', 'Bo', 'Cy', 'Di']);
    const [{ upAt, hole }] = runner.match().rounds[0].games.values().next().value.run.state.moles;
    // Their moves are made up here, so the devices must not report their own.
    for (const { client } of players) client.close();
    await pass(4000);
    for (const [at, delay] of [20, 9, 20, 30].entries())
      players[at].send(movesOf(players[at], { moves: [{ tick: upAt + delay, action: hole }], ticks: 200 }));
    await pass(6100);
    for (const device of players) device.send(movesOf(device, { from: 1, ticks: 600 }));
    await reach('over');
    expect(players.map((device) => ownOf(device).standing.points)).toEqual([85, 100, 85, 70]);
    expect(ownOf(players[1]).deed).toBeDefined();
  });
});

describe('a match', () => {
  test('shows only five places in public, and gives its awards to those off the podium', async () => {
    const { players, screen, reach } = await started(
      'whac-a-mole',
      range(9).map((number) => `Sim ${number + 20}`),
    );
    for (const [at, device] of players.entries()) playAs(device, at < 3 ? 'expert' : 'novice', at);
    await reach('over');
    const { standings, awards, winner } = screen.last('match').match;
    const tallies = screen.heard
      .flatMap(({ race, match }) => [race, match?.standings, match?.lastRound])
      .filter(Boolean);
    expect(Math.max(...tallies.flatMap(({ top }) => top.map(({ place }) => place)))).toBe(5);
    const { runners, done } = screen.last('race').race;
    expect([runners.length, done]).toEqual([9, 9]);
    expect(runners.filter(({ progress }) => progress === undefined).length).toBeGreaterThanOrEqual(3);
    expect(awards.map(({ feat }) => feat)).toEqual(['reaction', 'streak']);
    expect(awards.filter(({ id }) => standings.top.slice(0, 3).some((each) => each.id === id))).toEqual([]);
    expect(winner).toMatchObject({ id: standings.top[0].id, mode: 'whac-a-mole' });
    expect(players.map((device) => ownOf(device).deed).filter(Boolean)).toHaveLength(9);
  });

  test('evens out its teams when players have gone, and adds up a room that plays together', async () => {
    const { players, screen, order, pass, reach } = await waiting(
      'whac-a-mole',
      range(9).map((number) => `Sim ${number + 20}`),
      { format: 'teams', teams: 3 },
    );
    for (const at of [0, 3]) players[at].send({ type: 'leave' });
    await pass(100);
    await order({ type: 'start' });
    for (const [at, device] of players.entries()) playAs(device, 'regular', at);
    await reach('over');
    const { entrants, standings } = screen.last('match').match;
    expect(
      range(3)
        .map((team) => entrants.filter((each) => each.team === team).length)
        .sort(),
    ).toEqual([2, 2, 3]);
    expect(standings.teams).toHaveLength(3);

    await order({ type: 'new', mode: 'whac-a-mole', format: 'together' });
    await order({ type: 'start' });
    await reach('over');
    const total = players
      .filter((device) => device.isUp())
      .reduce((sum, { client }) => sum + client.seat().holder.score(), 0);
    expect(screen.last('match').match.standings.together).toEqual({ total, target: 7 * 14 });
  });

  test('that closes by itself, after a false start or a long podium, tells every screen', async () => {
    const { players, screen, order, pass, reach } = await started('gold-hunt', ['Ada']);
    const shown = () => [players[0], screen].map((device) => device.last('match').match?.phase);
    await order({ type: 'end' });
    await pass(3000);
    expect(shown()).toEqual([undefined, undefined]);

    await order({ type: 'new', mode: 'whac-a-mole', format: 'alone' });
    await order({ type: 'start' });
    await reach('over');
    await pass(602_000);
    expect(shown()).toEqual([undefined, undefined]);
  });

  test('takes a double press of any button as one', async () => {
    const { runner, order, reach } = await waiting('whac-a-mole', ['Ada']);
    const twice = (command) => Promise.allSettled([order(command), order(command)]);
    const { id } = runner.match();
    await twice({ type: 'new', mode: 'whac-a-mole', format: 'alone' });
    await twice({ type: 'start' });
    await reach('over');
    expect([runner.match().id, runner.match().finished.length]).toEqual([id, 1]);
    await twice({ type: 'again' });
    expect([runner.match().id, runner.match().phase]).toEqual([id + 1, 'round']);
  });

  test('follows a renaming, and lets go of a player who is hidden, deleted or taken out', async () => {
    const { players, screen, store, runner, order, pass } = await started('gold-hunt', ['Ada', 'Bo', 'Cy', 'Di']);
    await store.change({ type: 'rename-player', name: 'Ada', to: 'Ada L' });
    await store.change({ type: 'hide-player', name: 'Bo', hidden: true });
    await store.change({ type: 'delete-player', name: 'Cy' });
    runner.refresh();
    await order({ type: 'remove', player: ownOf(players[3]).id });
    await pass(100);
    players[3].dial();
    await pass(500);
    expect(screen.last('match').match.entrants.map(({ name }) => name)).toEqual(['Ada L']);
    expect(players.map((device) => device.refusals())).toEqual([
      [],
      ['player-hidden'],
      ['key-unknown'],
      ['removed', 'removed'],
    ]);
  });

  test('gives a hidden player their rounds back once they are shown, and remembers who was taken out', async () => {
    const { players, store, runner, order, reach, data } = await started('cup', ['Ada', 'Bo', 'Cy']);
    await reach('between');
    for (const change of [{ type: 'hide-player', name: 'Bo', hidden: true }, { type: 'undo' }]) {
      await store.change(change);
      runner.refresh();
      await order({ type: 'remove', player: ownOf(players[2]).id });
      expect(runner.match().finished[0]).toHaveLength(change.type === 'undo' ? 2 : 1);
    }
    expect(pastMatches(await store.database(), 1)[0].players.map(({ name }) => name)).toEqual(['Ada', 'Bo']);
    await store.close();
    const again = openSchool(2, data);
    await again.pass(100);
    expect(again.runner.match()).toMatchObject({ phase: 'between', removed: runner.match().removed });
  });

  test('gives a hidden player their game back in mid-round, and hiding the winner changes no past result', async () => {
    const { players, store, runner, order, reach, pass } = await started('gold-hunt', ['Ada', 'Bo']);
    async function change(made) {
      await store.change(made);
      runner.refresh();
      await pass(500);
    }
    await pass(COUNTDOWN);
    players[1].client.seat().holder.act(0);
    await pass(500);
    await change({ type: 'hide-player', name: 'Bo', hidden: true });
    await change({ type: 'undo' });
    expect(players[1].client.seat().holder.view().clicks).toBe(1);
    await order({ type: 'end' });
    await reach('over');
    const before = pastMatches(await store.database(), 1);
    await change({ type: 'hide-player', name: 'Bo', hidden: true });
    expect(before[0].players[0]).toMatchObject({ name: 'Bo', place: 1 });
    expect(pastMatches(await store.database(), 1)).toEqual(before);
  });

  test('shows generated names where only those are allowed, and one entrant for two who were joined', async () => {
    const { screen, store, runner, pass } = await waiting('gold-hunt', ['Ada', 'Ada 2', 'Bo']);
    await store.change({ type: 'rename-player', name: 'Ada 2', to: 'Ada' });
    await store.change({ type: 'generated-names-only', on: true });
    runner.refresh();
    await pass(500);
    expect(screen.last('match').match.entrants).toMatchObject([
      { name: 'Ada', isHere: true },
      { name: expect.stringMatching(/^\w+ \w+ \d+$/) },
    ]);
  });

  test("ranks a game on a round's seed once for each who was dealt it, even if it comes by post", async () => {
    const { players, store, join } = await started('whac-a-mole', ['Ada']);
    const hellos = { Ada: players[0].hello, Late: (await join('Late')).hello };
    const send = async (name, skill) => {
      const run = simulate(whacAMole, players[0].last('dealt').game.seed, simulatedPlayer('whac-a-mole', skill));
      const caller = store.callerOf({ key: hellos[name].key });
      return (
        await store.addRun(checkSubmission({ name, replay: encodeReplay(replayOf(run)) }, Date.now(), caller), caller)
      ).receipt.reason;
    };
    expect([await send('Late', 'novice'), await send('Ada', 'regular'), await send('Ada', 'expert')]).toEqual([
      'seen',
      'fresh',
      'seen',
    ]);
  });

  test('goes on while the disk refuses, gives what that lacks to a copy, and is stored whole at a last try', async () => {
    const { players, store, runner, reach, warnings } = await started('whac-a-mole', ['Ada']);
    const { write } = store;
    store.write = () => Promise.reject(Object.assign(new Error('Full'), { code: 'ENOSPC' }));
    playAs(players[0], 'expert');
    await reach('over');
    const { score } = ownOf(players[0]).standing;
    const db = await store.database();
    const stored = () => [pastMatches(db, 1)[0]?.players[0].games[0].score, db.value('SELECT score FROM runs')];
    expect(runner.trouble()).toMatchObject({ code: 'match-not-stored', values: ['disk-full'], text: warnings[0] });

    db.exec('BEGIN');
    runner.unstored()(db);
    expect(stored()).toEqual([score, score]);
    db.exec('ROLLBACK');
    expect(stored()).toEqual([undefined, undefined]);

    store.write = write;
    await runner.settled();
    expect([stored(), runner.unstored(), runner.trouble()]).toEqual([[score, score], undefined, undefined]);
  });

  test('that the disk refuses to open is not said to be waiting for the disk', async () => {
    const { store, runner, order } = await waiting('whac-a-mole', []);
    await runner.settled();
    (await store.database()).commit = () => Promise.reject(Object.assign(new Error('Full'), { code: 'ENOSPC' }));
    await expect(order({ type: 'new', mode: 'gold-hunt', format: 'alone' })).rejects.toMatchObject({
      problem: { code: 'change-not-made', values: ['disk-full'] },
    });
  });

  test('keeps simulated players off the boards and out of the class', async () => {
    const { connect, order, pass, reach, store } = await waiting('whac-a-mole', []);
    const simulated = connect({ type: 'hello', as: 'simulated', secret: SECRET, name: 'Sim Kiwi', avatar: 1 });
    await pass(100);
    await order({ type: 'start' });
    playAs(simulated, 'expert');
    await reach('over');
    const db = await store.database();
    expect(pastMatches(db, 1)[0].players).toMatchObject([{ name: 'Sim Kiwi', isSimulated: true }]);
    expect(['runs', 'players'].map((table) => db.value(`SELECT count(*) FROM ${table}`))).toEqual([0, 0]);
  });
});

describe('a bad message', () => {
  const hit = (tick, action = 0) => ({ tick, action });
  test.each([
    ['not-json', () => '{"type":'],
    ['field-wrong', () => 'null'],
    ['field-wrong', () => ({ type: 'start', match: 1 })],
    ['field-wrong', (own) => movesOf(own, { moves: [hit(1.5)] })],
    ['too-large-kb', () => ' '.repeat(9000)],
    ['hello-repeated', () => ({ type: 'hello', as: 'host', secret: SECRET })],
    ['no-such-round', (own) => movesOf(own, { game: 'another' })],
    ['move-early', (own) => movesOf(own, { ticks: 600 })],
    ['move-out-of-turn', (own) => movesOf(own, { from: 3 })],
    ['move-out-of-turn', (own) => movesOf(own, { moves: [hit(9)], ticks: 5 })],
    ['move-illegal', (own) => movesOf(own, { moves: [hit(1, 999)], ticks: 5 })],
  ])('gets %s, and harms nobody else: %#', async (code, message) => {
    const {
      players: [rogue, other],
      reach,
      warnings,
    } = await started('whac-a-mole', ['Ada', 'Bo']);
    rogue.send(message(rogue));
    playAs(other, 'expert');
    await reach('over');
    expect([rogue.refusals(), other.refusals(), warnings]).toEqual([[code], [], []]);
    expect(ownOf(other).standing.score).toBe(other.client.seat().holder.score());
  });

  test('is refused when it is a click before the start, a click made twice, or one from a screen', async () => {
    const {
      players: [own],
      screen,
      order,
      pass,
    } = await waiting('gold-hunt', ['Ada']);
    await order({ type: 'start' });
    await pass(100);
    const click = movesOf(own, { moves: [hit(0, 17)] });
    own.send(click);
    await pass(COUNTDOWN);
    for (const device of [own, own, screen]) device.send(click);
    await pass(100);
    expect([own.refusals(), screen.refusals()]).toEqual([['move-early', 'move-repeated'], ['not-playing']]);
    expect(own.last('dealt').game.held.score).toBe(1);
  });

  test('closes the line when it is a wrong secret, an unknown key, a second tab or a flood', async () => {
    const {
      players: [first, flooder],
      connect,
      pass,
      runner,
    } = await waiting('gold-hunt', ['Ada', 'Bo']);
    const [{ hello }] = runner.visitors;
    const strangers = [
      connect({ type: 'hello', as: 'host', secret: 'guess' }),
      connect({ type: 'hello', as: 'simulated', secret: '', name: 'Sim', avatar: 0 }),
      connect({ ...hello, key: '0'.repeat(32) }),
    ];
    const second = connect(hello);
    for (const _ of range(1000)) flooder.send({ type: 'wave' });
    await pass(500);
    expect([...strangers, first, flooder].map((device) => [device.refusals(), device.isUp()])).toEqual(
      ['not-host', 'not-host', 'key-unknown', 'other-tab', 'too-many-requests'].map((code) => [[code], false]),
    );
    expect(ownOf(second).name).toBe('Ada');
  });
});
