import { brass, musicBox, type Sound } from '../../../shell/audio/instruments.ts';
import { phrase } from '../../../shell/audio/tune.ts';

export const finalsSounds = {
  warn: [0, 0.12].map((at) => ({
    wave: 'square',
    pitch: [185, 165],
    brightness: 6,
    gain: 0.14,
    at,
    length: 0.1,
    hold: 0.6,
  })),
  fail: [
    { wave: 'sawtooth', pitch: [220, 208, 92], brightness: [8, 3], gain: 0.3, length: 0.5, hold: 0.6 },
    { wave: 'noise', pitch: [3000, 700], gain: 0.55, length: 0.25 },
  ],
  raise: phrase(musicBox, 0.14, 'E5 G5 B5 E6', 0.05),
  bell: phrase(musicBox, 0.16, 'B5 G5 A5 D5 - E5+B5', 0.13),
  fanfare: phrase(brass, 0.13, 'B3+E4 . D4+G4 E4+A4 G4+B4+E5 - - -', 0.1),
} satisfies Record<string, Sound>;
