import { type Sound, soundLength } from './instruments.ts';
import { startTone } from './voice.ts';

/** A place in the stereo field whose sounds can be cut off together. It is on its bus only while it sounds. */
export interface Channel {
  bus: AudioNode;
  fader: GainNode;
  panner: StereoPannerNode;
  sources: Set<AudioScheduledSourceNode>;
}

export function openChannel(bus: AudioNode, pan = 0, gain = 1): Channel {
  const fader = new GainNode(bus.context, { gain });
  const panner = new StereoPannerNode(bus.context, { pan: Math.max(-1, Math.min(1, pan)) });
  fader.connect(panner);
  return { bus, fader, panner, sources: new Set() };
}

export function playOnChannel({ bus, fader, panner, sources }: Channel, sound: Sound, when: number, ratio = 1): void {
  for (const tone of sound) {
    if (sources.size === 0) panner.connect(bus);
    const source = startTone(fader, tone, when, ratio);
    sources.add(source);
    source.addEventListener('ended', () => {
      sources.delete(source);
      if (sources.size === 0) panner.disconnect();
    });
  }
}

export function closeChannel({ fader, sources }: Channel): void {
  const now = fader.context.currentTime;
  fader.gain.setTargetAtTime(0, now, 0.01);
  for (const source of sources) source.stop(now + 0.08);
}

export const MAX_EFFECTS = 10;

export interface Volumes {
  music: number;
  effects: number;
}

/** By ear, the volumes are multiplied by these, so that cues and speech stand out: 18 dB less music, 13 dB less effects. */
export const DUCKED: Volumes = { music: 0.35, effects: 0.48 };

export interface Placement {
  pan?: number;
  semitones?: number;
}

export interface Mixer {
  context: BaseAudioContext;
  music: GainNode;
  effects: GainNode;
  sounding: { channel: Channel; end: number }[];
}

/** Squared, so that a slider sounds even along its travel. */
function busGain(volume: number): number {
  return volume > 0 ? Math.min(volume, 1) ** 2 : 0;
}

/** A compressor lets the front of a sudden pile-up through. This bends what passes 0.7 so that it stays under 0.95. */
function softCeiling(input: AudioNode): AudioNode {
  const curve = Float32Array.from({ length: 401 }, (_, index) => {
    const level = index / 100 - 2;
    const excess = Math.abs(level) - 0.7;
    return excess > 0 ? Math.sign(level) * (0.7 + Math.tanh(excess * 4) / 4) : level;
  });
  const halved = input.connect(new GainNode(input.context, { gain: 0.5 }));
  return halved.connect(new WaveShaperNode(input.context, { curve }));
}

export function createMixer(context: BaseAudioContext, volumes: Volumes): Mixer {
  const limiter = new DynamicsCompressorNode(context, { threshold: -12, knee: 0, ratio: 20, attack: 0, release: 0.15 });
  const music = new GainNode(context, { gain: busGain(volumes.music) });
  const effects = new GainNode(context, { gain: busGain(volumes.effects) });
  music.connect(limiter);
  effects.connect(limiter);
  softCeiling(limiter).connect(context.destination);
  return { context, music, effects, sounding: [] };
}

export function fadeVolumes(mixer: Mixer, volumes: Volumes): void {
  for (const bus of ['music', 'effects'] as const) {
    mixer[bus].gain.setTargetAtTime(busGain(volumes[bus]), mixer.context.currentTime, 0.02);
  }
}

/** When every place is taken, the effect nearest its end makes way. */
export function startEffect(mixer: Mixer, sound: Sound, when: number, { pan, semitones }: Placement = {}): void {
  mixer.sounding = mixer.sounding.filter(({ end }) => end > mixer.context.currentTime).sort((a, b) => b.end - a.end);
  for (const { channel } of mixer.sounding.splice(MAX_EFFECTS - 1)) closeChannel(channel);
  const channel = openChannel(mixer.effects, pan || 0);
  playOnChannel(channel, sound, when, 2 ** ((semitones || 0) / 12));
  mixer.sounding.push({ channel, end: when + soundLength(sound) });
}

export function stopEffects(mixer: Mixer): void {
  for (const { channel } of mixer.sounding.splice(0)) closeChannel(channel);
}
