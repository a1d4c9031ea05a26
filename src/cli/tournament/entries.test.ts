import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { tempFolder } from '../../server/testing/arcade.ts';
import { readEntries } from './entries.ts';
import { read } from './items.ts';

const BOT = 'for line in sys.stdin: pass';
const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])));
const bots = (...paths) => Object.fromEntries(paths.map((path) => [path, BOT]));

function folderOf(files) {
  const folder = tempFolder();
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

async function fieldOf(files) {
  const { entries, passedOver, notes } = await readEntries(folderOf(files));
  const rows = Object.fromEntries(entries.map(({ name, program, error }) => [name, error ?? program.main]));
  const passed = [...passedOver.values()].flat().map((path) => path.replaceAll('\\', '/'));
  return { entries, rows, passed: passed.sort(), notes };
}

test.for([
  ['ada.py', 'ada', 'mine.py'],
  ['Ada King.PY', 'Ada King', 'mine.py'],
  ['Zoe\u0308.js', 'Zoë', 'mine.js'],
  ['-ada\u202E.java', '-ada', 'mine.java'],
  ['ada/hunt.py', 'ada', 'hunt.py'],
  ['kingada_1234_5678_mine-1.py', 'kingada', 'mine.py'],
  ['kingada_LATE_1234_5678_hw_1_2_final.py', 'kingada', 'hw_1_2_final.py'],
  ['LATE_anon_a8Xz2_5678_mine.py', 'anon_a8Xz2', 'mine.py'],
  ['Ada King_1234_assignsubmission_file/mine.py', 'Ada King', 'mine.py'],
  ['Ada King_1234_assignsubmission_file_/hw/mine.py', 'Ada King', 'hw/mine.py'],
  ['Ada King_1234_assignsubmission_file_mine.py', 'Ada King', 'mine.py'],
  ['Lab_3_aking_attempt_2026-01-31-23-59-00_my_bot.py', 'aking', 'my_bot.py'],
  ['12-34 - Ada King-Noel - Jan 31, 2026 1159 PM - mine.py', 'Ada King-Noel', 'mine.py'],
  ['hunt - Ada King.py', 'Ada King', 'hunt.py'],
  ['Ada King - mine.py', 'Ada King', 'mine.py'],
  ['submission_77/mine.py', 'submission_77', 'mine.py'],
])('%s is from %s', async ([path, name, main]) => {
  expect((await fieldOf(bots(path, 'other.py'))).rows).toEqual({ [name]: main, other: 'mine.py' });
});

test("Canvas's loose files are one hand-in, with the latest of each under its own name", async () => {
  const { entries, passed } = await fieldOf({
    ada_1_10_mine: '',
    'ada_1_11_mine.py': 'old',
    'ada_1_100_mine-1.py': `import grid\n${BOT}`,
    'ada_1_12_grid-1.py': '',
  });
  const [{ program }] = entries;
  expect([...program.files.keys()].sort()).toEqual(['grid.py', 'mine', 'mine.py']);
  expect(String(await read(program.files.get(program.main)))).toContain('import grid');
  expect(passed).toEqual(['ada_1_11_mine.py']);
});

const SENT = '1-50 - a - Jan 31, 2026';
test.for([
  [
    bots('a_1_501_mine.py', 'a_1_599_mine (1).py'),
    'mine (1).py',
    'Played mine (1).py, which was uploaded after mine.py.',
  ],
  [bots('a_1_501_mine.py', 'a_1_1000_Bo Li.py'), 'Bo Li.py', 'after mine.py'],
  [bots(`${SENT} 959 AM - mine.py`, `${SENT} 1259 PM - mine (1).py`), 'mine (1).py', 'after mine.py'],
  [{ 'a_1_5_mine.py': BOT, 'a_1_6_hw.zip': zipOf(bots('hw/v2.py')) }, 'hw/v2.py', 'after mine.py'],
  [{ 'a_1_5_mine.py': 'import loop', 'a_1_6_loop.py': BOT, 'a_1_7_test.py': BOT }, 'mine.py', undefined],
  [{ 'a_1_5_mine.py': BOT, 'a_1_6_v2.py': 'pass' }, 'mine.py', 'Check that v2.py'],
  [bots('a_1_5_mine.py', 'a_1_6_mine.py.txt'), 'mine.py', 'Check that mine.py.txt'],
  [bots(`${SENT} 959 AM - mine.py`, `${SENT} 959 AM - hunt.py`), 'mine.py', 'Check that hunt.py'],
  [
    bots('1-5 - a - 2026年1月9日 下午 - mine.py', '1-5 - a - 2026年1月10日 下午 - mine.py'),
    'mine.py',
    'cannot be read',
  ],
  [bots('a/mine.py', 'a/mine_final.py'), 'mine.py', 'Played mine.py. Check that mine_final.py was not meant.'],
])('of several programs, the latest is played, or the row has a note: %#', async ([files, main, note]) => {
  const { program } = (await fieldOf({ ...files, 'z.py': BOT })).entries.find(({ name }) => name === 'a');
  expect([program.main, program.note]).toEqual([main, note && expect.stringContaining(note)]);
});

test('files that need another name are pointed out', async () => {
  const { rows, notes } = await fieldOf(bots('mine.py', 'mine(1).py', 'mine (2).py', 'Hunter.py', 'bo.py.txt'));
  expect(rows.bo).toContain('rename bo.py.txt to bo.py.');
  expect(notes).toEqual([expect.stringContaining("not students' names: mine (2), mine(1), mine.")]);
});

test("Blackboard's last attempt counts, under the name on its receipt", async () => {
  const { rows } = await fieldOf({
    'Lab_ak_attempt_2026-01-30-10-00-00_mine.py': BOT,
    'Lab_ak_attempt_2026-01-31-09-00-00_better.py': BOT,
    'Lab_ak_attempt_2026-01-31-09-00-00.txt': 'Name: Ada King (ak)\r\nAssignment: Lab\r\n',
  });
  expect(rows).toEqual({ 'Ada King': 'better.py' });
});

test("Gradescope's list names its folders", async () => {
  const { rows } = await fieldOf({
    ...bots('export/submission_1/mine.py', 'export/submission_2/mine.py'),
    'export/submission_metadata.yml': `---
submission_1:
  :submitters:
  - :name: "Zo\\xEB"
    :sid: '1'
  - :name: No
  :created_at: !ruby/object:ActiveSupport::TimeWithZone
    utc: &1 2026-01-31 10:00:00.000000000 Z
    time: *1
`,
  });
  expect(rows).toEqual({ 'Zoë & No': 'mine.py', submission_2: 'mine.py' });
});

test.for([
  ['a folder', bots('all/ada.py', 'all/bo/mine.py', '__MACOSX/all/._ada.py'), ['__MACOSX']],
  ['two folders', { ...bots('all/all/ada.py', 'all/all/bo/mine.py'), 'marks.csv': '' }, ['marks.csv']],
  ['a zip', { 'all.zip': zipOf(bots('ada.py', 'bo/mine.py')) }, []],
  ['a folder beside its zip', { ...bots('all/ada.py', 'all/bo.py'), 'all.zip': zipOf(bots('ada.py')) }, ['all.zip']],
  ['their zip, beside them', { ...bots('ada.py', 'bo.py'), 'all.zip': zipOf(bots('ada.py', 'bo.py')) }, ['all.zip']],
])('hand-ins are found in %s', async ([, files, passedOver]) => {
  const { rows, passed } = await fieldOf(files);
  expect([rows, passed]).toEqual([{ ada: 'mine.py', bo: 'mine.py' }, passedOver]);
});

test.for([
  ['the only one', { 'hunt.py': '', 'notes.txt': '' }, 'hunt.py'],
  ['the one that reads its input', { 'hunt.py': BOT, 'bot.py': '' }, 'hunt.py'],
  ['the one that imports the reader', { 'hunt.py': 'from loop import go', 'loop.py': BOT }, 'hunt.py'],
  ['no test', { 'hunt.py': BOT, 'test_hunt.py': 'import hunt' }, 'hunt.py'],
  ['the one with a usual name', bots('old.py', 'Mine.py', 'main.py'), 'Mine.py'],
  ['the one on top', bots('hunt.py', 'old/first.py'), 'hunt.py'],
  ['not a package', { ...bots('a.js', 'node_modules/x/main.js', 'env/main.py'), 'env/pyvenv.cfg': '' }, 'a.js'],
  ['a script with no ending', { hunt: '#!/bin/sh\n', data: 'abc' }, 'hunt'],
  ['in a zip', { 'hw.zip': zipOf(bots('hw/hunt.py', '__MACOSX/hw/._hunt.py')) }, 'hw/hunt.py'],
  ['inside the copy, whatever its zip says', { 'hw.zip': zipOf(bots('../../hunt.py')) }, 'hunt.py'],
  [
    'never guessed',
    bots('one.py', 'two.py'),
    'The bot could be any of one.py, two.py. Leave only one, or name it mine.py.',
  ],
  ['missed', { 'essay.pdf': '' }, 'There is no Python, JavaScript, Java or executable program, only essay.pdf.'],
  ['not in a broken zip', { 'hw.zip': 'PK' }, expect.stringContaining('hw.zip cannot be read. It is not a zip')],
])("a hand-in's bot is %s", async ([, files, expected]) => {
  const inFolder = Object.entries(files).map(([path, content]) => [`ada/${path}`, content]);
  expect((await fieldOf({ ...Object.fromEntries(inFolder), 'bo.py': BOT })).rows.ada).toEqual(expected);
});

test.for([
  [['all/ada.py', 'all/bo.py', 'all/mine.py'], 'ada bo mine'],
  [['ada/mine.py', 'ada/old.py'], 'ada'],
  [['one/ada_1_2_a.py', 'one/bo_3_4_a.py', 'cy/hw_1_2_final.py'], 'cy ada bo'],
])('the students in %j are %s', async ([paths, names]) => {
  expect(Object.keys((await fieldOf(bots(...paths))).rows).join(' ')).toBe(names);
});

test("a student's zip is not taken for unzipped because another's file has the name of one in it", async () => {
  const { rows } = await fieldOf({ 'ada.zip': zipOf(bots('mine.py')), ...bots('mine.py') });
  expect(Object.keys(rows)).toEqual(['ada', 'mine']);
});

test('a student with no program still has a row, and every other file is listed', async () => {
  const { rows, passed } = await fieldOf({
    ...bots('ada.py', 'ada.ipynb', 'bo.py.txt', 'cy_1_2_essay.docx', 'di_3_text.html', 'README.md', '.DS_Store'),
  });
  expect(Object.keys(rows)).toEqual(['ada', 'bo', 'cy', 'di']);
  expect([rows.ada, passed]).toEqual(['mine.py', ['.DS_Store', 'README.md', 'ada.ipynb']]);
});

test("namesakes are told apart by the site's numbers, or else stop the tournament", async () => {
  const { rows, notes } = await fieldOf(bots('liwei_1_5_mine.py', 'liwei_2_6_mine.py'));
  expect([Object.keys(rows), notes.length]).toEqual([['liwei (1)', 'liwei (2)'], 1]);
  await expect(fieldOf(bots('Ada.py', 'ada.js'))).rejects.toThrow('2 entries have the name Ada: Ada.py and ada.js.');
});

test.runIf(process.platform === 'linux')('odd names and links do no harm', async () => {
  const folder = folderOf(bots('a\x1b[2J\nb.py', 'cy/mine.py'));
  writeFileSync(Buffer.from(join(folder, 'Zoë.py'), 'latin1'), BOT);
  symlinkSync('..', join(folder, 'cy', 'up'));
  symlinkSync('gone', join(folder, 'di.py'));
  const { entries, passedOver } = await readEntries(folder);
  expect(entries.map(({ name }) => name)).toEqual(['Zoë', 'a [2J b', 'cy', 'di']);
  expect([...passedOver]).toEqual([['a link to a folder', ['cy/up']]]);
});
