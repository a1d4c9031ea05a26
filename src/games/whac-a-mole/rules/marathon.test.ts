import { expect, test } from 'vitest';
import { range } from '../../../core/numbers.ts';
import { act, isOver, startRun, tick } from '../../../core/run.ts';
import { GROUND } from './hammer.ts';
import { moleMarathon, multiplierOf } from './marathon.ts';

/** A game with one visitor up in the first hole. */
function facing(kind, { streak = 0, points = 0 } = {}) {
  const run = startRun(moleMarathon, 1);
  Object.assign(run.state, {
    points,
    moles: [{ kind, hole: 0, character: 0, upAt: 0, downAt: 99, hitAt: null, dentedAt: null }],
  });
  run.state.hammer.streak = streak;
  function swing(target = 0) {
    while (run.state.now < run.state.hammer.readyAt) tick(run);
    act(run, target);
    return run.state.points;
  }
  return { swing, state: run.state };
}

test('it lasts sixty seconds, in six waves', () => {
  const run = startRun(moleMarathon, 1);
  const cues = [];
  while (!isOver(run)) cues.push(...tick(run));
  expect([run.ticks, cues.filter(({ type }) => type === 'wave').length]).toEqual([3600, 5]);
});

test('every game offers the same visitors, in waves that build, and golden ones are rare', () => {
  for (const seed of range(300)) {
    const { moles } = moleMarathon.start(seed);
    const count = (wanted) => moles.filter(({ kind }) => kind === wanted).length;
    expect(['plain', 'helmet', 'golden', 'kitten'].map(count)).toEqual([77, 15, 4, 14]);
    expect(range(6).map((wave) => moles.filter(({ upAt }) => Math.floor(upAt / 600) === wave).length)).toEqual([
      10, 13, 16, 20, 23, 28,
    ]);
    expect(moles.every(({ hole, downAt }) => hole >= 0 && downAt < 3600)).toBe(true);
  }
});

test('a helmet takes two hits, and a golden mole is worth five', () => {
  const { swing } = facing('helmet');
  expect([swing(), swing(), swing()]).toEqual([0, 3, 3]);
  expect(facing('golden').swing()).toBe(5);
});

test('every five hits in a row raise the multiplier, up to four, and a miss ends it', () => {
  expect([0, 4, 5, 10, 15, 40].map((streak) => facing('plain', { streak }).swing())).toEqual([1, 1, 2, 3, 4, 4]);
  const { swing, state } = facing('plain', { streak: 12 });
  expect([swing(GROUND), multiplierOf(state), swing()]).toEqual([0, 1, 1]);
});

test('the kitten costs ten points and the streak, but never takes a score below zero', () => {
  const { swing, state } = facing('kitten', { streak: 12, points: 25 });
  expect([swing(), multiplierOf(state)]).toEqual([15, 1]);
  expect(facing('kitten', { points: 3 }).swing()).toBe(0);
});
