/** One value, or several spread evenly over a tone's length and joined by glides. All are above zero. */
export type Curve = number | readonly number[];

export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'sawtooth' | 'noise';
  /** Hertz. For noise, the centre of its band. */
  pitch: Curve;
  gain: number;
  /** Seconds, as are `at` and `attack`. */
  length: number;
  at?: number;
  attack?: number;
  /** The share of the time after the attack that is spent at full gain, before the decay. */
  hold?: number;
  /** A low-pass cutoff, in multiples of the first pitch. */
  brightness?: Curve;
  /** The resonances of a vowel, in hertz. They stay put when the tone is transposed, as a throat's do. */
  formants?: readonly Curve[];
  vibrato?: { rate: number; cents: number };
}

export type Sound = readonly Tone[];

export type Instrument = (pitch: number, seconds: number) => Sound;

export function soundLength(sound: Sound): number {
  return Math.max(0, ...sound.map(({ at = 0, length }) => at + length));
}

export function delayed(seconds: number, sound: Sound): Sound {
  return sound.map((tone) => ({ ...tone, at: (tone.at ?? 0) + seconds }));
}

export function amplified(gain: number, sound: Sound): Sound {
  return sound.map((tone) => ({ ...tone, gain: tone.gain * gain }));
}
