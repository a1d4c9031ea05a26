import { expect, test } from 'vitest';
import { faultsOf, readCatalogue } from './catalogue.ts';

const ENGLISH = `export const lobby = {
  play: 'Play',
  days: ['Monday', 'Tuesday'],
  won: (who: string, count: number) => \`\${who}: \${plural(count, { one: '# point', other: '# points' })}\`,
};`;

const faults = async (from, to) =>
  faultsOf(await readCatalogue('de', ENGLISH.replace(from, to)), await readCatalogue('en', ENGLISH));

test('a sound translation has no faults', async () => {
  expect(await faults('Play', 'Spielen')).toEqual([]);
});

test.each([
  ["play: 'Play',", '', 'lobby.play is missing.'],
  ["'Play'", "' '", 'lobby.play must be text.'],
  ["play: 'Play'", "play: 'Play', more: 'Mehr'", 'lobby.more is not in the English catalogue.'],
  [", 'Tuesday'", '', 'lobby.days.1 is missing.'],
  [/\$\{who\}/, 'who', 'lobby.won does not use its value number 1.'],
  [/won: .+/, "won: 'Gewonnen',", 'lobby.won must be a function, as in English.'],
  ['other:', 'several:', 'lobby has a plural with the forms one, several.'],
  ['lobby', 'hall', 'lobby is missing.'],
])('changing %s to %s fails the build', async (from, to, fault) => {
  expect((await faults(from, to)).join()).toContain(fault);
});
