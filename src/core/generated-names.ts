import { cycle } from './numbers.ts';

const MOODS =
  'Brave Bouncy Clever Cosmic Cosy Daring Dizzy Fuzzy Jolly Lucky Mighty Nimble Plucky Snappy Sunny Zippy'.split(' ');
const ANIMALS =
  'Badger Beaver Falcon Gecko Heron Koala Lemur Llama Marmot Moose Otter Panda Puffin Rabbit Walrus Wombat'.split(' ');
const NUMBERS = 58;

/** Names like "Plucky Otter 42". The number makes a clash in one room unlikely. */
export function generatedName(seed: number): string {
  const rest = Math.floor(seed / MOODS.length);
  return `${cycle(MOODS, seed)} ${cycle(ANIMALS, rest)} ${2 + (Math.floor(rest / ANIMALS.length) % NUMBERS)}`;
}

export function isGeneratedName(name: string): boolean {
  const [, mood = '', animal = '', number = ''] = /^(\w+) (\w+) ([1-9]\d?)$/.exec(name) ?? [];
  return MOODS.includes(mood) && ANIMALS.includes(animal) && Number(number) >= 2 && Number(number) < 2 + NUMBERS;
}
