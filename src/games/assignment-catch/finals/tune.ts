import {
  bass,
  brass,
  kick,
  musicBox,
  pluck,
  reed,
  shaker,
  snare,
  woodblock,
} from '../../../shell/audio/instruments.ts';
import { accompany, type Tune } from '../../../shell/audio/tune.ts';

// Two bass notes and three in the middle. Catches play the five notes of E minor that suit all of these.
const chords = {
  Em: 'E2 E3 G3 B3 E4',
  C: 'C2 C3 G3 C4 E4',
  G: 'G2 D3 G3 B3 D4',
  D: 'D2 D3 A3 D4 F#4',
  Am: 'A2 E3 A3 C4 E4',
  B: 'B1 B2 A3 B3 E4',
};

// A day is ten bars: two to breathe, and two for each pattern. The days take turns with two verses.
const progression = `
  Em | B | Em | C | G | D | Em | C | Am | D |
  Em | B | C | D | G | Em | Am | C | D | Em |`;

const melody = `
  E5 - - - . . . . | . . . . B3 D4 E4 F#4 |
  G4 . E4 G4 - A4 B4 . | C5 - B4 G4 - E4 . . | D4 . G4 B4 - A4 G4 . | A4 - - F#4 D4 . . . |
  G4 . E4 G4 - A4 B4 . | E5 - D5 C5 - G4 . . | A4 . C5 E5 - D5 C5 . | D5 - A4 - F#4 . D5 . |
  E5 - - - . . . . | . . . . F#4 A4 B4 D5 |
  E5 - . E5 D5 . C5 G4 | A4 - . D5 - A4 F#4 . | B4 - . B4 A4 . G4 D4 | E4 - . G4 - B4 . . |
  C5 - . C5 B4 . A4 E4 | G4 - . C5 - E5 . . | F#5 . D5 A4 . D5 F#5 . | G5 - E5 - B4 . E5 . |`;

const figure = (pattern: string): string => accompany(chords, progression, pattern);
const daily = (breath: string, bar: string): string => (breath + bar.repeat(8)).repeat(2);

export const finalsTune: Tune = {
  beatsPerMinute: 120,
  parts: [
    { instrument: reed, gain: 0.1, notes: melody, pan: 0.1 },
    { instrument: bass, gain: 0.095, notes: figure('1 . 2 1 . 1 2 . | 1 . 2 1 . 2 1 2') },
    { instrument: kick, gain: 0.15, notes: daily('x . . . | . |', 'x x x x |') },
    { instrument: woodblock, gain: 0.14, notes: daily('. | B5 E5 E5 E5 |', '. |'), pan: 0.3 },
    { instrument: shaker, gain: 0.12, notes: daily('. | . |', '. x . x . x . x |'), pan: 0.35 },
    { instrument: snare, gain: 0.11, notes: daily('. x . x | x . x . x x x x |', '. x . x |'), from: 1 },
    { instrument: pluck, gain: 0.06, notes: figure('. 3+4+5 . 3+4+5 . . 3+4+5 .'), pan: -0.3, from: 2 },
    { instrument: brass, gain: 0.065, notes: figure('4+5 . . 4+5 . . . . | . . . . . . 4+5 -'), pan: -0.2, from: 3 },
    {
      instrument: musicBox,
      gain: 0.05,
      notes: melody.replace(/\d/g, (octave) => `${Number(octave) + 1}`),
      pan: -0.45,
      from: 4,
    },
  ],
};
