import type { Sound } from './sound.ts';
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
