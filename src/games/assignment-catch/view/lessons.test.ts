import { expect, test } from 'vitest';
import { layOut } from './layout.ts';
import { createLessons } from './lessons.ts';

const layout = layOut({ x: 0, y: 0, width: 800, height: 500 });

test('the hand stops pointing at assignments once it has led to three, and goes on to poofs', () => {
  const lessons = createLessons({ height: 500 });
  const quiz = (from) => ({ kind: 'quiz', column: 60, from });
  lessons.followed(quiz(0));
  for (const from of [1, 2, 3]) {
    expect(lessons.pointer(layout, 0, [quiz(from)]).control.id).toBe('run-right');
    lessons.followed(quiz(from));
  }
  expect(lessons.pointer(layout, 0, [quiz(4)])).toBeUndefined();
  expect(lessons.pointer(layout, 40, [quiz(4), { kind: 'poof', column: 5, from: 5 }]).control.id).toBe('run-left');
});
