import { bass, brass, kick, marimba, musicBox, pluck, shaker, woodblock } from '../../audio/instruments.ts';
import { accompany, type Tune } from '../../audio/tune.ts';
import { bassNotes, chords, clap, octaveUp, organ } from './band.ts';

const progression = `
  F | Dm | Gm | C7 | Am | D7 | Gm | C7 |
  F | F7 | Bb | Bbm | F D7 | Gm C7 | F | F7 |
  Bb | C7 | Am | Dm | G7 | G7 | Gm | C7 |
  F | Dm | Gm | C7 | F | Dm | Gm | C7 |`;

// The last eight bars are mostly rests, so that the tune is welcome when it comes back.
const melody = `
  A4 C5 . F5 - . E5 F5 | A5 - . F5 . D5 . . | Bb4 D5 . G5 - . F5 G5 | Bb5 - . G5 . E5 . . |
  C5 E5 . A5 - . G5 E5 | F#5 - A5 . D5 . C5 . | Bb4 . D5 F5 . D5 G5 . | E5 . C5 . . . . . |
  A4 C5 . F5 - . E5 F5 | A5 - . F5 . Eb5 . . | D5 F5 . Bb5 - . A5 Bb5 | G5 - . F5 . Db5 . . |
  C5 F5 A5 . F#5 . A5 . | G5 . D5 . E5 . G5 . | F5 - . C5 . A4 F4 . | . . . . A4 C5 Eb5 . |
  D5 - - F5 - - A5 . | G5 - - E5 - - . . | C5 - - E5 - - G5 . | F5 - - D5 - - . . |
  B4 D5 . F5 . A5 G5 . | . . B4 D5 F5 . D5 . | Bb4 D5 . F5 . A5 G5 . | E5 . . C5 . . . . |
  . . . . . C5 D5 C5 | F5 . D5 . . . . . | . . . . . D5 F5 D5 | G5 . E5 . . . . . |
  . . . . . F5 G5 F5 | A5 . F5 . D5 . . . | Bb4 . D5 . F5 . D5 . | E5 . G5 . C5 . Bb4 . |`;

const horn = `
  F4 - - A4 | F4 - - . | G4 - - Bb4 | G4 - - . | A4 - - G4 | F#4 - - . | G4 - F4 - | E4 - G4 . |
  F4 - - A4 | C5 - A4 . | Bb4 - F4 - | F4 - - . | A4 - F#4 - | G4 - Bb4 - | A4 - - . | F4 - - . |
  . F4 Bb4 - | . G4 Bb4 - | . E4 A4 - | . F4 A4 - | G4 - - . | F4 - G4 . | G4 - - . | G4 - Bb4 . |
  A4 F4 . . | . . A4 F4 | Bb4 G4 . . | . . Bb4 G4 | A4 C5 . . | . . F4 A4 | G4 - Bb4 - | G4 - E4 . |`;

const play = (notes: Record<string, string>, pattern: string): string => accompany(notes, progression, pattern);
const twinkle = octaveUp(octaveUp(play(chords, '. . . . . . . . | . . . . . 1 2 3')));

export const waitingTune: Tune = {
  beatsPerMinute: 116,
  swing: 0.28,
  parts: [
    { instrument: marimba, gain: 0.15, notes: melody, pan: 0.1 },
    { instrument: bass, gain: 0.09, notes: play(bassNotes, '1 - . 2 1 . 3 . | 1 - . 2 1 . 2 .') },
    { instrument: organ, gain: 0.014, notes: play(chords, '1+2+3 1+2+3'), pan: -0.2 },
    { instrument: kick, gain: 0.1, notes: 'x . x . |'.repeat(32) },
    { instrument: woodblock, gain: 0.06, notes: '. C6 . C6 | . . C6 . . . C6 G5 |'.repeat(16), pan: 0.4 },
    { instrument: pluck, gain: 0.07, notes: play(chords, '. . 1+2+3 . . 1+2+3 . .'), pan: -0.35, from: 1 },
    { instrument: shaker, gain: 0.12, notes: 'x . x x x . x x |'.repeat(32), pan: 0.35, from: 1 },
    { instrument: clap, gain: 0.11, notes: '. x . x |'.repeat(32), pan: -0.1, from: 1 },
    { instrument: brass, gain: 0.07, notes: horn, pan: -0.15, from: 2 },
    { instrument: musicBox, gain: 0.04, notes: twinkle, pan: 0.45, from: 2 },
  ],
};
