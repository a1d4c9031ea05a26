import type { Instrument } from '../../audio/instruments.ts';

export const organ: Instrument = (pitch, seconds) => [
  { wave: 'triangle', pitch, gain: 1, length: 0.25 + seconds, attack: 0.05, hold: 0.7 },
];

export const clap: Instrument = () => [
  { wave: 'noise', pitch: 1100, gain: 1.6, length: 0.02, attack: 0.001 },
  { wave: 'noise', pitch: 1500, gain: 2.2, length: 0.1, attack: 0.001, at: 0.012 },
];

export const cymbal: Instrument = (_, seconds) => [
  { wave: 'noise', pitch: [5200, 4200], gain: 1, length: 0.3 + seconds / 2, attack: 0.002 },
  { wave: 'noise', pitch: [9000, 7500], gain: 0.8, length: 0.6 + seconds, attack: 0.006 },
];

export const timpani: Instrument = (pitch) => [
  { wave: 'triangle', pitch: [pitch * 1.04, pitch, pitch, pitch], gain: 1, length: 0.6 },
  { wave: 'noise', pitch: 420, gain: 1.5, length: 0.08, attack: 0.002 },
];

/** Close voicings around middle C, so that each chord is a small step from the last. */
export const chords = {
  C: 'G3 C4 E4',
  C7: 'Bb3 C4 E4',
  Dm: 'A3 D4 F4',
  D7: 'A3 C4 F#4',
  E: 'G#3 B3 E4',
  Em: 'G3 B3 E4',
  F: 'A3 C4 F4',
  F7: 'A3 C4 Eb4',
  G: 'G3 B3 D4',
  G7: 'G3 B3 F4',
  Gm: 'Bb3 D4 G4',
  Am: 'A3 C4 E4',
  Bb: 'Bb3 D4 F4',
  Bbm: 'Bb3 Db4 F4',
};

/** The root, fifth and third of each. */
export const bassNotes: Record<keyof typeof chords, string> = {
  C: 'C3 G2 E2',
  C7: 'C3 G2 E2',
  Dm: 'D3 A2 F2',
  D7: 'D3 A2 F#2',
  E: 'E2 B2 G#2',
  Em: 'E2 B2 G2',
  F: 'F2 C3 A2',
  F7: 'F2 C3 A2',
  G: 'G2 D3 B2',
  G7: 'G2 D3 B2',
  Gm: 'G2 D3 Bb2',
  Am: 'A2 E3 C3',
  Bb: 'Bb2 F2 D3',
  Bbm: 'Bb2 F2 Db3',
};

export const octaveUp = (notes: string): string => notes.replace(/\d/g, (octave) => String(Number(octave) + 1));
