// Release 2.0 made these folders. answers.json holds what it showed in each room before each undo.

import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { whacAMole } from '../../games/whac-a-mole/rules/rules.ts';
import { filesWith, SECRET, startArcade, tempFolder } from '../testing/arcade.ts';
import { at } from '../testing/classes.ts';
import { idleReplay } from '../testing/sample-runs.ts';
import { connect } from './database.ts';

test('a released folder opens whole, with its class and its match, and keeps a copy until a player is deleted', async () => {
  const data = tempFolder();
  cpSync('fixtures/2.0/room', data, { recursive: true });
  const { app, view, text } = startArcade(data);
  const ask = at(app, '/c/4DYVDC/');
  expect(await view()).toMatchObject({
    runs: [
      { name: 'Ada', game: 'corner-the-gold', score: 1 },
      { name: 'Ada', game: 'gold-hunt', score: 7 },
    ],
    classes: [{ name: '7B' }],
    troubles: [],
    missingLines: 0,
  });
  expect(text()).toBe(readFileSync('fixtures/2.0/room/scores.txt', 'utf8'));
  expect((await ask('boards/whac-a-mole')).top).toMatchObject([{ name: 'Maya', score: 9 }]);
  expect((await ask('host/matches', SECRET))[0].players).toMatchObject([
    { name: 'Maya', place: 1, games: [{ score: 9 }] },
  ]);

  expect(existsSync(join(data, 'classes/7b-58c5fb6ade58/study-break.db.version-2'))).toBe(true);
  await ask('host', SECRET, { type: 'delete-player', name: 'Maya' });
  expect(filesWith(data, /Maya/)).toEqual([]);
});

test('in a released match, a player who made no move has no place', async () => {
  const data = tempFolder();
  cpSync('fixtures/2.0/room', data, { recursive: true });
  const db = connect(join(data, 'classes/7b-58c5fb6ade58/study-break.db'));
  db.run('UPDATE match_games SET replay = ?', idleReplay(whacAMole, 1));
  db.close();
  const [maya] = (await at(startArcade(data).app, '/c/4DYVDC/')('host/matches', SECRET))[0].players;
  expect([maya.name, maya.place]).toEqual(['Maya', undefined]);
});

test('a class keeps its held games, ordinary and daily, and its Cup between two rounds', async () => {
  const { code, held, standings, madeAt } = JSON.parse(readFileSync('fixtures/2.0/busy-class/answers.json', 'utf8'));
  vi.useFakeTimers({ toFake: ['Date'], now: madeAt, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const data = tempFolder();
  cpSync('fixtures/2.0/busy-class', data, { recursive: true });
  const { app, view } = startArcade(data);
  const ask = at(app, `/c/${code}/`);
  const maya = '0'.repeat(32);
  expect((await view()).troubles).toEqual([]);
  expect(JSON.parse((await ask('held/gold-hunt', maya)).text)).toEqual(held);
  const fresh = await ask('held/gold-hunt', maya, { isDaily: false });
  const ids = JSON.parse((await ask('held/gold-hunt', maya)).text).map(({ id }) => id);
  expect(ids).toEqual([fresh.id, held.find(({ day }) => day).id]);

  expect((await ask('host/matches', SECRET))[0].players).toMatchObject(standings);
  const { runner } = app.rooms.roomOf(app.rooms.classes.all()[0]);
  await runner.opened;
  expect(runner.match()).toMatchObject({ phase: 'between', settings: { mode: 'cup', format: 'teams' } });
  expect((await ask('scores')).text).toBe('Ada,30\n');
  await ask('host', SECRET, { type: 'undo' });
  expect((await ask('scores')).text).toBe('');
});

const CHANGED = 'fixtures/2.0/changed-room';
const answers = JSON.parse(readFileSync(join(CHANGED, 'answers.json'), 'utf8'));

test.each(Object.keys(answers))('%s shows what it showed, at each step of its undo stack', async (room) => {
  const data = tempFolder();
  cpSync(CHANGED, data, { recursive: true });
  const ask = at(startArcade(data).app, room);
  for (const step of answers[room]) {
    const { undo, players, runs } = await ask('host', SECRET);
    const told = ['Al', 'Bo', 'Cy', 'Di', 'Ed'].map((name, key) => ask(`player?name=${name}`, String(key).repeat(32)));
    const { top } = await ask('boards/whac-a-mole');
    expect({
      undo,
      players: players
        .map(({ name, games, hidden }) => `${name} ${games} ${hidden}`)
        .sort()
        .join('; '),
      runs: runs
        .map(({ id, name, hidden }) => `${id.slice(0, 6)} ${name} ${hidden}`)
        .sort()
        .join('; '),
      told: (await Promise.all(told)).map(({ name }) => name).join(),
      scores: (await ask('scores')).text,
      moles: top.map(({ name, score, run }) => `${name} ${score} ${run.slice(0, 6)}`).join('; '),
    }).toEqual(step);
    await ask('host', SECRET, { type: 'undo' });
  }
});
