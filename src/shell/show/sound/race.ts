import { bass, brass, kick, marimba, pluck, reed, shaker, snare } from '../../audio/instruments.ts';
import { accompany, type Tune } from '../../audio/tune.ts';
import { bassNotes, chords, cymbal, octaveUp } from './band.ts';

const progression = `
  Am | Am | F | G | Am | Am | F | E |
  Am | Am | F | G | C | F | Dm E | Am |
  F | G | Em | Am | F | G | C | E |
  Dm | Am | Dm | Am | F | G | E | E |`;

// Eighths grouped three, three and two push against the even drums.
const hook = 'A4 - . E5 - . A5 . | G5 E5 . D5 E5 - . . | A4 - . F5 - . A5 . | G5 D5 . B4 D5 - . . |';
const melody = `
  ${hook}
  A4 - . E5 - . A5 . | C6 B5 . A5 E5 - . . | F5 . A5 F5 . C5 F5 . | E5 - G#5 - B5 - . . |
  ${hook}
  E5 - . G5 - . C6 . | C6 A5 . F5 A5 - . . | F5 . D5 F5 E5 . G#5 B5 | A5 - - . . E5 G5 . |
  A5 - - - - G5 F5 . | G5 - - D5 - - . . | G5 - - - - E5 B4 . | C5 - - E5 - - . . |
  A5 - - - - G5 A5 . | B5 - - G5 - - D6 . | C6 - - G5 - - E5 . | G#5 - - B5 - - . . |
  D5 D5 . F5 . . . . | C5 C5 . E5 . . . . | D5 D5 . F5 . A5 . . | C5 C5 . E5 . A5 . . |
  F5 . F5 . A5 . C6 . | G5 . G5 . B5 . D6 . | B5 - - G#5 - - E5 . | D5 . B4 . G#4 . B4 . |`;

const play = (notes: Record<string, string>, pattern: string): string => accompany(notes, progression, pattern);
const backbeat = `${'. x . x |'.repeat(7)} . . . . x . . . x . x . x x x x |`;
const stabs = '1+2+3 . . 1+2+3 . . 1+2+3 . | . . 1+2+3 . . 1+2+3 - .';

export const raceTune: Tune = {
  beatsPerMinute: 144,
  parts: [
    { instrument: reed, gain: 0.12, notes: melody, pan: 0.1 },
    { instrument: bass, gain: 0.08, notes: play(bassNotes, '1 1 2 1 1 1 2 1 | 1 1 2 1 1 2 3 2') },
    { instrument: kick, gain: 0.13, notes: 'x x x x |'.repeat(32) },
    { instrument: snare, gain: 0.1, notes: backbeat.repeat(4) },
    { instrument: pluck, gain: 0.03, notes: play(chords, '. 1+3 '.repeat(4)), pan: -0.3 },
    { instrument: marimba, gain: 0.075, notes: octaveUp(play(chords, '1 2 3 1 2 3 2 3')), pan: -0.4, from: 1 },
    { instrument: shaker, gain: 0.12, notes: `${'x . x x '.repeat(4)}|`.repeat(32), pan: 0.35, from: 1 },
    { instrument: brass, gain: 0.06, notes: play(chords, stabs), pan: 0.25, from: 2 },
    { instrument: cymbal, gain: 0.11, notes: 'x . | . | . | . |'.repeat(8), pan: -0.2, from: 2 },
  ],
};
