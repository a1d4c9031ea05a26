import {
  brass,
  delayed,
  marimba,
  musicBox,
  reed,
  type Sound,
  snare,
  type Tone,
  woodblock,
} from '../../audio/instruments.ts';
import { phrase } from '../../audio/tune.ts';
import { cymbal, timpani } from './band.ts';

/** From 0 to 1: uneven, and the same every time. */
const scatter = (index: number): number => Math.abs(Math.sin(index * 12.9898) * 43758.5453) % 1;

const STROKES = 48;
const STROKE_SECONDS = 0.049;

function stroke(index: number): Tone {
  const swell = 0.12 + 0.88 * (index / (STROKES - 1)) ** 1.6;
  const isWeakHand = index % 2 === 0;
  return {
    wave: 'noise',
    pitch: (isWeakHand ? 1900 : 2300) + 300 * scatter(index),
    gain: swell * (isWeakHand ? 0.65 : 0.8),
    length: 0.095,
    attack: 0.002,
    at: index * STROKE_SECONDS,
  };
}

const CLAPS = 84;

/** The claps thin out and fade towards the end. */
function handClap(index: number): Tone {
  const progress = (index + scatter(index)) / CLAPS;
  return {
    wave: 'noise',
    pitch: 800 + 1900 * scatter(index + CLAPS),
    gain: (0.45 + 0.6 * scatter(index + 2 * CLAPS)) * Math.min(1, 0.4 + 4 * progress, 2.2 - 2 * progress),
    length: 0.05,
    attack: 0.001,
    at: 2.2 * progress + 0.75 * progress ** 4,
  };
}

/** The wobble is the pea. */
const blast = (at: number, length: number): Sound => [
  {
    wave: 'sine',
    pitch: [1960, 2093, 2093, 2040],
    gain: 0.14,
    at,
    length,
    attack: 0.015,
    hold: 0.8,
    vibrato: { rate: 34, cents: 90 },
  },
  { wave: 'noise', pitch: 2300, gain: 0.14, at, length, attack: 0.01, hold: 0.7 },
];

export const showSounds = {
  join: [
    { wave: 'sine', pitch: [260, 523, 523, 523], gain: 0.32, length: 0.16 },
    { wave: 'triangle', pitch: 1047, gain: 0.1, length: 0.14, at: 0.04 },
    { wave: 'noise', pitch: 1500, gain: 0.25, length: 0.02, attack: 0.001 },
  ],
  wave: [
    { wave: 'triangle', pitch: [660, 880, 880], gain: 0.2, length: 0.11, attack: 0.015, hold: 0.5 },
    {
      wave: 'triangle',
      pitch: [784, 698, 698],
      gain: 0.2,
      length: 0.2,
      attack: 0.015,
      hold: 0.4,
      at: 0.13,
      vibrato: { rate: 12, cents: 40 },
    },
  ],
  overtake: [
    { wave: 'noise', pitch: [500, 1400, 3600], gain: 0.5, length: 0.3, attack: 0.13, hold: 0.2 },
    { wave: 'triangle', pitch: [330, 440, 880], gain: 0.17, length: 0.26, attack: 0.06, hold: 0.6 },
  ],
  lead: [
    ...phrase(brass, 0.19, 'E4+A4 A4+E5 E5+A5 - - -', 0.08),
    ...delayed(0.16, phrase(musicBox, 0.08, 'A6 E7', 0.07)),
  ],
  finish: [...phrase(marimba, 0.2, 'C5 E5 G5 C6+E6', 0.06), ...delayed(0.18, phrase(cymbal, 0.1, 'x'))],
  tick: [...phrase(woodblock, 0.36, 'A5'), { wave: 'sine', pitch: 440, gain: 0.16, length: 0.1, attack: 0.002 }],
  whistle: [...blast(0, 0.14), ...blast(0.2, 0.7)],
  points: [
    { wave: 'triangle', pitch: 1047, gain: 0.2, length: 0.05, attack: 0.002, hold: 0.4 },
    { wave: 'sine', pitch: 1568, gain: 0.22, length: 0.18, attack: 0.002, at: 0.04 },
  ],
  // The drum under it is on G, which leads to each of the three fanfares.
  drumRoll: [
    ...Array.from({ length: STROKES }, (_, index) => stroke(index)),
    { wave: 'triangle', pitch: 98, gain: 0.13, length: 2.4, attack: 2.3, vibrato: { rate: 20, cents: 60 } },
    { wave: 'noise', pitch: [3000, 6000], gain: 0.14, length: 1.4, attack: 1.3, at: 1 },
  ],
  // The three end on E, G and the C above, so that they climb one chord between them.
  third: [
    ...phrase(brass, 0.17, 'C5 D5 E5 - - - -'),
    ...phrase(brass, 0.08, 'G4 G4 C4+G4 - - - -'),
    ...phrase(snare, 0.14, 'x'),
    ...phrase(timpani, 0.16, 'C3'),
  ],
  second: [
    ...phrase(brass, 0.18, 'C5 E5 F5 G5 - - - - -'),
    ...phrase(brass, 0.08, 'G4 C5 C5 C4+G4+E5 - - - - -'),
    ...phrase(snare, 0.14, 'x . . x'),
    ...phrase(timpani, 0.16, 'G2 . . C3'),
  ],
  first: [
    ...phrase(brass, 0.19, 'G5 - E5 G5 Ab5 - - Bb5 - - C6 - - - - - - - - - - -', 0.11),
    ...phrase(brass, 0.075, 'C4+G4+E5 - - . Ab3+Eb4+C5 - - Bb3+F4+D5 - - C4+G4+E5 - - - - - - - - - - -', 0.11),
    ...phrase(timpani, 0.2, 'C3 . . . Ab2 . . Bb2 . . C3', 0.11),
    ...phrase(cymbal, 0.26, 'x - - - - . . . . . x - - - - - - - - - - -', 0.11),
    ...delayed(1.25, phrase(musicBox, 0.06, 'C6 E6 G6 C7 E7', 0.07)),
  ],
  applause: [
    ...Array.from({ length: CLAPS }, (_, index) => handClap(index)),
    { wave: 'noise', pitch: [1100, 1400, 1200], gain: 0.28, length: 3, attack: 0.35, hold: 0.45 },
    { wave: 'noise', pitch: 3000, gain: 0.12, length: 2.7, attack: 0.4, hold: 0.4, at: 0.13 },
  ],
  award: [
    ...phrase(marimba, 0.16, 'G4+E5 . C5+G5', 0.07),
    ...delayed(0.14, phrase(musicBox, 0.1, 'C6 E6 A6 G6', 0.08)),
  ],
  record: [
    ...phrase(marimba, 0.16, 'C5 D5 E5 G5 A5 C6', 0.05),
    ...delayed(0.3, phrase(brass, 0.1, 'F4+C5+A5 - . G4+D5+B5 - . C5+G5+C6 - - - - - -', 0.08)),
    ...delayed(0.78, [...phrase(cymbal, 0.14, 'x', 0.6), ...phrase(musicBox, 0.07, 'E7 C7 G6 C7 E7', 0.07)]),
  ],
  // The voices come in one by one and hold, like a class joining in.
  target: [
    ...['C4', 'G4', 'C5', 'E5', 'G5'].flatMap((note, voice) =>
      delayed(voice * 0.11, phrase(reed, 0.11, note, 1.5 - voice * 0.11)),
    ),
    ...delayed(0.55, [...phrase(timpani, 0.18, 'C3'), ...phrase(cymbal, 0.18, 'x', 0.9)]),
    ...delayed(0.55, phrase(musicBox, 0.09, 'C6 G6 E6 C7', 0.1)),
  ],
} satisfies Record<string, Sound>;
