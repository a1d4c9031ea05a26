import { amplified } from './instruments.ts';
import { type Channel, closeChannel, type Mixer, openChannel, playOnChannel } from './mixer.ts';
import { type Note, noteSound, type Part, parseNotes, type Tune } from './tune.ts';

const LEAD_SECONDS = 0.03;
const OFFBEAT_GAIN = 0.8;

/** A place in a tune and the way it is being played. It outlives a pause. */
export interface Cursor {
  tune: Tune;
  step: number;
  tempo: number;
  intensity: number;
}

/** One unbroken stretch of playing. */
export interface Playback {
  mixer: Mixer;
  cursor: Cursor;
  tracks: { part: Part; notes: (Note | undefined)[]; channel: Channel }[];
  nextStepTime: number;
}

function stepSeconds({ tune, tempo }: Cursor): number {
  return 15 / (tune.beatsPerMinute * tempo);
}

export function startPlayback(mixer: Mixer, cursor: Cursor, when = 0): Playback {
  const tracks = cursor.tune.parts.map((part) => ({
    part,
    notes: parseNotes(part.notes),
    channel: openChannel(mixer.music, part.pan, part.gain),
  }));
  return { mixer, cursor, tracks, nextStepTime: when };
}

/** After a stall the tune carries on late; it never catches up. */
export function scheduleAhead(playback: Playback, seconds: number): void {
  const { cursor, tracks } = playback;
  const now = playback.mixer.context.currentTime;
  if (playback.nextStepTime <= now) playback.nextStepTime = now + LEAD_SECONDS;
  while (playback.nextStepTime < now + seconds) {
    const { step, tune, intensity } = cursor;
    for (const { part, notes, channel } of tracks) {
      if ((part.from ?? 0) > intensity) continue;
      const sound = noteSound(part.instrument, notes[step % notes.length], stepSeconds(cursor));
      playOnChannel(channel, step % 4 ? amplified(OFFBEAT_GAIN, sound) : sound, playback.nextStepTime);
    }
    playback.nextStepTime += stepSeconds(cursor) * (1 + (tune.swing ?? 0) * (step % 4 < 2 ? 1 : -1));
    cursor.step++;
  }
}

/** Brings the tune to where `step` is heard now: by a jump if it is far off, and otherwise too gently to hear. */
export function keepTime(playback: Playback, step: number): void {
  const { cursor, mixer } = playback;
  const behind = step + (playback.nextStepTime - mixer.context.currentTime) / stepSeconds(cursor) - cursor.step;
  if (Math.abs(behind) > 1) cursor.step += Math.round(behind);
  else playback.nextStepTime -= (behind * stepSeconds(cursor)) / 10;
}

/** Leaves the cursor on the first step that was scheduled but not heard. */
export function stopPlayback({ mixer, cursor, tracks, nextStepTime }: Playback): void {
  for (const { channel } of tracks) closeChannel(channel);
  const unheard = Math.max(0, Math.floor((nextStepTime - mixer.context.currentTime) / stepSeconds(cursor)));
  cursor.step = Math.max(0, cursor.step - unheard);
}
