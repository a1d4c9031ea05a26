// Runs in the page, to undo `pack` in squeeze-svg.ts.

/** Each is sent as a control character, counting from `FIRST_WORD`, so there is room for 18. Longer ones come before any that they hold. */
export const WORDS = [
  '" fill="none" stroke="#2b2440" stroke-width="',
  '" opacity=".25"/><path d="M',
  '" opacity=".2"/><path d="m',
  '"/><path d="M',
  '"/><path d="m',
  '" fill="none" stroke="#',
  '" stroke-width="',
  '" fill="#',
  '"/><use href="#_',
  '" transform="translate(',
  ') rotate(',
  ') scale(',
  '" opacity=".',
  '"/></g><g id="_',
  '"><use href="#_',
  '" x="',
  '" y="',
];
export const FIRST_WORD = 14;

/** The commonest colours, and the character for each. */
export const COLOURS = ['2b2440', 'fff8e7', 'e8503a', 'ffc93c', 'f7a1b0', '9fd8ef', 'f78c2c', '3b6fc9', 'd9a864'];
export const PAINTS = '!%&*;?{}+';

/** For -0 to -9, and then for the digits after a space. */
export const SIGNED = 'DEFGIJKNOPRUWXY[]^|@';

export const unpack = (packed: string): string =>
  packed
    .replace(/./g, (character) => {
      const signed = SIGNED.indexOf(character);
      if (signed >= 0) return (signed < 10 ? '-' : ' ') + (signed % 10);
      return WORDS[character.charCodeAt(0) - FIRST_WORD] ?? COLOURS[PAINTS.indexOf(character)] ?? character;
    })
    .replace(
      /~(-?\d+) (-?\d+)(?="[^>]*><path d="([Mm])(-?\d+) ?(-?\d+)([^"]+))/g,
      (_, right, down, move, x, y, shape) => `${move}${+x + +right} ${+y + +down}`.replace(' -', '-') + shape,
    );
