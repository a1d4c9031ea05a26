import { setImmediate } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { range } from '../../core/numbers.ts';
import { SECRET } from '../testing/arcade.ts';
import { COUNTDOWN, ownOf, playAs } from '../testing/matches.ts';
import { openSchool } from '../testing/school.ts';
import { pastMatches } from './records.ts';
import { playedSets, resultsOf } from './results.ts';

const MODE = 'whac-a-mole-quiz';
const numbered = (count, letter = 'Q') =>
  range(count).map((at) => ({ question: `${letter}${at}`, right: [`yes${at}`], wrong: [`no${at}`, `never${at}`] }));

async function lesson(questions = numbered(7)) {
  const school = openSchool();
  const save = (id, rows) =>
    school.store.write('not-joined', (db) =>
      db.run(
        'INSERT OR REPLACE INTO sets (id, title, questions) VALUES (?, ?, ?)',
        id,
        `Set ${id}`,
        JSON.stringify(rows),
      ),
    );
  await save('own', questions);
  const players = { Ada: await school.join('Ada'), Bo: await school.join('Bo'), Cy: await school.join('Cy') };
  const screen = school.connect({ type: 'hello', as: 'screen' });
  await school.pass(500);
  const db = await school.store.database();

  /** Each misses the questions listed for them once, with the choice that begins as given. */
  async function answer(misses) {
    await school.pass(COUNTDOWN + 100);
    for (const [name, device] of Object.entries(players)) {
      const { holder } = device.client.seat();
      for (let { asked } = holder.view(); asked; { asked } = holder.view()) {
        const start = (!asked.isAgain && misses[name]?.[asked.question]) || 'yes';
        holder.act(asked.choices.find(({ text }) => text.startsWith(start)).action);
        await school.pass(100);
      }
    }
    await school.until(() => ['between', 'over'].includes(school.match().phase));
    await school.pass(100);
  }
  async function play(misses, settings = {}) {
    await school.order({ type: 'new', mode: MODE, set: 'own', format: 'alone', ...settings });
    await school.order({ type: 'start' });
    await answer(misses);
    return school.match().id;
  }
  const asked = () => school.match().rules.map(({ quiz }) => quiz.set.questions.map(({ question }) => question).sort());
  const review = () => screen.last('match').match.review;
  const remove = () => school.store.write('not-joined', () => db.run('DELETE FROM sets'));
  return { ...school, db, players, screen, save, remove, answer, play, asked, review };
}

const MISSES = { Ada: { Q3: 'no', Q1: 'no' }, Bo: { Q3: 'never' }, Cy: { Q3: 'never' } };

test('the projector is told the most missed, with what was chosen and no names, and players only their own', async () => {
  const { play, review, players } = await lesson();
  await play(MISSES);
  expect(review().questions.map(({ question }) => question)).toEqual(['Q3', 'Q1']);
  expect(review().questions[0]).toEqual({
    question: 'Q3',
    reached: 3,
    missed: 3,
    choices: [
      { text: 'never3', count: 2, isRight: false },
      { text: 'no3', count: 1, isRight: false },
      { text: 'yes3', count: 0, isRight: true },
    ],
  });
  expect(players.Bo.last('match').match.review).toBeUndefined();
  expect(ownOf(players.Bo).missed).toEqual([{ question: 'Q3', right: ['yes3'], chosen: 'never3' }]);
  await play({ Ada: Object.fromEntries(range(7).map((at) => [`Q${at}`, 'no'])) });
  expect(review().questions).toHaveLength(5);
  await play({});
  expect(review().questions).toEqual([]);
});

test('a Cup shows no answer between its rounds, and a miss in it stands though the next round gets it right', async () => {
  const { play, answer, order, screen, review, db, players } = await lesson();
  const match = await play(MISSES, { mode: 'cup', rounds: range(2).map(() => ({ mode: MODE, set: 'own' })) });
  expect(JSON.stringify(screen.heard)).not.toMatch(/yes\d/);
  expect(ownOf(players.Bo).missed).toBeUndefined();
  await order({ type: 'start' });
  await answer({ Bo: { Q3: 'no' } });
  expect(review().questions[0]).toMatchObject({ question: 'Q3', missed: 3, reached: 3 });
  expect(ownOf(players.Bo).missed).toHaveLength(1);
  expect((await resultsOf(db, { match })).questions).toHaveLength(7);
});

test('a question that the host holds is there for a projector that opens later, and outstays the podium', async () => {
  const { play, order, pass, connect, match } = await lesson();
  await play(MISSES);
  await order({ type: 'review', step: 3, isHeld: true });
  await pass(11 * 60_000);
  const late = connect({ type: 'hello', as: 'screen' });
  await pass(500);
  expect(late.last('match').match.review.moved).toMatchObject({ step: 3, isHeld: true });
  await order({ type: 'review', step: 3, isHeld: false });
  await pass(11 * 60_000);
  expect(match()).toBeUndefined();
});

test("a set's results go by each pupil's latest game, and a match's stay as they were", async () => {
  const { play, db, save, remove } = await lesson();
  const match = await play(MISSES);
  const before = await resultsOf(db, { match });
  expect(before.pupils.map(({ name }) => name)).toEqual(['Ada', 'Bo', 'Cy']);
  expect(before.questions[0].wrong).toEqual([
    { text: 'never3', by: [1, 2] },
    { text: 'no3', by: [0] },
  ]);
  await play({ Ada: { Q1: 'no' }, Bo: { Q1: 'no' }, Cy: { Q3: 'no' } });
  const overTime = await resultsOf(db, { set: 'own' });
  expect(overTime.questions.slice(0, 2)).toMatchObject([
    { question: 'Q1', missed: 2, knew: [2], learnt: [] },
    { question: 'Q3', missed: 1, knew: [], learnt: [0, 1] },
  ]);
  await save('own', numbered(2, 'R'));
  await remove();
  expect([await resultsOf(db, { match }), await resultsOf(db, { set: 'own' })]).toEqual([before, overTime]);
  expect(playedSets(db)).toMatchObject([{ id: 'own', title: 'Set own' }]);
  expect(pastMatches(db, 1)[0].sets).toEqual([{ id: 'own', title: 'Set own' }]);
});

test('rows with one text stay apart, and a pair is one row whichever wrong answers it borrows', async () => {
  const same = numbered(3).map((row) => ({ ...row, question: 'Which?' }));
  const { play, db, save, order, pass, players } = await lesson(same);
  await play({});
  await play({});
  expect((await resultsOf(db, { set: 'own' })).questions.map(({ right }) => right)).toEqual([
    ['yes0'],
    ['yes1'],
    ['yes2'],
  ]);
  await save(
    'pairs',
    numbered(9).map((row) => ({ ...row, wrong: [] })),
  );
  for (const device of Object.values(players)) playAs(device, 'expert');
  for (const _ of range(2)) {
    await order({ type: 'new', mode: MODE, set: 'pairs', format: 'alone' });
    await order({ type: 'start' });
    await pass(60_000);
  }
  expect((await resultsOf(db, { set: 'pairs' })).questions.map(({ reached }) => reached)).toEqual(
    range(9).map(() => 3),
  );
});

test("simulated players are in their match's results, and not in its set's", async () => {
  const { play, connect, pass, db } = await lesson();
  playAs(connect({ type: 'hello', as: 'simulated', secret: SECRET, name: 'Robot', avatar: 0 }), 'regular');
  await pass(500);
  const match = await play({});
  expect((await resultsOf(db, { match })).pupils.at(-1)).toEqual({ name: 'Robot', isSimulated: true });
  expect((await resultsOf(db, { set: 'own' })).pupils).toHaveLength(3);
  expect((await resultsOf(db, { set: 'own' })).questions[0].missed).toBe(0);
});

test('the missed ones start in one command, also once their set is deleted, and count towards it', async () => {
  const { play, answer, order, remove, asked, db, match } = await lesson();
  const first = await play(MISSES, { format: 'teams', teams: 3 });
  await remove();
  await order({ type: 'missed', of: { match: first } });
  expect([match().phase, match().settings.teams, asked()]).toEqual(['round', 3, [['Q1', 'Q3']]]);
  await expect(order({ type: 'missed', of: { match: first } })).rejects.toThrow('under way');
  await answer({ Bo: { Q3: 'no' } });
  await order({ type: 'missed', of: { set: 'own' } });
  expect(asked()).toEqual([['Q3']]);
  await answer({});
  expect((await resultsOf(db, { set: 'own' })).questions.map(({ missed }) => missed)).toEqual(range(7).map(() => 0));
  await expect(order({ type: 'missed', of: { set: 'own' } })).rejects.toThrow('Nobody has missed');
  expect(match().phase).toBe('over');
});

test('the missed ones of two sets are a round each, and one that has been mended is asked as mended', async () => {
  const { play, answer, order, save, asked, match } = await lesson();
  await save('other', numbered(2, 'R'));
  const cup = await play(MISSES, { mode: 'cup', rounds: ['own', 'other'].map((set) => ({ mode: MODE, set })) });
  await order({ type: 'start' });
  await answer({ Cy: { R0: 'no' } });
  await save('other', [{ question: 'R0', right: ['no0'], wrong: ['yes0'] }]);
  await order({ type: 'missed', of: { match: cup } });
  expect(asked()).toEqual([['Q1', 'Q3'], ['R0']]);
  expect(match().rules[1].quiz.set.questions[0]).toMatchObject({ right: ['no0'], wrong: ['yes0'] });
});

test('other requests get a turn while a year of practice is added up', async () => {
  const { db } = await lesson();
  const set = JSON.stringify({ id: 'own', title: '', questions: numbered(7) });
  const sql = `INSERT INTO practised SELECT ?1, min(id), '', '${MODE}', 'own', '', ?1, '[1]', ?2 FROM players`;
  for (const game of range(300)) db.run(sql, game, set);
  const another = setImmediate('another request');
  const first = await Promise.race([resultsOf(db, { set: 'own' }), another]);
  expect(first).toBe('another request');
  expect((await resultsOf(db, { set: 'own' })).questions).toMatchObject([{ question: 'Q0', reached: 1, missed: 1 }]);
});
