export const SAMPLE_RATE = 32_000;
export const WINDOW_SECONDS = 0.05;

export interface Measures {
  /** Of either channel; 1 is full scale. */
  peak: number;
  /** Decibels from full scale, as are `loudest` and `windows`. */
  mean: number;
  loudest: number;
  windows: number[];
}

function decibels(power: number): number {
  return 10 * Math.log10(power + 1e-12);
}

export function measure(buffer: AudioBuffer): Measures {
  const size = SAMPLE_RATE * WINDOW_SECONDS;
  const powers = Array<number>(Math.ceil(buffer.length / size)).fill(0);
  let peak = 0;
  for (const samples of [buffer.getChannelData(0), buffer.getChannelData(1)]) {
    for (let window = 0; window < powers.length; window++) {
      let energy = 0;
      for (let index = window * size; index < (window + 1) * size; index++) {
        const sample = samples[index] ?? 0;
        energy += sample * sample;
        peak = Math.max(peak, Math.abs(sample));
      }
      powers[window] = (powers[window] ?? 0) + energy / size / 2;
    }
  }
  const mean = decibels(powers.reduce((sum, power) => sum + power) / powers.length);
  return { peak, mean, loudest: decibels(Math.max(...powers)), windows: powers.map(decibels) };
}

/** Power at each semitone from A2 to A7, summed over Hann windows by Goertzel's method. */
export function semitoneSpectrum(buffer: AudioBuffer): number[] {
  const size = 1024;
  const samples = buffer.getChannelData(0);
  const taper = Float32Array.from({ length: size }, (_, index) => Math.sin((Math.PI * index) / size) ** 2);
  return Array.from({ length: 61 }, (_, semitone) => {
    const coefficient = 2 * Math.cos((2 * Math.PI * 110 * 2 ** (semitone / 12)) / SAMPLE_RATE);
    let power = 0;
    for (let start = 0; start + size <= samples.length; start += size / 2) {
      let last = 0;
      let beforeLast = 0;
      for (let index = 0; index < size; index++) {
        const next = (samples[start + index] ?? 0) * (taper[index] ?? 0) + coefficient * last - beforeLast;
        beforeLast = last;
        last = next;
      }
      power += last * last + beforeLast * beforeLast - coefficient * last * beforeLast;
    }
    return power;
  });
}

/** The cosine between two spectra: 1 is the same sound at any volume, 0 nothing in common. */
export function likeness(a: number[], b: number[]): number {
  return a.reduce((sum, value, index) => sum + value * (b[index] ?? 0), 0) / Math.hypot(...a) / Math.hypot(...b);
}
