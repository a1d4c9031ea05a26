import { number, plural } from '../../../../text/en/language.ts';

export const partText = {
  useful: 'Useful clicks',
  hint: 'The game stopped early, but every click has something to teach.',
  goldWas: (place: string) => `The gold was hiding at ${place}.`,
};

export const slipText = {
  costly: 'A costly click',
  better: 'A better click',
  ask: 'Where would you click?',
  lit: 'The gold can only be where it is lit.',
  checks: (places: number) => `Checks ${plural(places, { one: '# place', other: '# places' })}`,
  leaves: (left: number, all: number) => `Can leave ${number(left)} of ${number(all)} places`,
  cannot: 'Cannot be the gold',
  could: 'Could be the gold',
  must: 'Must be the gold',
  alreadyKnown: 'The clues had left just one place for the gold.',
  toldNothing: 'The clues already gave away its colour, so it told us nothing new.',
  checkedFewer: 'A click sees two steps all round, so go where it sees most places.',
  leavesMore: 'Split the places evenly, and few are left whatever the colour.',
  ruledOut: 'If two clicks tell as much, pick the one that could be the gold.',
};
