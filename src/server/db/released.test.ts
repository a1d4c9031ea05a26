// Release 3.0 made these. answers.json holds what it answered, by address, just before it stopped.

import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { readQuestionFile } from '../../formats/questions/read.ts';
import { KEY_HEADER } from '../../protocol/constants.ts';
import { HOST_FILE, openHostFile } from '../host-file.ts';
import { SECRET, startArcade, tempFolder } from '../testing/arcade.ts';
import { at } from '../testing/classes.ts';
import { restore } from '../testing/restoring.ts';

const sample = (name) => join('fixtures/3.0', name);
const { madeAt, key, answers } = JSON.parse(readFileSync(sample('answers.json'), 'utf8'));
const [{ code }] = answers['/api/host'].classes;

/** On the day that it was made, when a request to be let in had not lapsed. */
function arcadeOn(folder?: string) {
  vi.useFakeTimers({ toFake: ['Date'], now: madeAt, shouldAdvanceTime: true });
  onTestFinished(() => void vi.useRealTimers());
  const data = tempFolder();
  if (folder) cpSync(sample(folder), data, { recursive: true });
  return startArcade(data);
}

async function answersOf({ app }) {
  const given = {};
  for (const url of Object.keys(answers)) {
    const answer = await app.inject({ url, headers: { authorization: `Bearer ${SECRET}`, [KEY_HEADER]: key } });
    given[url] = url.endsWith('/scores') ? answer.body : answer.json();
  }
  return given;
}

test('a data folder answers as it did, and its Cup waits for the second round', async () => {
  const arcade = arcadeOn('room');
  expect(await answersOf(arcade)).toMatchObject(answers);
  const { runner } = arcade.app.rooms.open;
  await runner.opened;
  expect(runner.match()).toMatchObject({ phase: 'between', settings: { mode: 'cup', isShort: true } });
});

test('so does its backup, restored on another server', async () => {
  const arcade = arcadeOn();
  expect((await restore(arcade.app, readFileSync(sample('backup.zip')))).status).toBe(200);
  expect(await answersOf(arcade)).toMatchObject(answers);
});

test("the host's changes can be undone, and the copy that a restore kept can be put back", async () => {
  const { app, change, text } = arcadeOn('room');
  const undo = async () => {
    expect((await change({ type: 'undo' })).statusCode).toBe(200);
    return text();
  };
  expect(await undo()).toBe('Ada,7\nDi,20\nDi,25\nEd,30\n"Lee, Sam",40\n');
  expect(await undo()).toBe('Ada,7\nDi,20\nDee,25\nEd,30\n"Lee, Sam",40\n');
  expect(await undo()).toBe('Ada,7\nDi,20\nDee,25\nEd,30\n');

  const ask = at(app, `/c/${code}/`);
  const kept = (await ask('host/kept', SECRET))[0];
  expect((await ask('host/kept', SECRET, { type: 'put-back', at: kept.at })).status).toBe(200);
  expect(JSON.parse((await ask('host/matches', SECRET)).text)).toMatchObject(answers[`/c/${code}/api/host/matches`]);
});

test("the host's file keeps its link", () => {
  const data = tempFolder();
  cpSync(sample(`room/${HOST_FILE}`), join(data, HOST_FILE));
  const { secret } = JSON.parse(readFileSync(join(data, HOST_FILE), 'utf8'));
  const file = openHostFile(data);
  expect([file.facts(), file.troubles()]).toMatchObject([{ secret, othersMayJoin: false }, []]);
});

test('an exported set reads back', () => {
  const [{ id }] = answers['/api/host/sets'];
  const rows = readQuestionFile(readFileSync(sample('set.csv')));
  expect(rows.map(({ question }) => question)).toEqual(answers[`/api/host/sets/${id}`].questions);
});
