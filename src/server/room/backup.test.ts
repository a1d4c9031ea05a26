import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../testing/arcade.ts';
import { backUpFolder } from './backup.ts';

test('a backup has the scores.txt of rooms that have no database yet', async () => {
  const [data, copy] = [tempFolder(), join(tempFolder(), 'friday.db')];
  mkdirSync(join(data, 'classes/7b'), { recursive: true });
  writeFileSync(join(data, 'classes/7b/class.json'), '{}');
  writeFileSync(join(data, 'classes/7b/scores.txt'), 'Ines,7\n');
  writeFileSync(join(data, 'scores.txt'), 'Bo Li,52\n');
  expect(await backUpFolder(data, copy)).toEqual([`${copy}.scores.txt`, `${copy}.classes`]);
  expect(readFileSync(`${copy}.scores.txt`, 'utf8')).toBe('Bo Li,52\n');
  expect(readFileSync(`${copy}.classes/7b/scores.txt`, 'utf8')).toBe('Ines,7\n');
});
