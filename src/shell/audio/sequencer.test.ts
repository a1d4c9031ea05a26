import { expect, test } from 'vitest';
import { keepTime } from './sequencer.ts';

// A step lasts an eighth of a second, and step 10 is to sound in two steps' time.
const hearingStep8 = () => ({
  mixer: { context: { currentTime: 5 } },
  cursor: { tune: { beatsPerMinute: 120 }, tempo: 1, step: 10 },
  nextStepTime: 5.25,
});

test('a tune that is a little behind its game eases forward, and skips no note', () => {
  const playback = hearingStep8();
  for (let tick = 0; tick < 60; tick++) keepTime(playback, 8.4);
  expect(playback.cursor.step).toBe(10);
  expect(playback.nextStepTime).toBeCloseTo(5.2, 3);
});

test('a tune jumps to follow a seek', () => {
  const playback = hearingStep8();
  keepTime(playback, 300);
  expect([playback.cursor.step, playback.nextStepTime]).toEqual([302, 5.25]);
});
