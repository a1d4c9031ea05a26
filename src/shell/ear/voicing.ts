import type { Note } from '../../core/hearing.ts';
import type { Sound } from '../audio/instruments.ts';
import { DUCKED, type Placement } from '../audio/mixer.ts';

/** The sound of each timbre, written at the A of 440 Hz and as loud as any effect. */
export type Voices<Voice extends string = string> = Record<Voice, Sound>;

/** Cues share the effects' bus, so they are raised by as much as it is ducked. */
const LIFT = 1 / DUCKED.effects ** 2;

export const voiced = (voices: Voices, { voice, side, pitch, delay = 0 }: Note): [Sound, Placement] => [
  (voices[voice] ?? []).map((tone) => ({ ...tone, gain: tone.gain * LIFT, at: (tone.at ?? 0) + delay })),
  { pan: side, semitones: pitch },
];
