import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { starterFor } from '../../bots/starters.ts';
import { range } from '../../core/numbers.ts';
import { botModeFor, MODES } from '../../games/server.ts';
import { tempFolder } from '../../server/testing/arcade.ts';
import { courseFor } from '../bot/course.ts';
import { onExit } from '../bot/exit.ts';
import { crashSite, lastError, timedOut } from '../bot/failure.ts';
import { readEntries } from './entries.ts';
import { FINDERS } from './interpreters.ts';
import { jsonOf, textOf, writeCsv } from './marks.ts';
import { playAll, playEntry } from './play.ts';

async function play(code, { id = 'corner-the-gold', timeout = 50, limit = 200, folder = tempFolder() } = {}) {
  writeFileSync(join(folder, 'ada.js'), code);
  const mode = botModeFor(id);
  const course = courseFor(mode, { seed: 1, games: id === 'gold-hunt' ? undefined : 1 });
  const [entry] = (await readEntries(folder)).entries;
  return playEntry(
    { ...entry, interpreter: await FINDERS.javascript() },
    { mode, course, timeout, limit, keepsRuns: true },
  );
}

test.for(Object.keys(MODES).filter((id) => id !== 'gold-hunt'))(
  "%s's total is that of the games played",
  async (id) => {
    const { outcome } = await play(starterFor(botModeFor(id), 'javascript'), { id });
    const [{ rules, state, seed }] = outcome.runs;
    expect([outcome.total, outcome.isEstimate, seed]).toEqual([rules.score(state), false, 1]);
  },
);

test('a bot that keeps notes in a file gains nothing from them', async () => {
  const code = `const fs = require('fs');
    const steps = (a, b) => Math.min(3, Math.max(Math.abs(a.row - b.row), Math.abs(a.column - b.column)));
    const all = Array.from({ length: 225 }, (_, at) => ({ at, row: Math.floor(at / 15) + 1, column: (at % 15) + 1 }));
    let last, seen = new Set();
    require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
      const { clues } = JSON.parse(line);
      if (last && clues.length === 0) {
        fs.appendFileSync('notes', ' ' + last.at);
        seen = new Set(String(fs.readFileSync('notes')).trim().split(' ').map(Number));
      }
      const left = all.filter((place) => clues.every((clue) => ['', 'tan', 'grey', 'white'][steps(place, clue)] === clue.colour));
      const unseen = left.filter(({ at }) => !seen.has(at));
      const places = unseen.length > 0 ? unseen : left;
      console.log(JSON.stringify(last = places[places.length >> 1]));
    });`;
  const { outcome } = await play(code, { id: 'gold-hunt' });
  // Without its notes, it is the lesson's second idea.
  expect(outcome.runs.reduce((clicks, { state }) => clicks + state.clicks, 0)).toBeLessThan(2200);
  expect([outcome.isEstimate, outcome.runs.length]).toEqual([true, 45]);
  expect(outcome.total).toBeGreaterThan(2480);
});

test('an entry has a copy of its files, a home of its own and none of our secrets, and leaves nothing', async () => {
  process.env.GRADEBOOK_KEY = 'secret';
  onTestFinished(() => delete process.env.GRADEBOOK_KEY);
  const folder = tempFolder();
  const report = join(tempFolder(), 'report');
  const code = `const fs = require('fs'), os = require('os');
    const folders = [process.cwd(), os.homedir(), os.tmpdir()];
    for (const folder of [...folders, '..']) fs.writeFileSync(folder + '/notes', '');
    fs.writeFileSync(__filename, '');
    fs.writeFileSync(${JSON.stringify(report)}, JSON.stringify([folders, process.env.GRADEBOOK_KEY]));`;
  await play(code, { folder });
  const [folders, secret] = JSON.parse(readFileSync(report, 'utf8'));
  expect([folders.map(existsSync), secret]).toEqual([[false, false, false], null]);
  expect([readdirSync(folder), readFileSync(join(folder, 'ada.js'), 'utf8')]).toEqual([['ada.js'], code]);
});

test.for([
  [
    'require("./gone")',
    {},
    "The bot crashed, with exit status 1. Error: Cannot find module './gone' (mine.js, line 1; the game of --seed 1)",
    false,
  ],
  [
    'throw Error(__filename)',
    {},
    'The bot crashed, with exit status 1. Error: mine.js (mine.js, line 1; the game of --seed 1)',
    false,
  ],
  [
    'process.stdin.on("data", () => console.log("{row}"))',
    {},
    'The answer is not JSON: {row} (the game of --seed 1)',
    false,
  ],
  ['setInterval(() => console.log("x\\n".repeat(99999)))', {}, expect.stringContaining('without answering'), false],
  ['for (;;);', { timeout: 0.05 }, 'The bot did not answer within 0.05 s. (the game of --seed 1)', true],
  ['for (;;);', { limit: 0.05 }, expect.stringContaining('too slow'), true],
])('%s gets a row with its cause', async ([code, terms, error, mayBeCrowded]) => {
  expect(await play(code, terms)).toEqual({ outcome: { name: 'ada', error, runs: [expect.anything()] }, mayBeCrowded });
});

test.for([
  ['Error: 3 tries\nTraceback (most recent call last):\n  File "a.py"\n    1 / 0\nKeyError: 1\n', 'KeyError: 1'],
  ['Exception in thread "main" java.lang.Error\n\tat A.main(A.java:1)\n', 'Exception in thread "main" java.lang.Error'],
  [
    "A.java:1: error: ';' expected\nint x\n     ^\n1 error\nerror: compilation failed\n",
    "A.java:1: error: ';' expected",
  ],
  ['thinking\nout of ideas\n', 'out of ideas'],
])('the error in %j is found', ([errors, line]) => {
  expect(lastError(errors)).toBe(line);
});

const OWN = join(process.cwd(), 'a b', '/');
test.for([
  [`File "${OWN}mine.py", line 9\n File "${OWN}grid.py", line 2\n File "/lib/random.py", line 5`, 'grid.py, line 2'],
  [`at f (${pathToFileURL(OWN)}grid.mjs:2:7)\nat ${OWN}mine.js:9:1`, 'grid.mjs, line 2'],
  ['\tat java.base/java.util.List.get(List.java:5)\n\tat A.main(mine.java:3)', 'mine.java, line 3'],
  ['out of ideas', undefined],
])("the student's own line in a trace is found: %#", ([errors, site]) => {
  expect(crashSite(errors, OWN)).toBe(site);
});

test.for(['null', 'None', 'undefined'])('a bot that printed %s is told that it returned nothing', (talk) => {
  const { code, brief, message } = timedOut(5, { talk, unfinished: '', errors: '' });
  expect([code, brief]).toEqual(['timeout', expect.stringContaining('choose returned nothing')]);
  expect(message).not.toContain('Flush');
});

test('an estimate and a note reach the table, the JSON and the CSV', async () => {
  const entries = [{ name: 'ada', total: 9, isEstimate: true, runs: [], note: 'Played b.py.' }];
  const tournament = { mode: botModeFor('gold-hunt'), seed: 1, entries };
  const file = join(tempFolder(), 'marks.csv');
  await writeCsv(file, tournament);
  expect(textOf(tournament)).toContain('~9  ada [Played b.py.]');
  expect(JSON.parse(jsonOf(tournament)).entries).toEqual([
    { name: 'ada', total: 9, estimate: true, note: 'Played b.py.' },
  ]);
  expect(readFileSync(file, 'utf8')).toContain('error,estimate,note\r\n"ada",9,,true,"Played b.py."');
});

test('one that runs out of time in company plays again alone, after the others', async () => {
  const playing = new Set();
  const order = [];
  async function playOne(name) {
    playing.add(name);
    await setImmediate();
    const isLate = name === 'stuck' || (name === 'crowded' && playing.size > 1);
    playing.delete(name);
    order.push(name);
    return { outcome: isLate ? { name, error: 'late' } : { name, total: 1 }, mayBeCrowded: isLate };
  }
  const outcomes = await playAll(['crowded', 'stuck', 'a', 'b'], { play: playOne, onChange() {}, atOnce: 2 });
  expect(order).toEqual(['crowded', 'stuck', 'a', 'b', 'crowded', 'stuck']);
  expect(outcomes.map(({ name, error }) => error ?? name)).toEqual(['a', 'b', 'crowded', 'late']);
});

test('any number of bots share one listener, which goes with the last', () => {
  const before = process.listenerCount('SIGINT');
  const callsOff = range(30).map(() => onExit(() => {}));
  expect(process.listenerCount('SIGINT')).toBe(before + 1);
  for (const callOff of callsOff) callOff();
  expect(process.listenerCount('SIGINT')).toBe(before);
});

test('marks that cannot be written where they were meant to go are saved elsewhere', async () => {
  const tournament = { entries: [{ name: 'ada', total: 9 }] };
  const { message } = await writeCsv(join(tempFolder(), 'gone', 'marks.csv'), tournament).catch((error) => error);
  const [, spare] = /The marks are in (.+) instead/.exec(message);
  onTestFinished(() => rmSync(dirname(spare), { recursive: true }));
  expect(readFileSync(spare, 'utf8')).toContain('"ada",9');
});
