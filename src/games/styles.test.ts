// A style sheet stays in the page once it is fetched, and a Cup fetches those of every game.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';

const SOURCE = join(import.meta.dirname, '..');

const sheets = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.css'))
  .map((file) => ({
    game: /^games[\\/]([\w-]+)/.exec(file)?.[1],
    text: readFileSync(join(SOURCE, file), 'utf8'),
  }));

const namesIn = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name]) => name);

test('no two animations have one name', () => {
  const names = sheets.flatMap(({ text }) => namesIn(text, /@keyframes ([\w-]+)/g));
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});

test("a class that a game styles wherever it is found is no other game's", () => {
  const ofGames = sheets.filter(({ game }) => game);
  const clashes = ofGames.flatMap(({ game, text }) => {
    const others = ofGames.flatMap((other) => (other.game === game ? [] : namesIn(other.text, /\.([a-z][\w-]+)/g)));
    return namesIn(text, /^\.([\w-]+)(?: \{|,)/gm).filter((name) => others.includes(name));
  });
  expect(ofGames.length).toBeGreaterThan(0);
  expect(clashes).toEqual([]);
});

// Chromium would style all of that element again whenever a node came or went inside it, as one does with each point.
test('nothing around a game or a race depends on what it has inside', () => {
  const around = /^ *(html|body|:root|\.(?:screen|arena|hud|quiz-screen|show|show-phase))(?![\w-])\S*:has\(/gm;
  expect(sheets.flatMap(({ text }) => namesIn(text, around))).toEqual([]);
});
