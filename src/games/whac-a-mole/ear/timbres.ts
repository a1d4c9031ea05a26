import type { Voices } from '../../../shell/ear/voicing.ts';
import type { Voice } from './cues.ts';

/** Each row has a timbre as well as a pitch: a bell, a reed and a horn. Overtones make a side easier to tell. */
export const voices: Voices<Voice> = {
  top: [
    { wave: 'triangle', pitch: 440, gain: 0.26, length: 0.13, hold: 0.5 },
    { wave: 'sine', pitch: 1760, gain: 0.07, length: 0.08 },
  ],
  middle: [{ wave: 'square', pitch: 440, gain: 0.15, length: 0.12, hold: 0.6, brightness: 6 }],
  bottom: [{ wave: 'sawtooth', pitch: 440, gain: 0.25, length: 0.12, hold: 0.6, brightness: [9, 5] }],
  flyer: [
    {
      wave: 'square',
      pitch: 440,
      gain: 0.15,
      length: 0.13,
      hold: 0.6,
      brightness: 6,
      vibrato: { rate: 32, cents: 70 },
    },
  ],
  sparkle: [0, 0.05, 0.1].map((at) => ({ wave: 'sine', pitch: 440 + at * 2200, gain: 0.27, at, length: 0.12 })),
  // The only cue that slides, and three times as long as the others.
  kitten: [
    {
      wave: 'sawtooth',
      pitch: [380, 490, 440, 370],
      gain: 0.3,
      length: 0.42,
      attack: 0.05,
      hold: 0.7,
      brightness: [1.5, 4, 3, 1.2],
      vibrato: { rate: 8, cents: 35 },
    },
  ],
};
