import { computed, effect, signal } from '@preact/signals';
import * as v from 'valibot';
import { SPEEDS, type Speed } from '../../core/counting.ts';
import { type Remembered, remembered } from './remembered.ts';

export const setting = <Value>(name: string, schema: v.GenericSchema<Value>, fallback: Value): Remembered<Value> =>
  remembered(name, 'settings', schema, fallback);

const percent = v.pipe(v.number(), v.minValue(0), v.maxValue(100));
export const MOTIONS = ['system', 'reduced', 'full'] as const;

export const settings = {
  music: setting('music', percent, 70),
  effects: setting('effects', percent, 90),
  muted: setting('muted', v.boolean(), false),
  byEar: setting('by-ear', v.boolean(), false),
  motion: setting<(typeof MOTIONS)[number]>('motion', v.picklist(MOTIONS), 'system'),
  speed: setting<Speed>('speed', v.picklist(SPEEDS), 100),
  keys: setting<Record<string, string>>('keys', v.record(v.string(), v.string()), {}),
};

const systemQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemReduces = signal(systemQuery.matches);

export const reducedMotion = computed(() => {
  const motion = settings.motion.current.value;
  return motion === 'system' ? systemReduces.value : motion === 'reduced';
});

/** A match keeps a device quiet until its player says otherwise, unless they play by ear. It leaves the setting alone. */
export const isMutedByMatch = signal(false);
export const isMuted = (): boolean =>
  (isMutedByMatch.value && !settings.byEar.current.value) || settings.muted.current.value;

export function toggleMute(): void {
  settings.muted.set(!isMuted());
  isMutedByMatch.value = false;
}

export function applySettings(): void {
  systemQuery.addEventListener('change', () => {
    systemReduces.value = systemQuery.matches;
  });
  effect(() => {
    document.documentElement.classList.toggle('reduced-motion', reducedMotion.value);
  });
}
