import { existsSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { DATABASE_FILE } from '../db/file.ts';
import { createSynced, refuseExisting, unlessMissing } from '../disk.ts';
import { explained } from '../errors.ts';
import { copyData, SCORES_FILE } from '../scores-txt/index.ts';
import { CLASSES_FOLDER, classFiles, classFolders } from './classes.ts';

/** A room that nobody has played in has no database, but may have been given a scores.txt. */
async function copyLoneScores(from: string, copy: string): Promise<string[]> {
  const scores = await unlessMissing(readFile(join(from, SCORES_FILE)));
  if (scores) await createSynced(copy, scores, undefined);
  return scores ? [copy] : [];
}

async function copyClass(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const path of classFiles(from)) await createSynced(join(to, basename(path)), await readFile(path), undefined);
  if (existsSync(join(from, DATABASE_FILE))) {
    const [, scores] = await copyData(from, join(to, DATABASE_FILE));
    if (scores) await rename(scores, join(to, SCORES_FILE));
  } else await copyLoneScores(from, join(to, SCORES_FILE));
}

/** Copies the open room to `copy`, and the classes to a folder beside it, while a server may run. Returns what it made. */
export async function backUpFolder(data: string, copy: string): Promise<string[]> {
  const [names, classesCopy] = [classFolders(data), `${copy}.${CLASSES_FOLDER}`];
  if (names.length === 0) return copyData(data, copy);
  const scoresCopy = `${copy}.${SCORES_FILE}`;
  refuseExisting(classesCopy, scoresCopy);
  const made = existsSync(join(data, DATABASE_FILE))
    ? await copyData(data, copy)
    : await explained('backup-not-made', () => copyLoneScores(data, scoresCopy));
  for (const name of names)
    await explained('backup-not-made', () => copyClass(join(data, CLASSES_FOLDER, name), join(classesCopy, name)));
  return [...made, classesCopy];
}
