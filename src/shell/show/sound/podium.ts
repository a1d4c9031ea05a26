import { bass, brass, kick, musicBox, snare } from '../../audio/instruments.ts';
import { accompany, type Tune } from '../../audio/tune.ts';
import { bassNotes, chords, cymbal, octaveUp } from './band.ts';

const progression = 'C | F C | Dm G | C | F | C Am | Dm G | C G7 |';

const melody = `
  C5 - C5 E5 G5 - - E5 | A5 - F5 A5 G5 - E5 . | F5 - D5 F5 D5 - G5 F5 | E5 - C5 E5 G5 - - . |
  A5 - F5 A5 C6 - - A5 | G5 - E5 G5 C6 - A5 . | F5 - A5 F5 D5 - G5 B5 | C6 - - . G5 F5 D5 B4 |`;

const play = (notes: Record<string, string>, pattern: string): string => accompany(notes, progression, pattern);

export const podiumTune: Tune = {
  beatsPerMinute: 120,
  swing: 1 / 3,
  parts: [
    { instrument: brass, gain: 0.13, notes: melody, pan: 0.1 },
    { instrument: musicBox, gain: 0.022, notes: octaveUp(melody), pan: 0.4 },
    { instrument: brass, gain: 0.04, notes: play(chords, '1+2+3 - 1+2+3 1+2+3 '.repeat(2)), pan: -0.3 },
    { instrument: bass, gain: 0.09, notes: play(bassNotes, '1 2 1 2') },
    { instrument: kick, gain: 0.13, notes: 'x . x . |'.repeat(8) },
    { instrument: snare, gain: 0.07, notes: `${'. . x x . . x . |'.repeat(3)} . . x x x x x x |`.repeat(2) },
    { instrument: cymbal, gain: 0.08, notes: 'x . | . | . | . |'.repeat(2), pan: -0.2 },
  ],
};
