// The short codes that people read out and type: a class's, and the one that gives a player back.

/** No 0, O, 1, I or L; of 2 and Z, 5 and S, 8 and B, U and V, only one each. */
export const CODE_LETTERS = '23456789ACDEFGHJKMNPQRTVWXY';
export const CODE_LENGTH = 6;

const MISREAD: Record<string, string> = { Z: '2', S: '5', B: '8', U: 'V' };

/** In any case, with or without spaces and dashes. */
export const cleanCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/[ZSBU]/g, (letter) => MISREAD[letter] ?? letter);
