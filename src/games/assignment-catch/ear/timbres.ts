import type { Voices } from '../../../shell/ear/voicing.ts';
import type { Voice } from './cues.ts';

/** A beep is over before the next, which at full speed can be 83 ms later. */
export const voices: Voices<Voice> = {
  beep: [{ wave: 'square', pitch: 440, gain: 0.14, length: 0.065, hold: 0.6, brightness: 5 }],
  ring: [
    { wave: 'sine', pitch: 440, gain: 0.2, length: 0.14, hold: 0.2 },
    { wave: 'sine', pitch: 1320, gain: 0.04, length: 0.06 },
  ],
  poof: [{ wave: 'triangle', pitch: 440, gain: 0.24, length: 0.11, hold: 0.6, vibrato: { rate: 36, cents: 160 } }],
  strength: [{ wave: 'sawtooth', pitch: 440, gain: 0.24, length: 0.4, hold: 0.3, brightness: [12, 6, 3] }],
  f: [0, 0.11].map((at) => ({ wave: 'square', pitch: 440, gain: 0.17, at, length: 0.09, hold: 0.8, brightness: 24 })),
};
