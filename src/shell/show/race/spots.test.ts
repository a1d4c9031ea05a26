import { describe, expect, test } from 'vitest';
import { range } from '../../../core/numbers.ts';
import { courseFor, isOvertaken, spotsOf } from './spots.ts';

const PROJECTOR = [1460, 740];
const PHONE = [300, 220];

/** Every other player is in the pack. */
function fieldAt(players, time) {
  const runners = range(players).map((id) => ({ id, progress: id % 2 ? undefined : 50 + ((id * 7 + time) % 211) }));
  const told = runners.filter(({ progress }) => progress).sort((a, b) => b.progress - a.progress);
  const top = told.slice(0, 5).map(({ id }, at) => ({ id, place: at + 1 }));
  return { runners, top, pack: 30, passed: time / 60, time };
}

describe('the race', () => {
  test.each([1, 2, 5, 30, 200])('keeps each of %i in one lane, on the course, and clear of the others', (players) => {
    for (const size of [PROJECTOR, PHONE]) {
      const course = courseFor(players, ...size);
      const lanes = spotsOf(fieldAt(players, 0), course).map(({ lane }) => lane);
      for (const time of [0, 7, 31, 60]) {
        const field = fieldAt(players, time);
        const spots = spotsOf(field, course);
        const isCovered = (a) =>
          spots.some((b) => a !== b && a.lane === b.lane && Math.abs(a.x - b.x) < course.gap - 0.01);
        expect(spots.map(({ lane }) => lane)).toEqual(lanes);
        expect(spots.filter((spot) => spot.x < 0 || spot.x > course.end || isCovered(spot))).toEqual([]);
        expect(spots[field.top[0].id].x).toBe(Math.max(...spots.map(({ x }) => x)));
      }
    }
  });

  test('shows no name over another while racers change places, and hides none without need', () => {
    const course = courseFor(30, ...PROJECTOR);
    const [from, to] = [0, 100].map((time) => spotsOf({ ...fieldAt(30, time), passed: 0.5 }, course));
    const before = new Map(from.map(({ id, x }) => [id, x]));
    const meet = (a, b) =>
      a !== b &&
      a.lane === b.lane &&
      range(21).some(
        (step) => Math.abs((a.x - b.x) * step + (from[a.id].x - from[b.id].x) * (20 - step)) / 20 < course.gap - 0.01,
      );
    const hidden = to.filter((spot) => isOvertaken(spot, to, before));
    const named = to.filter((spot) => !hidden.includes(spot));
    expect(hidden).not.toEqual([]);
    expect(named.filter((a) => named.some((b) => meet(a, b)))).toEqual([]);
    expect(hidden.filter((a) => !to.some((b) => meet(a, b)))).toEqual([]);
  });

  test('has names for a class on a projector, and none where they could not be read', () => {
    const hasNames = (players, size) => courseFor(players, ...size).hasNames;
    expect([hasNames(40, PROJECTOR), hasNames(200, PROJECTOR), hasNames(30, PHONE)]).toEqual([true, false, false]);
  });

  test('has others beside whoever is at the back, even if a whole lane is in the pack', () => {
    const course = courseFor(30, ...PROJECTOR);
    const runners = range(30).map((id) => ({ id, progress: id < 12 || id % course.lanes === 0 ? undefined : 40 + id }));
    const [last, next] = spotsOf({ ...fieldAt(30, 60), runners, top: [] }, course).sort((a, b) => a.x - b.x);
    expect(next.x - last.x).toBeLessThan(course.gap / 2);
  });

  test.each([5, 30])('leaves none of %i at the back for long', (players) => {
    const course = courseFor(players, ...PROJECTOR);
    const atTheBack = range(60).map((time) => spotsOf(fieldAt(players, time), course).sort((a, b) => a.x - b.x)[0].id);
    for (const id of atTheBack) expect(atTheBack.filter((each) => each === id).length).toBeLessThan(40);
  });
});
