import type { Note } from '../../src/core/hearing.ts';
import { beepFor, buzzFor, strengthNote } from '../../src/games/assignment-catch/ear/cues.ts';
import { voices as catchVoices } from '../../src/games/assignment-catch/ear/timbres.ts';
import { chirpOver, notesOfMole } from '../../src/games/whac-a-mole/ear/cues.ts';
import { voices as moleVoices } from '../../src/games/whac-a-mole/ear/timbres.ts';
import { type Sound, soundLength } from '../../src/shell/audio/instruments.ts';
import {
  createMixer,
  DUCKED,
  type Mixer,
  type Placement,
  startEffect,
  type Volumes,
} from '../../src/shell/audio/mixer.ts';
import { scheduleAhead, startPlayback } from '../../src/shell/audio/sequencer.ts';
import { parseNotes, STEPS_PER_BAR, type Tune } from '../../src/shell/audio/tune.ts';
import { type Voices, voiced } from '../../src/shell/ear/voicing.ts';
import { sounds, tunes } from './audio-catalogue.ts';
import { measure, SAMPLE_RATE, semitoneSpectrum } from './audio-measures.ts';

const USUAL: Volumes = { music: 0.7, effects: 0.9 };
const FULL: Volumes = { music: 1, effects: 1 };
// A new compressor starts shut and takes this long to open.
const WARM_UP_SECONDS = 0.3;

function find<Item>(items: Record<string, Item>, name: string): Item {
  const item = items[name];
  if (!item) throw new Error(`Nothing is called ${name}`);
  return item;
}

/** Stops the clock every `interval` seconds to let `prepare`'s callback schedule more, as the live timer does. */
async function render(seconds: number, volumes: Volumes, interval: number, prepare: (mixer: Mixer) => () => void) {
  const skipped = WARM_UP_SECONDS * SAMPLE_RATE;
  const length = Math.ceil(seconds * SAMPLE_RATE);
  const context = new OfflineAudioContext(2, skipped + length, SAMPLE_RATE);
  const schedule = prepare(createMixer(context, volumes));
  for (let time = 0; time < seconds - 0.01; time += interval) {
    void context.suspend(WARM_UP_SECONDS + time).then(() => {
      schedule();
      return context.resume();
    });
  }
  const rendered = await context.startRendering();
  const trimmed = context.createBuffer(2, length, SAMPLE_RATE);
  for (const side of [0, 1]) trimmed.copyToChannel(rendered.getChannelData(side).subarray(skipped), side);
  return trimmed;
}

function renderSound(sound: Sound): Promise<AudioBuffer> {
  return render(soundLength(sound) + 0.15, USUAL, Infinity, (mixer) => () => {
    startEffect(mixer, sound, mixer.context.currentTime);
  });
}

function renderTune(tune: Tune, intensity: number, seconds: number): Promise<AudioBuffer> {
  return render(seconds, USUAL, 0.5, (mixer) => {
    const playback = startPlayback(mixer, { tune, step: 0, tempo: 1, intensity });
    return () => scheduleAhead(playback, 0.6);
  });
}

/** The tune in full, under volleys of effects that are in phase and all on one side. */
function renderPileUp(tune: Tune, volleys: Sound[][]): Promise<AudioBuffer> {
  return render(volleys.length * 0.25 + 1, FULL, 0.25, (mixer) => {
    const playback = startPlayback(mixer, { tune, step: 0, tempo: 1.35, intensity: Infinity });
    const remaining = [...volleys];
    return () => {
      scheduleAhead(playback, 0.35);
      for (const sound of remaining.shift() ?? []) startEffect(mixer, sound, mixer.context.currentTime, { pan: -1 });
    };
  });
}

const ducked = ({ music, effects }: Volumes): Volumes => ({
  music: music * DUCKED.music,
  effects: effects * DUCKED.effects,
});

/** Every timbre, at the ends of its range. */
const CUES = {
  'whac-a-mole': [
    moleVoices,
    [...[0, 4, 8].flatMap((hole) => [...notesOfMole(hole, 'golden'), chirpOver(hole)]), ...notesOfMole(0, 'kitten')],
  ],
  'assignment-catch': [
    catchVoices,
    [...[0, 4, -66].flatMap((far) => [beepFor(far), beepFor(far, true)]), ...[1, 10].map(strengthNote), buzzFor(12)],
  ],
} satisfies Record<string, [Voices, Note[]]>;

/** Decibels by ear: the quietest cue, the fullest music and the loudest other effect. Then the peak of all at once. */
async function measureByEar(game: keyof typeof CUES) {
  const [voices, notes] = CUES[game];
  const cues = notes.map((note) => voiced(voices, { ...note, delay: 0 }));
  const own = <Item>(items: Record<string, Item>): Item[] =>
    Object.entries(items).flatMap(([name, item]) => (name.startsWith(game) ? [item] : []));
  const play = async (volumes: Volumes, seconds: number, effects: [Sound, Placement?][], tune?: Tune) =>
    measure(
      await render(seconds, ducked(volumes), Infinity, (mixer) => () => {
        if (tune) scheduleAhead(startPlayback(mixer, { tune, step: 0, tempo: 1, intensity: Infinity }), seconds);
        for (const [sound, placement] of effects) startEffect(mixer, sound, mixer.context.currentTime, placement);
      }),
    );
  const loudest = async (...args: Parameters<typeof play>) => (await play(...args)).loudest;
  const levels = await Promise.all(cues.map((cue) => loudest(USUAL, 0.5, [cue])));
  const pile = cues.map(([sound, placement]): [Sound, Placement] => [sound, { ...placement, pan: -1 }]);
  return {
    quietestCue: Math.min(...levels),
    loudestCue: Math.max(...levels),
    music: Math.max(...(await Promise.all(own(tunes).map((tune) => loudest(USUAL, 3, [], tune))))),
    effect: Math.max(...(await Promise.all(own(sounds).map((sound) => loudest(USUAL, soundLength(sound), [[sound]]))))),
    peak: (await play(FULL, 0.5, pile, own(tunes)[0])).peak,
  };
}

function describeTune([name, { beatsPerMinute, parts }]: [string, Tune]) {
  const bars = Math.max(...parts.map(({ notes }) => parseNotes(notes).length)) / STEPS_PER_BAR;
  const intensities = [...new Set(parts.map(({ from = 0 }) => from))].sort((a, b) => a - b);
  return { name, bars, barSeconds: 240 / beatsPerMinute, intensities };
}

export const offlineAudio = {
  measureByEar,
  sounds: () => Object.keys(sounds),
  tunes: () => Object.entries(tunes).map(describeTune),
  measureSound: async (name: string) => measure(await renderSound(find(sounds, name))),
  spectrum: async (name: string) => semitoneSpectrum(await renderSound(find(sounds, name))),
  measureTune: async (name: string, intensity: number, seconds: number) =>
    measure(await renderTune(find(tunes, name), intensity, seconds)),
  measurePileUp: async (name: string, volleys: string[][]) => {
    const effects = volleys.map((volley) => volley.map((sound) => find(sounds, sound)));
    return measure(await renderPileUp(find(tunes, name), effects));
  },
};

declare global {
  interface Window {
    offlineAudio: typeof offlineAudio;
  }
}

window.offlineAudio = offlineAudio;
