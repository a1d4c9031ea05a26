import { expect, test } from 'vitest';
import { marimba } from './instruments.ts';
import { accompany, hertz, parseNotes, phrase } from './tune.ts';

function starts(notes: string): number[][] {
  return parseNotes(notes).flatMap((note, step) => (note ? [[step, note.steps, note.pitches.length]] : []));
}

test('notes are in equal temperament', () => {
  expect(hertz('A4')).toBe(440);
  expect(hertz('C4')).toBeCloseTo(261.63, 2);
  expect(hertz('F#2')).toBeCloseTo(92.5, 2);
  expect(hertz('Bb5')).toBe(hertz('A#5'));
});

test('the words of a bar share it equally', () => {
  expect(starts('C4 . E4+G4 - | x')).toEqual([
    [0, 4, 1],
    [8, 8, 2],
    [16, 16, 1],
  ]);
});

test('a note holds across a bar line, and a rest ends it', () => {
  expect(starts('. C4 | - . - - |')).toEqual([[8, 12, 1]]);
});

test('a mistake is named', () => {
  expect(() => parseNotes('C4 H4')).toThrow('H4');
  expect(() => parseNotes('C4 | C4 D4 E4')).toThrow('C4 D4 E4');
  expect(() => parseNotes(accompany({}, 'Em', '1'))).toThrow('Em');
});

test('an accompaniment follows the chords, within a bar too', () => {
  const chords = { C: 'C3 E3 G3', G: 'G2 B2 D3' };
  expect(accompany(chords, 'C | C G | G', '1 2+3 | 1 . 1 -')).toBe('C3 E3+G3|C3 . G2 -|G2 B2+D3');
});

test('a phrase starts each note on its step', () => {
  const fundamentals = phrase(marimba, 0.5, 'A4 . A4', 0.25).filter(({ pitch }) => pitch === 440);
  expect(fundamentals).toMatchObject([
    { at: 0, gain: 0.5 },
    { at: 0.5, gain: 0.5 },
  ]);
});
