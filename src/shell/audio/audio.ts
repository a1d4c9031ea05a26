import { effect } from '@preact/signals';
import { isMuted, settings } from '../data/settings.ts';
import type { Sound } from './instruments.ts';
import {
  createMixer,
  DUCKED,
  fadeVolumes,
  type Mixer,
  type Placement,
  startEffect,
  stopEffects,
  type Volumes,
} from './mixer.ts';
import { type Cursor, keepTime, type Playback, scheduleAhead, startPlayback, stopPlayback } from './sequencer.ts';
import type { Tune } from './tune.ts';

const GESTURES = ['pointerdown', 'pointerup', 'touchend', 'keydown', 'click'];
const LOOK_AHEAD_SECONDS = 0.35;
const SCHEDULE_EVERY_MS = 80;
const WAIT_FOR_START_MS = 700;
const PITCH_SPREAD_SEMITONES = 0.2;
// An envelope that starts in the audio thread's past loses its attack, and clicks.
const EFFECT_LEAD_SECONDS = 0.012;

let context: AudioContext | undefined;
let mixer: Mixer | undefined;
let volumes: Volumes = { music: 0.7, effects: 0.9 };
let waiting: { sound: Sound; placement: Placement; since: number } | undefined;
let cursor: Cursor | undefined;
let paused = false;
let playback: Playback | undefined;
let timer: ReturnType<typeof setInterval> | undefined;

function runningMixer(): Mixer | undefined {
  return context?.state === 'running' ? mixer : undefined;
}

function syncTune(): void {
  const running = runningMixer();
  const wanted = running && !paused && !document.hidden ? cursor : undefined;
  if (playback?.cursor === wanted) return;
  clearInterval(timer);
  if (playback) stopPlayback(playback);
  const started = running && wanted && startPlayback(running, wanted);
  playback = started;
  if (!started) return;
  scheduleAhead(started, LOOK_AHEAD_SECONDS);
  timer = setInterval(() => scheduleAhead(started, LOOK_AHEAD_SECONDS), SCHEDULE_EVERY_MS);
}

function resume(): void {
  if (context?.state !== 'running' && !document.hidden) context?.resume().catch(() => {});
  syncTune();
}

function onStateChange(): void {
  resume();
  if (!runningMixer()) {
    if (mixer) stopEffects(mixer);
    return;
  }
  if (waiting && performance.now() - waiting.since < WAIT_FOR_START_MS) playSound(waiting.sound, waiting.placement);
  waiting = undefined;
}

export function wakeAudio(): void {
  // Escape, or a finger that is still down, does not yet allow sound, and trying would log a warning.
  if (navigator.userActivation?.hasBeenActive === false) return;
  try {
    if (!context || context.state === 'closed') {
      context = new AudioContext();
      mixer = createMixer(context, volumes);
      context.onstatechange = onStateChange;
    }
  } catch {
    return;
  }
  resume();
}

function onGesture({ type }: Event): void {
  if (type.endsWith('down')) waiting = undefined;
  wakeAudio();
}

export function startAudio(): void {
  effect(() => {
    const scale = isMuted() ? 0 : 1 / 100;
    const volumeOf = (bus: keyof Volumes): number =>
      settings[bus].current.value * scale * (settings.byEar.current.value ? DUCKED[bus] : 1);
    volumes = { music: volumeOf('music'), effects: volumeOf('effects') };
    if (mixer) fadeVolumes(mixer, volumes);
  });
  for (const gesture of GESTURES) addEventListener(gesture, onGesture, { capture: true, passive: true });
  document.addEventListener('visibilitychange', resume);
}

/** While sound is not running only the latest request is kept, briefly: that is the first gesture's own sound. */
export function playSound(sound: Sound, placement: Placement = {}): void {
  const running = runningMixer();
  if (!running) {
    waiting = { sound, placement, since: performance.now() };
  } else if (volumes.effects > 0) {
    const semitones = (placement.semitones ?? 0) + (Math.random() - 0.5) * PITCH_SPREAD_SEMITONES;
    startEffect(running, sound, running.context.currentTime + EFFECT_LEAD_SECONDS, { ...placement, semitones });
  }
}

export interface Manner {
  tempo?: number;
  intensity?: number;
  /** For a game that is played to the beat: the step that it has reached. The tune then follows it, at any `speed`. */
  step?: number;
}

export function playTune(tune: Tune, { tempo = 1, intensity = 0, step }: Manner = {}, speed = 1): void {
  if (step !== undefined) tempo *= speed;
  if (cursor?.tune !== tune) cursor = { tune, step: Math.round(step ?? 0), tempo, intensity };
  // The scheduler would never finish a pass at an infinite or negative tempo.
  cursor.tempo = tempo > 0 ? Math.min(tempo, 4) : 1;
  cursor.intensity = intensity;
  paused = false;
  syncTune();
  if (playback && step !== undefined) keepTime(playback, step);
}

export function pauseTune(): void {
  paused = true;
  syncTune();
}

export function stopTune(): void {
  cursor = undefined;
  syncTune();
}

export function silence(): void {
  stopTune();
  waiting = undefined;
  if (mixer) stopEffects(mixer);
}
