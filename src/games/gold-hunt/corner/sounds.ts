import { delayed, pluck, reed, type Sound, woodblock } from '../../../shell/audio/instruments.ts';
import { phrase } from '../../../shell/audio/tune.ts';

const after = (sound: Sound): Sound => delayed(0.22, sound);
const gulp: Sound = [{ wave: 'sine', pitch: [420, 190, 330], gain: 0.22, length: 0.2 }];

/** The gold's voice, a moment after the clue's own note. */
export const voice = {
  wary: after(phrase(reed, 0.14, 'D4 F4', 0.11)),
  slip: after([
    { wave: 'sine', pitch: [600, 1700], gain: 0.14, length: 0.16 },
    ...delayed(0.18, phrase(reed, 0.08, 'A5 F5 A5 F5', 0.08)),
  ]),
  sweat: after(gulp),
  trapped: after([...gulp, ...delayed(0.22, phrase(woodblock, 0.14, 'A5 G5 A5 G5 A5 G5', 0.045))]),
  yield: delayed(0.55, phrase(pluck, 0.16, 'C5 A4 C5 F5 - -', 0.09)),
} satisfies Record<string, Sound>;
