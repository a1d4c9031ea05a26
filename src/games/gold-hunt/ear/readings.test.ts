import { expect, test } from 'vitest';
import { readings } from './readings.ts';

const clues = [
  [6, 'white'],
  [8, 'tan'],
  [16, 'white'],
] as const;
const bare = { size: 5, round: 1, clicks: 3, clues };
const marked = { ...bare, possible: [0, 2, 3, 4, 9, 13, 14] };

test('reads the clues, warmest first', () => {
  expect(readings.clues(bare)).toBe(
    '3 clues, the warmest first. Row 2, column 4: tan. Row 2, column 2: white. Row 4, column 2: white.',
  );
  expect(readings.clues({ ...bare, clues: [] })).toBe('No clues yet.');
});

test('reads the row and the column of the cursor', () => {
  expect(readings.row(marked, 7)).toBe('Row 2. Column 4: tan. Column 2: white. Column 5: could be gold.');
  expect(readings.column(marked, 21)).toBe('Column 2. Rows 2, 4: white.');
});

test('tells where the gold can be only if the board shows it', () => {
  expect(readings.places(marked)).toBe(
    '7 places left. Row 1, columns 1, 3 to 5. Row 2, column 5. Row 3, columns 4, 5.',
  );
  expect([readings.places(bare), readings.row(bare, 0)]).toEqual([
    'Only practice shows where the gold can be.',
    'Row 1. Nothing here yet.',
  ]);
});
