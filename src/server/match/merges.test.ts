import { expect, test } from 'vitest';
import { addListed } from '../room/listing.ts';
import { COUNTDOWN, ownOf, started } from '../testing/matches.ts';
import { openSchool } from '../testing/school.ts';
import { pastMatches } from './records.ts';

const MERGE = { type: 'rename-player', name: 'Tiger', to: 'Tom' };
const ROUNDS = { rounds: [{ mode: 'gold-hunt' }, { mode: 'gold-hunt' }] };

function helpersOf({ store, runner, pass, order, until, match }) {
  return {
    async change(made) {
      await store.change({ ...made, isPlaying: runner.isPlaying });
      runner.refresh();
      await pass(500);
    },
    async click(device, cell) {
      device.client.seat().holder.act(cell);
      await pass(500);
      return device.client.seat().holder.view().clicks;
    },
    async endRound(round) {
      await order({ type: 'next', round });
      await until(() => ['between', 'over'].includes(match().phase));
    },
    stored: async () =>
      pastMatches(await store.database(), 1)[0]
        .players.map(({ name, games }) => `${name} ${games.filter(({ place }) => place).length}`)
        .sort(),
  };
}

/** In the second round of a Cup, with a click of Tiger's in each. Tom is on the class list. */
async function inSecondRound() {
  const school = await started('cup', ['Tiger', 'Bo'], ROUNDS);
  const helpers = helpersOf(school);
  await school.store.write('not-joined', (db) => addListed(db, ['Tom']));
  await school.pass(500);
  await helpers.click(school.players[0], 0);
  await helpers.endRound(0);
  await school.reach('round');
  await school.pass(COUNTDOWN + 500);
  await helpers.click(school.players[0], 0);
  return { ...school, ...helpers, tiger: school.players[0] };
}

test('a pupil who is merged into a listed one in mid-match plays on, and keeps every round', async () => {
  const { tiger, change, click, endRound, stored, match } = await inSecondRound();
  await change(MERGE);
  expect(await click(tiger, 1)).toBe(2);
  await endRound(1);
  expect(tiger.refusals()).toEqual([]);
  expect(match().entrants.get(ownOf(tiger).id).name).toBe('Tom');
  expect(await stored()).toEqual(['Bo 0', 'Tom 2']);
});

test('undoing that gives the rounds back', async () => {
  const { tiger, change, click, endRound, stored, match } = await inSecondRound();
  await change(MERGE);
  await change({ type: 'undo' });
  expect(await click(tiger, 1)).toBe(2);
  await endRound(1);
  expect([...match().entrants.values()].map(({ name }) => name)).toEqual(['Bo', 'Tiger']);
  expect(await stored()).toEqual(['Bo 0', 'Tiger 2']);
});

test('undoing a merge from before the match leaves nothing with the other pupil', async () => {
  const { tiger, change, click, endRound, stored, order, pass } = await inSecondRound();
  await change(MERGE);
  await endRound(1);
  await order({ type: 'again' });
  await pass(COUNTDOWN + 500);
  await click(tiger, 0);
  await change({ type: 'undo' });
  expect(await click(tiger, 1)).toBe(2);
  await endRound(0);
  expect(await stored()).toEqual(['Bo 0', 'Tiger 1']);
});

test('one who is away when they are merged comes back to their game', async () => {
  const { tiger, change, click, pass } = await inSecondRound();
  tiger.reload();
  await pass(500);
  await change(MERGE);
  tiger.dial();
  await pass(500);
  expect(await click(tiger, 1)).toBe(2);
});

test('two who are both in the match are merged only once it is over, so neither loses a game', async () => {
  const { tiger, change, click, players, endRound, stored } = await inSecondRound();
  const merge = () => change({ ...MERGE, to: 'Bo' });
  await click(players[1], 5);
  for (const hidden of [true, false]) {
    await change({ type: 'hide-player', name: 'Bo', hidden });
    await expect(merge()).rejects.toMatchObject({ problem: { code: 'match-under-way' } });
  }
  expect(await click(tiger, 1)).toBe(2);
  await endRound(1);
  await merge();
  expect(await stored()).toEqual(['Bo 1', 'Bo 2']);
});

test('a guest of the open room plays on too', async () => {
  const school = openSchool(1, undefined, false);
  const { change, click } = helpersOf(school);
  const guest = (name) =>
    school.connect({ type: 'hello', as: 'player', key: `${name.length}`.repeat(32), name, avatar: 0 });
  await school.order({ type: 'new', mode: 'gold-hunt', format: 'alone' });
  const [tom, tiger] = [guest('Tom'), guest('Tiger')];
  await school.pass(500);
  tom.send({ type: 'leave' });
  await school.pass(1000);
  await school.order({ type: 'start' });
  await school.pass(COUNTDOWN + 500);
  await click(tiger, 0);
  await change(MERGE);
  expect(await click(tiger, 1)).toBe(2);
  expect([...school.match().entrants.values()].map(({ name }) => name)).toEqual(['Tom']);
});
